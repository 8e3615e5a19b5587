//! The marks of things that happen: what flies, bursts and floats, and the trails that are left.

mod burst;
mod flight;
mod trail;
mod words;

use super::{Colour, Point, Projection, Shape};
pub use burst::{Burst, Element};
pub use flight::Missile;
pub use trail::Trail;
pub use words::Word;

/// A place in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: Point,
    /// Of the ground, in squares.
    pub height: f32,
    /// Above that, in the unit that figures are drawn in. From above it does not show.
    pub lift: f32,
}

impl Spot {
    fn drawn(self, projection: &Projection) -> Point {
        projection.at_height(self.at, self.height).offset(0.0, if projection.is_flat() { 0.0 } else { -self.lift })
    }
}

/// A `share` is how far along it is, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Flight {
        missile: Missile,
        ends: [Spot; 2],
        share: f32,
    },
    Burst {
        burst: Burst,
        at: Spot,
        radius: f32,
        share: f32,
    },
    /// All of them, the oldest first, so that they can make room for each other. `size` is the em of a number.
    Words {
        words: Vec<Word>,
        size: f32,
    },
    Trail {
        trail: Trail,
        points: Vec<Point>,
        colour: Colour,
    },
}

impl Effect {
    pub(super) fn shapes(&self, projection: &Projection) -> Vec<Shape> {
        match *self {
            Effect::Flight { missile, ends, share } => missile.shapes(ends.map(|end| end.drawn(projection)), share),
            Effect::Burst { burst, at, radius, share } => burst.shapes(at.drawn(projection), radius, share),
            Effect::Words { ref words, size } => words::shapes(words, size, projection),
            Effect::Trail { trail, ref points, colour } => trail.shapes(points, colour, projection),
        }
    }
}

/// `share` of the way from one end to the other, on a curve that is `rise` above their line in its middle.
fn arc([from, to]: [Point; 2], rise: f32, share: f32) -> Point {
    (from + (to - from) * share).offset(0.0, -4.0 * rise * share * (1.0 - share))
}

fn unit(way: Point) -> Point {
    way * (1.0 / way.length().max(0.0001))
}

/// With this share of its alpha.
fn faded(colour: Colour, share: f32) -> Colour {
    colour.with_alpha((f32::from(colour.a) * share.clamp(0.0, 1.0)) as u8)
}

/// From 0 to 1, and evenly spread however many are taken.
fn scatter(index: u8, salt: f32) -> f32 {
    (f32::from(index) * 0.618_034 + salt).rem_euclid(1.0)
}
