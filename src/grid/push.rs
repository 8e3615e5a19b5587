//! Forced movement: which way a push goes, and what the terrain does to it.

use super::{Direction, Feet, Footprint, Map};

/// From one centre to another (see [`Footprint::centre`]), snapped to the nearest of the eight directions.
/// `None` when the centres coincide.
pub fn push_direction(source: (i32, i32), target: (i32, i32)) -> Option<Direction> {
    let (dx, dy) = (i64::from(target.0 - source.0), i64::from(target.1 - source.1));
    // An axis counts when it is over tan 22.5° = √2 - 1 of the other, which squares to whole numbers.
    let counts = |axis: i64, other: i64| (axis.abs() + other.abs()).pow(2) > 2 * other.pow(2);
    let snap = |axis: i64, other: i64| if counts(axis, other) { axis.signum() as i16 } else { 0 };
    Direction::from_delta(snap(dx, dy), snap(dy, dx))
}

/// What meets a footprint that is pushed one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shove {
    /// Ground at the same height, stairs, or a step down of less than 10 ft.
    Slides,
    /// A wall, a shut door, a hard corner or a rise.
    Blocked,
    MapEdge,
    Drops {
        depth: Feet,
        chasm: bool,
    },
}

impl Map {
    pub fn shove(&self, from: Footprint, direction: Direction) -> Shove {
        let to = from.toward(direction);
        if !self.slides(from, direction) {
            return Shove::Blocked;
        }
        if !self.holds(to) {
            return Shove::MapEdge;
        }
        let depth = self.elevation(from) - self.elevation(to);
        let chasm = self.support(to) == 0;
        if self.cuts_cliff(from, direction) || depth < Feet(0) && !self.stairs_join(from, to) {
            Shove::Blocked
        } else if chasm || depth >= Feet(10) {
            Shove::Drops { depth, chasm }
        } else {
            Shove::Slides
        }
    }
}
