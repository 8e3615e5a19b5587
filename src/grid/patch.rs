//! What lies over the map for a while, such as a fog or a conjured wall.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Feet, Map, Place, Square};

/// What a zone makes of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    Difficult,
    Web,
    Fog,
    Dark,
    Light,
    Silent,
    Solid,
    /// Solid but seen through.
    Clear,
    /// It stops missiles.
    Windy,
    Mud,
    /// Its walls are not there.
    Open,
    Dim,
    /// It gives cover, and 20 ft of it total cover.
    Cover,
    /// Those within see out, and nobody sees in.
    Shelter,
    /// The door there is held shut.
    Locked,
}

/// A set of kinds of [`Ground`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grounds(u16);

impl Grounds {
    pub const NONE: Grounds = Grounds(0);
    pub const BARS: Grounds = Grounds::of(&[Ground::Solid, Ground::Clear]);
    pub const SLOWS: Grounds = Grounds::of(&[Ground::Difficult, Ground::Web, Ground::Mud]);

    pub const fn of(all: &[Ground]) -> Self {
        match all {
            [] => Grounds::NONE,
            [first, rest @ ..] => Grounds(1 << *first as u16 | Grounds::of(rest).0),
        }
    }

    pub fn has(self, ground: Ground) -> bool {
        self.meets(ground.into())
    }

    pub fn meets(self, other: Grounds) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub fn and(self, other: Grounds) -> Self {
        Grounds(self.0 | other.0)
    }
}

impl From<Ground> for Grounds {
    fn from(ground: Ground) -> Self {
        Grounds(1 << ground as u16)
    }
}

/// Some squares, between two elevations. What bars the way goes up to the ceiling, as any wall does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Patch {
    /// In order.
    pub squares: Arc<[Square]>,
    pub low: Feet,
    pub high: Feet,
    pub grounds: Grounds,
    /// Where light and darkness meet, the higher prevails.
    pub rank: i32,
}

impl Patch {
    pub fn new(mut squares: Vec<Square>, low: Feet, high: Feet) -> Self {
        squares.sort_unstable();
        Patch { squares: squares.into(), low, high, grounds: Grounds::NONE, rank: 0 }
    }

    pub fn covers(&self, square: Square) -> bool {
        self.squares.binary_search(&square).is_ok()
    }

    fn fills(&self, square: Square, elevation: Feet) -> bool {
        (self.low..self.high).contains(&elevation) && self.covers(square)
    }

    /// Whether any part of a body there is in it.
    pub fn meets(&self, map: &Map, there: Place) -> bool {
        there.elevation < self.high
            && there.top() > self.low
            && there.footprint.squares().any(|square| self.covers(square))
            && !map.is_buried(there.footprint)
    }

    /// Whether there is no line between two bodies that is clear of it.
    pub fn cuts(&self, from: Place, to: Place) -> bool {
        every_line_meets(from, to, |square, elevation| self.fills(square, elevation))
    }

    /// For a wall: the band 10 ft deep that ends so far beyond it, as seen from a point in half squares.
    #[must_use]
    pub fn beyond(&self, map: &Map, from: (i32, i32), feet: Feet) -> Patch {
        let (Some(&first), Some(last)) = (self.squares.first(), self.squares.last()) else { return self.clone() };
        let (x, y) = super::Footprint::single(first).centre();
        let away = |to: i32, from: i32| if to < from { -1 } else { 1 };
        let (dx, dy) = if first.x == last.x { (away(x, from.0), 0) } else { (0, away(y, from.1)) };
        let (far, place) = (feet.squares() as i16, |at| map.place(super::Footprint::single(at)));
        let band = |&at: &Square| {
            let line = ((far - 1).max(1)..=far).map(move |step| at.offset(dx * step, dy * step));
            line.filter(move |&there| map.contains(there) && map.has_line(place(at), place(there)))
        };
        Patch::new(self.squares.iter().flat_map(band).collect(), self.low, self.high)
    }

    pub fn overlaps(&self, other: &Patch) -> bool {
        self.low < other.high && other.low < self.high && self.squares.iter().any(|&square| other.covers(square))
    }
}

/// The lines join the middles of the two bodies' squares, and their ends count.
fn every_line_meets(from: Place, to: Place, fills: impl Fn(Square, Feet) -> bool) -> bool {
    let meets = |(a, b): (Square, Square)| {
        let (dx, dy) = (i32::from(b.x - a.x), i32::from(b.y - a.y));
        let (length, rise, mut columns, mut rows) = (dx.abs() + dy.abs(), (to.elevation - from.elevation).0, 0, 0);
        loop {
            let here = a.offset((columns * dx.signum()) as i16, (rows * dy.signum()) as i16);
            let is_filled = fills(here, from.elevation + Feet(rise * (columns + rows) / length.max(1)));
            if is_filled || here == b {
                return is_filled;
            }
            // Whichever border of this square the line meets first; two at once is a corner.
            let order = ((2 * columns + 1) * dy.abs()).cmp(&((2 * rows + 1) * dx.abs()));
            columns += i32::from(order != Ordering::Greater);
            rows += i32::from(order != Ordering::Less);
        }
    };
    from.footprint.squares().flat_map(|a| to.footprint.squares().map(move |b| (a, b))).all(meets)
}

impl Map {
    /// Whether any patch has one of these. It costs next to nothing.
    pub fn has_ground(&self, wanted: impl Into<Grounds>) -> bool {
        self.grounds.meets(wanted.into())
    }

    /// The highest rank of the patches of this kind that a body there is in.
    pub fn rank_at(&self, ground: Ground, there: Place) -> Option<i32> {
        let patches = self.patches.iter().filter(|patch| patch.grounds.has(ground));
        patches.filter(|patch| patch.meets(self, there)).map(|patch| patch.rank).max()
    }

    /// Whether there is no line between two bodies that is clear of such ground.
    pub fn is_screened_by(&self, wanted: impl Into<Grounds>, from: Place, to: Place) -> bool {
        let wanted = wanted.into();
        let fills = |square, elevation| {
            let fills = |patch: &Patch| patch.grounds.meets(wanted) && patch.fills(square, elevation);
            self.grounds_over(square).meets(wanted) && self.patches.iter().any(fills)
        };
        self.has_ground(wanted) && every_line_meets(from, to, fills)
    }

    /// Whether such a patch lies on the ground of a square.
    pub fn is_under(&self, ground: Ground, square: Square) -> bool {
        let fills = |patch: &Patch| patch.grounds.has(ground) && patch.fills(square, self.ground(square));
        self.grounds_over(square).has(ground) && self.patches.iter().any(fills)
    }
}
