//! The block of squares that a creature covers.

use serde::{Deserialize, Serialize};

use super::{Direction, Height, Square, Zone};

/// `side` by `side` squares, with `at` the top-left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
// One machine word, which is quicker to hand about than seven bytes.
#[repr(align(8))]
pub struct Footprint {
    pub at: Square,
    pub side: u8,
    /// Of its underside. `None` on the ground. Overlaps and gaps between footprints are as seen from above.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub height: Option<Height>,
}

impl Footprint {
    /// A Colossal creature's 30 ft.
    pub const MAX_SIDE: u8 = 6;

    pub const fn new(at: Square, side: u8) -> Self {
        Footprint { at, side, height: None }
    }

    pub const fn single(at: Square) -> Self {
        Footprint::new(at, 1)
    }

    #[must_use]
    pub const fn moved_to(self, at: Square) -> Self {
        Footprint { at, ..self }
    }

    #[must_use]
    pub const fn toward(self, direction: Direction) -> Self {
        self.moved_to(self.at.toward(direction))
    }

    /// As a big creature squeezes: at half the side, rounded up.
    #[must_use]
    pub const fn narrowed(self) -> Self {
        Footprint { side: self.side.div_ceil(2), ..self }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.around(0)
    }

    /// Its own squares and all within `margin` squares of them, row by row. Some may be off the map.
    pub fn around(self, margin: i16) -> impl Iterator<Item = Square> + Clone {
        let span = -margin..i16::from(self.side) + margin;
        span.clone().flat_map(move |dy| span.clone().map(move |dx| self.at.offset(dx, dy)))
    }

    pub fn zone(self) -> Zone {
        Footprint::single(self.at).near(self, 0)
    }

    /// The top-left squares that would put it within `gap` squares of `target`. At 0 the two overlap.
    pub fn near(self, target: Footprint, gap: i16) -> Zone {
        let (before, after) = (gap + i16::from(self.side) - 1, gap + i16::from(target.side) - 1);
        Zone { first: target.at.offset(-before, -before), last: target.at.offset(after, after) }
    }

    /// Moved as little as takes it within `gap` squares of `target`.
    #[must_use]
    pub fn drawn_to(self, target: Footprint, gap: i16) -> Self {
        self.moved_to(self.near(target, gap).nearest(self.at))
    }

    pub fn covers(self, square: Square) -> bool {
        self.overlaps(Footprint::single(square))
    }

    /// Most creatures are single squares, and what is asked of two of them is often simpler.
    pub const fn are_single(self, other: Footprint) -> bool {
        self.side | other.side == 1
    }

    pub fn overlaps(self, other: Footprint) -> bool {
        if self.are_single(other) {
            return self.at == other.at;
        }
        // A difference below zero comes out too big.
        let meets = |a: i16, b: i16| {
            ((b - a + i16::from(other.side) - 1) as u16) < u16::from(self.side) + u16::from(other.side) - 1
        };
        meets(self.at.x, other.at.x) && meets(self.at.y, other.at.y)
    }

    /// Columns and rows between the nearest squares of the two: (1, 0) when side by side.
    pub fn gap(self, other: Footprint) -> (i32, i32) {
        if self.are_single(other) {
            let along = |a: i16, b: i16| (i32::from(a) - i32::from(b)).abs();
            return (along(self.at.x, other.at.x), along(self.at.y, other.at.y));
        }
        let along = |a: i16, b: i16| {
            let (a, b) = (i32::from(a), i32::from(b));
            (b - (a + i32::from(self.side) - 1)).max(a - (b + i32::from(other.side) - 1)).max(0)
        };
        (along(self.at.x, other.at.x), along(self.at.y, other.at.y))
    }

    /// The longer side of the [`Footprint::gap`]: 1 when they touch, even at a corner.
    pub fn steps_to(self, other: Footprint) -> i32 {
        let (x, y) = self.gap(other);
        x.max(y)
    }

    /// The centre in half squares, which keeps it whole for any side.
    pub fn centre(self) -> (i32, i32) {
        let side = i32::from(self.side);
        (2 * i32::from(self.at.x) + side, 2 * i32::from(self.at.y) + side)
    }
}

impl From<Square> for Footprint {
    fn from(at: Square) -> Self {
        Footprint::single(at)
    }
}

impl Zone {
    /// Whether any of the footprint's squares is in it.
    pub fn meets(self, footprint: Footprint) -> bool {
        footprint.covers(self.nearest(footprint.at))
    }
}
