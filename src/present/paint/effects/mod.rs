//! The marks of things that happen: what flies, bursts and floats, and the trails that are left.

mod air;
mod burst;
mod flight;
mod trail;
mod words;

use super::{Colour, Point, Projection, Shape};
pub use air::Spot;
pub use burst::{Burst, Element};
pub use flight::Missile;
pub use trail::Trail;
pub use words::Word;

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
        /// Where the top of the window is drawn.
        top: f32,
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
            Effect::Words { ref words, size, top } => words::shapes(words, size, top, projection),
            Effect::Trail { trail, ref points, colour } => trail.shapes(points, colour, projection),
        }
    }
}
