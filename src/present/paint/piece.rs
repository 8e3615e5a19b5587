//! A creature in its place: its token or its figure, its base, and its bars and badges.

use std::f32::consts::{SQRT_2, TAU};

use tiny_skia::{Pixmap, Transform};

use super::canvas::{Canvas, Paths, blank};
use super::marks::{badge, label};
use super::palette::{self, BLACK, INK, Palette, TEXT, WELL, WHITE};
use super::projection::{HALF, Projection, ground_under};
use super::{Align, Colour, Font, Point, Posture, Shape, Standee, Stroke, TokenLook, standee, token};
use crate::grid::{Footprint, Map};

/// Of a base or a token, as a share of the footprint's side.
const RADIUS: f32 = 0.42;
/// How much is left of a figure that stands in front of another, or of the cursor.
const FADED: f32 = 0.55;

/// What is drawn over a token and changes during a fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trimmings {
    /// The top-left corner of the footprint, which lies between squares while the token slides.
    pub at: Point,
    /// The side of the footprint, in squares.
    pub side: f32,
    /// A bar for each, top first: how full it is, from 0 to 1, and its colour.
    pub pools: Vec<(f32, Colour)>,
    /// Glyphs round the rim, from the top right.
    pub badges: Vec<(String, Colour)>,
    /// Whether it is this creature's turn.
    pub active: bool,
}

/// How it stands and moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// A direction on the board. With none it looks to the right.
    pub facing: Point,
    /// In squares above the ground under it.
    pub rise: f32,
    /// In full turns about its feet, forward.
    pub lean: f32,
    pub scale: f32,
    pub opacity: f32,
    /// From 0 to 1: how far it is lit up.
    pub flash: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Pose { facing: Point::default(), rise: 0.0, lean: 0.0, scale: 1.0, opacity: 1.0, flash: 0.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub look: TokenLook,
    /// These also say where it stands.
    pub trimmings: Trimmings,
    pub posture: Posture,
    pub pose: Pose,
    /// Written under it, unless empty.
    pub name: String,
}

impl Trimmings {
    pub fn centre(&self) -> Point {
        self.at.offset(self.side / 2.0, self.side / 2.0)
    }

    /// As they lie on a token seen from above.
    pub fn shapes(&self) -> Vec<Shape> {
        let (centre, orbit) = (self.centre(), self.side * RADIUS + 0.02);
        let strokes =
            [Stroke::new(0.085, INK.with_alpha(90)), Stroke::new(0.05, WHITE)].into_iter().filter(|_| self.active);
        let mut shapes: Vec<_> = strokes.map(|stroke| Shape::ring(centre, orbit + self.side * 0.04, stroke)).collect();
        self.bars(centre.offset(0.0, self.side / 2.0 - self.pools.len() as f32 * 0.093), self.side * 0.66, &mut shapes);
        let radius = 0.13 + 0.03 * self.side;
        for (place, (glyph, colour)) in self.badges.iter().enumerate() {
            let turns = place as f32 * 2.0 * radius / orbit / TAU;
            shapes.extend(badge(centre + Point::heading(-0.125 - turns) * orbit, radius, glyph, *colour));
        }
        shapes
    }

    /// Hung from the middle of their top edge.
    fn bars(&self, top: Point, width: f32, shapes: &mut Vec<Shape>) {
        const BAR: f32 = 0.075;
        const GAP: f32 = 0.018;
        for (row, &(fraction, colour)) in self.pools.iter().enumerate() {
            let min = top.offset(-width / 2.0, row as f32 * (BAR + GAP));
            shapes.push(Shape::block(min.offset(-GAP, -GAP), min.offset(width + GAP, BAR + GAP), BAR * 0.7, WELL));
            if fraction > 0.0 {
                // The last point still shows as a dot.
                let filled = (width * fraction.min(1.0)).max(BAR);
                shapes.push(Shape::block(min, min.offset(filled, BAR), BAR / 2.0, colour));
            }
        }
    }
}

impl Piece {
    /// Standing, with no bars, badges or name.
    pub fn new(look: TokenLook, footprint: Footprint) -> Self {
        let trimmings =
            Trimmings { at: Point::corner(footprint.at), side: footprint.side.into(), ..Default::default() };
        Piece { look, trimmings, posture: Posture::Standing, pose: Pose::default(), name: String::new() }
    }

    /// The nearest, while it is between squares.
    pub fn footprint(&self) -> Footprint {
        Footprint::new(self.trimmings.at.offset(0.5, 0.5).square(), self.trimmings.side as u8)
    }

