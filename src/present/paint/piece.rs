//! A creature in its place: where it is drawn, and its bars and badges.

use std::f32::consts::{SQRT_2, TAU};

use super::altitude::{height_label, squares_up, stalk};
use super::marks::{badge, label};
use super::medium::{Medium, wake};
use super::palette::{self, INK, TEXT, WELL, WHITE};
use super::projection::{HALF, Projection, ground_under};
use super::{Align, Colour, Font, Point, Posture, Shape, Stroke, TokenLook};
use crate::content::Placement;
use crate::grid::{Feet, Footprint, Map};

/// Of a base or a token, as a share of the footprint's side.
pub(super) const RADIUS: f32 = 0.42;
/// How much shows of one that is hidden or invisible.
const ELUSIVE: f32 = 0.6;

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
    /// In squares above the ground under it, or above its height.
    pub rise: f32,
    /// In full turns about its feet, forward.
    pub lean: f32,
    pub scale: f32,
    pub opacity: f32,
    /// From 0 to 1: how far it is lit up.
    pub flash: f32,
    /// What its colours are multiplied by.
    pub tint: Colour,
}

impl Default for Pose {
    fn default() -> Self {
        Pose { facing: Point::default(), rise: 0.0, lean: 0.0, scale: 1.0, opacity: 1.0, flash: 0.0, tint: WHITE }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub look: TokenLook,
    /// These also say where it stands.
    pub trimmings: Trimmings,
    /// Of its underside, in squares above height 0. `None` on the ground.
    pub height: Option<f32>,
    /// Whether it has gone under, if it is in deep water.
    pub is_under: bool,
    /// Whether it holds one that burns.
    pub has_torch: bool,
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
        let (is_under, has_torch, posture, pose, name) = Default::default();
        Piece { look, trimmings, height: squares_up(footprint), is_under, has_torch, posture, pose, name }
    }

    /// Its bare token, where it starts.
    pub fn placed(placed: &Placement, map: &Map) -> Self {
        let piece = Piece::new(TokenLook::of_placement(placed), placed.footprint(map));
        piece.in_state(placed.start.torch, placed.start.hidden || placed.creature.invisible)
    }

    /// With a torch in hand or without, and faint if it is hidden or invisible.
    pub fn in_state(mut self, has_torch: bool, is_elusive: bool) -> Self {
        (self.has_torch, self.pose.opacity) = (has_torch, if is_elusive { ELUSIVE } else { 1.0 });
        self
    }

    /// The nearest, while it is between squares.
    pub fn footprint(&self) -> Footprint {
        let body = Footprint::new(self.trimmings.at.offset(0.5, 0.5).square(), self.trimmings.side as u8);
        self.height.map_or(body, |height| body.at_height(Feet::from_squares(height.round() as i32)))
    }

    /// If it is off the ground.
    pub fn altitude(&self, map: &Map) -> Option<Feet> {
        self.height.map(|_| map.altitude(self.footprint()))
    }

    pub fn medium(&self, map: &Map) -> Medium {
        match self.altitude(map) {
            Some(_) if map.is_buried(self.footprint()) => Medium::Earth,
            Some(_) => Medium::Air,
            None if self.pose.rise > 0.5 || !map.is_afloat(self.footprint()) => Medium::Ground,
            None if self.is_under || self.posture == Posture::Down => Medium::Underwater,
            None => Medium::Water,
        }
    }

    /// Where its feet are drawn.
    pub fn foot(&self, map: &Map, projection: &Projection) -> Point {
        let (Trimmings { at, side, .. }, centre) = (&self.trimmings, self.trimmings.centre());
        if let Some(height) = self.height {
            return projection.aloft(centre, *side, height).offset(0.0, -self.pose.rise * projection.rise());
        }
        let ground = if projection.is_flat() { 0.0 } else { ground_under(map, *at, *side) };
        projection.at_height(centre, ground + self.pose.rise)
    }

    /// Where the ground beneath it is drawn.
    pub(super) fn ground(&self, projection: &Projection) -> Point {
        projection.beneath(self.trimmings.centre(), self.trimmings.side)
    }

    /// A flier's token is smaller, so that its shadow and whoever is under it can be seen.
    pub(super) fn token_size(&self, map: &Map) -> f32 {
        if self.altitude(map) > Some(Feet(0)) { 0.82 } else { 1.0 }
    }

    /// The top-left and bottom-right corners of the trunk of its figure, or of its token in the flat view.
    pub fn bounds(&self, map: &Map, projection: &Projection) -> [Point; 2] {
        let (foot, side, medium) = (self.foot(map, projection), self.trimmings.side, self.medium(map));
        if projection.is_flat() {
            let radius = side * RADIUS * self.token_size(map);
            return [foot.offset(-radius, -radius), foot.offset(radius, radius)];
        }
        let is_tall = self.posture == Posture::Standing && medium != Medium::Earth;
        let height = if is_tall { self.look.height(side) * (1.0 - medium.sunk()) } else { 0.3 * side };
        [foot.offset(-0.27 * side, -height), foot.offset(0.27 * side, 0.1)]
    }

    /// Its stalk or its wake, and its bars, badges, number, altitude and name, as they are drawn.
    pub fn shapes(&self, map: &Map, projection: &Projection) -> Vec<Shape> {
        let (foot, medium, is_flat) = (self.foot(map, projection), self.medium(map), projection.is_flat());
        let side = self.trimmings.side * if is_flat { self.token_size(map) } else { 1.0 };
        let mut shapes = match medium {
            Medium::Air => stalk(self.ground(projection), foot, if is_flat { side * RADIUS } else { 0.05 }, TEXT),
            Medium::Water | Medium::Underwater => wake(foot, side, is_flat, medium),
            Medium::Ground | Medium::Earth => Vec::new(),
        };
        let mut below = if is_flat {
            let at = if self.height.is_some() { foot.offset(-side / 2.0, -side / 2.0) } else { self.trimmings.at };
            shapes.extend(Trimmings { at, side, ..self.trimmings.clone() }.shapes());
            side / 2.0 + 0.15
        } else {
            let below = if medium == Medium::Air { 0.1 } else { side * RADIUS * SQRT_2 * HALF.y };
            shapes.extend(self.under_the_base(foot.offset(0.0, below)));
            below + 0.14 + 0.1 * self.trimmings.pools.len() as f32
        };
        if let Some(altitude) = self.altitude(map) {
            // Beside the stalk, and clear of whoever is beneath it.
            let aside = if medium == Medium::Air { 0.55 } else { 0.0 };
            shapes.extend(height_label(foot.offset(aside, below + 0.03), altitude));
            below += 0.37;
        }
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
