//! The pictures that pieces are drawn with, and where each goes.

use std::f32::consts::SQRT_2;

use tiny_skia::{Pixmap, Transform};

use super::canvas::{Canvas, Paths, blank};
use super::light::Tint;
use super::medium::{self, Medium};
use super::palette::{self, BLACK, INK, Palette, WHITE};
use super::piece::{Pose, RADIUS};
use super::projection::{HALF, Projection};
use super::{Colour, Fire, Piece, Point, Posture, Standee, Stroke, TokenLook, Trimmings, standee, token};
use crate::grid::Map;

/// How much is left of a figure that stands in front of another, or of the cursor.
const FADED: f32 = 0.55;

/// All that a picture of a piece depends on, but for its scale and the palette. Each has the side of its footprint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Token(TokenLook, u8),
    Figure(TokenLook, u8, Posture),
    Swimmer(TokenLook, u8, Posture, Medium),
    Base {
        team: usize,
        side: u8,
        is_active: bool,
    },
    Shadow {
        team: usize,
        side: u8,
    },
    Mound {
        team: usize,
        side: u8,
    },
    /// With whether it is for the flat view.
    Fire(Fire, bool),
}

impl Art {
    /// With the pixel that goes on the middle of the footprint.
    pub fn paint(&self, palette: Palette, scale: f32) -> (Pixmap, Point) {
        let centred = |picture: Pixmap| {
            let middle = Point::new(picture.width() as f32, picture.height() as f32) * 0.5;
            (picture, middle)
        };
        let colour = |team| palette.shown(palette::side(team));
        match *self {
            Art::Token(ref look, side) => centred(token(look, palette, (f32::from(side) * scale) as u32)),
            Art::Figure(ref look, side, posture) => {
                let Standee { picture, foot } = standee(look, posture, side.into(), scale);
                (picture, foot)
            }
            Art::Swimmer(ref look, side, posture, medium) => {
                medium::afloat(standee(look, posture, side.into(), scale), medium, look.height(side.into()) * scale)
            }
            Art::Shadow { team, side } => centred(medium::shadow(side.into(), colour(team), scale)),
            Art::Mound { team, side } => centred(medium::mound(side.into(), colour(team), scale)),
            Art::Fire(fire, is_flat) => fire.paint(is_flat, scale),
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
    pub tint: Colour,
}

impl Stamp {
    /// Just as it is painted.
    pub(super) fn of(art: Art, at: Point) -> Self {
        Stamp { art, at, scale: Point::new(1.0, 1.0), turns: 0.0, opacity: 1.0, flash: 0.0, tint: WHITE }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (mut picture, anchor) = self.art.paint(Palette::Usual, 1.0 / canvas.pixel());
        if self.tint != WHITE {
            Tint::of(self.tint).lay_evenly(picture.data_mut());
        }
        let turn = Transform::from_rotate(self.turns * 360.0).pre_scale(self.scale.x, self.scale.y);
        canvas.picture(&picture, anchor, self.at, turn, self.opacity);
    }
}

/// The pictures of the pieces, back to front. A figure fades where it would hide another, or the point `cursor`.
pub fn stamps(pieces: &[Piece], map: &Map, projection: &Projection, cursor: Option<Point>) -> Vec<Stamp> {
    let mut pieces: Vec<&Piece> = pieces.iter().collect();
    let depth = |piece: &Piece| projection.lying(piece.trimmings.centre()).y * f32::from(!projection.is_flat());
    let is_up = |piece: &Piece| piece.posture != Posture::Down;
    let height = |piece: &Piece| piece.altitude(map).unwrap_or_default();
    pieces.sort_by(|a, b| is_up(a).cmp(&is_up(b)).then(depth(a).total_cmp(&depth(b))).then(height(a).cmp(&height(b))));
    let mound = |piece: &Piece| Art::Mound { team: piece.look.side, side: piece.trimmings.side as u8 };
    let stamp = |piece: &Piece, art| {
        let Pose { scale, opacity, flash, tint, .. } = piece.pose;
        Stamp {
            art,
            at: piece.foot(map, projection),
            scale: Point::new(scale, scale),
            turns: 0.0,
            opacity,
            flash,
            tint,
        }
    };
    // From its feet, or from the middle of its token.
    let torch = |piece: &Piece, hand: Point| {
        let stamp = Stamp::of(Art::Fire(Fire::Carried, projection.is_flat()), piece.foot(map, projection) + hand);
        piece.has_torch.then_some(Stamp { opacity: piece.pose.opacity, ..stamp })
    };
    if projection.is_flat() {
        let token = |piece: &&Piece| {
            let medium = piece.medium(map);
            if medium == Medium::Earth {
                return stamp(piece, mound(piece));
            }
            let stamp = stamp(piece, Art::Token(piece.look.clone(), piece.trimmings.side as u8));
            let turns = if piece.posture == Posture::Standing { -piece.pose.lean } else { 0.25 };
            let opacity = stamp.opacity * if is_up(piece) && medium != Medium::Underwater { 1.0 } else { 0.5 };
            Stamp { turns, opacity, scale: stamp.scale * piece.token_size(map), ..stamp }
        };
        let shadow = |piece: &&Piece| Stamp {
            at: piece.trimmings.centre(),
            flash: 0.0,
            ..stamp(piece, Art::Shadow { team: piece.look.side, side: piece.trimmings.side as u8 })
        };
        let shadows = pieces.iter().filter(|piece| piece.medium(map) == Medium::Air).map(shadow);
        let torches = pieces.iter().filter_map(|piece| torch(piece, Point::new(-0.36, -0.1) * piece.trimmings.side));
        return shadows.chain(pieces.iter().map(token)).chain(torches).collect();
    }
    let base = |piece: &&Piece| {
        let Trimmings { side, active: is_active, .. } = piece.trimmings;
        let stamp =
            Stamp { tint: WHITE, ..stamp(piece, Art::Base { team: piece.look.side, side: side as u8, is_active }) };
        if piece.height.is_some() {
            // It would seem to lie on whatever stands in front of its square.
            let opacity = stamp.opacity * if projection.hides(piece.footprint()) { 0.25 } else { 1.0 };
            return Stamp { at: piece.ground(projection), opacity, flash: 0.0, ..stamp };
        }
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
        let (look, side) = (piece.look.clone(), piece.trimmings.side as u8);
        let art = match piece.medium(map) {
            Medium::Ground | Medium::Air => Art::Figure(look, side, piece.posture),
            Medium::Earth => mound(piece),
            medium => Art::Swimmer(look, side, piece.posture, medium),
        };
        let stamp = stamp(piece, art);
        let way = if projection.lying(piece.pose.facing).x < -0.01 { -1.0 } else { 1.0 };
        let (scale, opacity) =
            (Point::new(stamp.scale.x * way, stamp.scale.y), stamp.opacity * if hides { FADED } else { 1.0 });
        stamps.push(Stamp { scale, turns: piece.pose.lean * way, opacity, ..stamp });
        stamps.extend(torch(piece, Point::new(-0.36 * way * f32::from(side).sqrt(), (min.y - max.y) * 0.42)));
    }
    stamps
}