    /// Where its feet are drawn.
    pub fn foot(&self, map: &Map, projection: &Projection) -> Point {
        let Trimmings { at, side, .. } = self.trimmings;
        let ground = if projection.is_flat() { 0.0 } else { ground_under(map, at, side) };
        projection.at_height(self.trimmings.centre(), ground + self.pose.rise)
    }

    /// The top-left and bottom-right corners of the trunk of its figure, as it is drawn from an angle.
    pub fn bounds(&self, map: &Map, projection: &Projection) -> [Point; 2] {
        let (foot, side) = (self.foot(map, projection), self.trimmings.side);
        let height = if self.posture == Posture::Standing { self.look.height(side) } else { 0.3 * side };
        [foot.offset(-0.27 * side, -height), foot.offset(0.27 * side, 0.1)]
    }

    /// Its bars, badges, number and name, as they are drawn.
    pub fn shapes(&self, map: &Map, projection: &Projection) -> Vec<Shape> {
        let (foot, side) = (self.foot(map, projection), self.trimmings.side);
        let (mut shapes, below) = if projection.is_flat() {
            (self.trimmings.shapes(), side / 2.0 + 0.15)
        } else {
            let below = side * RADIUS * SQRT_2 * HALF.y;
            (self.under_the_base(foot.offset(0.0, below)), below + 0.14 + 0.1 * self.trimmings.pools.len() as f32)
        };
        if !self.name.is_empty() {
            shapes.extend(label(foot.offset(0.0, below), &self.name, 0.18, TEXT));
        }
        shapes
    }

    /// The bars, with the number to their left and the badges to their right.
    fn under_the_base(&self, top: Point) -> Vec<Shape> {
        const BADGE: f32 = 0.15;
        let (mut shapes, width) = (Vec::new(), 0.45 + 0.2 * self.trimmings.side);
        self.trimmings.bars(top, width, &mut shapes);
        let beside = |places: f32| top.offset(places.signum() * width / 2.0 + places * 2.0 * BADGE, 0.06);
        if let Some(number) = self.look.number.filter(|_| self.posture != Posture::Down && self.name.is_empty()) {
            let (centre, fill) = (beside(-0.5), palette::side(self.look.side));
            shapes.push(Shape::Circle { centre, radius: BADGE, fill, stroke: Stroke::new(0.022, INK) });
            let size = if number < 10 { 0.25 } else { 0.19 };
            shapes.push(Shape::text(centre, &number.to_string(), size, INK, Font::Bold, Align::Centre));
        }
        for (place, (glyph, colour)) in self.trimmings.badges.iter().enumerate() {
            shapes.extend(badge(beside(0.5).offset(0.0, -1.8 * BADGE * place as f32), BADGE, glyph, *colour));
        }
        shapes
    }
}

/// All that a picture of a piece depends on, but for its scale and the palette. Each has the side of its footprint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Token(TokenLook, u8),
    Figure(TokenLook, u8, Posture),
    Base { team: usize, side: u8, is_active: bool },
}

impl Art {
    /// With the pixel that goes on the middle of the footprint.
    pub fn paint(&self, palette: Palette, scale: f32) -> (Pixmap, Point) {
        let centred = |picture: Pixmap| {
            let middle = Point::new(picture.width() as f32, picture.height() as f32) * 0.5;
            (picture, middle)
        };
        match *self {
            Art::Token(ref look, side) => centred(token(look, palette, (f32::from(side) * scale) as u32)),
            Art::Figure(ref look, side, posture) => {
                let Standee { picture, foot } = standee(look, posture, side.into(), scale);
                (picture, foot)
            }
            Art::Base { team, side, is_active } => centred(base(team, side.into(), is_active, palette, scale)),
        }
    }
}

/// A shadow in a ring. The first side's is whole, and each other's is broken in its own way.
fn base(team: usize, side: f32, is_active: bool, palette: Palette, scale: f32) -> Pixmap {
    let [width, height] = [HALF.x, HALF.y].map(|half| (half * side * scale).ceil() + 2.0);
    let mut picture = blank(2 * width as u32, 2 * height as u32);
    let mut canvas = Canvas::new(&mut picture, Point::new(width, height), scale);
    let rim = |turns: f32, radius: f32| {
        let Point { x, y } = Point::heading(turns) * (radius * side * SQRT_2);
        Point::new(x * HALF.x, y * HALF.y)
    };
    let arc = |from: f32, length: f32, radius: f32| -> Vec<Point> {
        (0..=40_u8).map(|step| rim(from + length * f32::from(step) / 40.0, radius)).collect()
    };
    let (colour, whole) = (palette.shown(palette::side(team)), arc(0.0, 1.0, RADIUS));
    canvas.figure(
        Paths::default().polygon(&whole),
        colour.mix(BLACK, 0.6).with_alpha(110),
        Stroke::new(0.1, INK.with_alpha(120)),
    );
    let (mut ring, dashes) = (Paths::default(), [1_u8, 10, 4, 16, 2, 6, 13, 3][team % 8]);
    for dash in 0..dashes {
        let pitch = 1.0 / f32::from(dashes);
        ring.line(&arc(f32::from(dash) * pitch, if dashes == 1 { 1.0 } else { pitch - 0.04 }, RADIUS));
    }
    canvas.stroke(&ring, Stroke::new(0.06, colour));
    if is_active {
        canvas.stroke(Paths::default().polygon(&arc(0.0, 1.0, RADIUS + 0.085 / side)), Stroke::new(0.06, WHITE));
    }
    picture
}

