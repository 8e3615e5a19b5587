//! Places and curves above the board, and the little that all effects share.

use crate::present::paint::{Colour, Point, Projection};

/// A place in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: Point,
    /// Of the ground or of a flier's feet, in squares.
    pub height: f32,
    /// The side of the flier, if it is on one.
    pub flier: Option<f32>,
    /// Above that, in the unit that figures are drawn in. From above it does not show.
    pub lift: f32,
}

impl Spot {
    pub(super) fn drawn(self, projection: &Projection) -> Point {
        let on_the_ground = || projection.at_height(self.at, self.height);
        let feet = self.flier.map_or_else(on_the_ground, |side| projection.aloft(self.at, side, self.height));
        feet.offset(0.0, if projection.is_flat() { 0.0 } else { -self.lift })
    }
}

/// `share` of the way from one end to the other, on a curve that is `rise` above their line in its middle.
pub fn arc([from, to]: [Point; 2], rise: f32, share: f32) -> Point {
    (from + (to - from) * share).offset(0.0, -4.0 * rise * share * (1.0 - share))
}

pub fn unit(way: Point) -> Point {
    way * (1.0 / way.length().max(0.0001))
}

/// With this share of its alpha.
pub fn faded(colour: Colour, share: f32) -> Colour {
    colour.with_alpha((f32::from(colour.a) * share.clamp(0.0, 1.0)) as u8)
}

/// From 0 to 1, and evenly spread however many are taken.
pub fn scatter(index: u8, salt: f32) -> f32 {
    (f32::from(index) * 0.618_034 + salt).rem_euclid(1.0)
}