/// A picture in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub art: Art,
    pub at: Point,
    /// Mirrored where x is negative.
    pub scale: Point,
    /// Clockwise, in full turns.
    pub turns: f32,
    pub opacity: f32,
    pub flash: f32,
}

impl Stamp {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (picture, anchor) = self.art.paint(Palette::Usual, 1.0 / canvas.pixel());
        let turn = Transform::from_rotate(self.turns * 360.0).pre_scale(self.scale.x, self.scale.y);
        canvas.picture(&picture, anchor, self.at, turn, self.opacity);
    }
}

/// The pictures of the pieces, back to front. A figure fades where it would hide another, or the point `cursor`.
pub fn stamps(pieces: &[Piece], map: &Map, projection: &Projection, cursor: Option<Point>) -> Vec<Stamp> {
    let mut pieces: Vec<&Piece> = pieces.iter().collect();
    let depth = |piece: &Piece| projection.lying(piece.trimmings.centre()).y * f32::from(!projection.is_flat());
    let is_up = |piece: &Piece| piece.posture != Posture::Down;
    pieces.sort_by(|a, b| is_up(a).cmp(&is_up(b)).then(depth(a).total_cmp(&depth(b))));
    let stamp = |piece: &Piece, art| {
        let Pose { scale, opacity, flash, .. } = piece.pose;
        Stamp { art, at: piece.foot(map, projection), scale: Point::new(scale, scale), turns: 0.0, opacity, flash }
    };
    if projection.is_flat() {
        let token = |piece: &&Piece| {
            let stamp = stamp(piece, Art::Token(piece.look.clone(), piece.trimmings.side as u8));
            let turns = if piece.posture == Posture::Standing { -piece.pose.lean } else { 0.25 };
            Stamp { turns, opacity: stamp.opacity * if is_up(piece) { 1.0 } else { 0.5 }, ..stamp }
        };
        return pieces.iter().map(token).collect();
    }
    let base = |piece: &&Piece| {
        let Trimmings { side, active: is_active, .. } = piece.trimmings;
        let stamp = stamp(piece, Art::Base { team: piece.look.side, side: side as u8, is_active });
        // It stays on the ground under a leap, and goes in a fall.
        let opacity = stamp.opacity * (1.5 - piece.pose.rise.abs()).clamp(0.0, 1.0);
        Stamp { at: stamp.at.offset(0.0, piece.pose.rise.max(0.0) * projection.rise()), opacity, flash: 0.0, ..stamp }
    };
    let mut stamps: Vec<Stamp> = pieces.iter().filter(|piece| is_up(piece)).map(base).collect();
    let mut behind = Vec::new();
    for piece in pieces {
        let [min, max] = piece.bounds(map, projection);
        // A beast's head and wings hide more than its trunk does.
        let wings = if piece.look.is_long() { 0.3 } else { 0.1 } * piece.trimmings.side;
        let (min, max) = (min.offset(-wings, 0.0), max.offset(wings, 0.0));
        let pointed =
            cursor.filter(|cursor| !piece.footprint().covers(cursor.square())).map(|cursor| projection.point(cursor));
        let hides = behind.iter().chain(&pointed).any(|&point: &Point| point.max(min).min(max) == point);
        behind.extend(is_up(piece).then(|| Point::new((min.x + max.x) / 2.0, min.y * 0.6 + max.y * 0.4)));
        let stamp = stamp(piece, Art::Figure(piece.look.clone(), piece.trimmings.side as u8, piece.posture));
        let way = if projection.lying(piece.pose.facing).x < -0.01 { -1.0 } else { 1.0 };
        let (scale, opacity) =
            (Point::new(stamp.scale.x * way, stamp.scale.y), stamp.opacity * if hides { FADED } else { 1.0 });
        stamps.push(Stamp { scale, turns: piece.pose.lean * way, opacity, ..stamp });
    }
    stamps
}
