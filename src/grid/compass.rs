//! An order for squares and directions that turns with the map, so that settling a tie favours no corner of it.

use super::{Direction, Footprint, Square, Zone};

/// One of the eight ways to look at a map, as bits: from the east, from the south, and with rows and columns swapped.
///
/// Wherever places are equally good, the first by a compass is taken. Each side's compass comes from the encounter and
/// turns with it, so a mirrored encounter plays the mirrored fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Compass(u8);

impl Compass {
    pub fn all() -> impl Iterator<Item = Compass> {
        (0..8).map(Compass)
    }

    /// Whether it runs along each of the map's axes backwards.
    pub const fn flips(self) -> [bool; 2] {
        [self.0 & 1 != 0, self.0 & 2 != 0]
    }

    const fn swaps(self) -> bool {
        self.0 & 4 != 0
    }

    /// A point or a vector as its row and its column, which sort in reading order.
    pub fn read(self, (x, y): (i32, i32)) -> (i32, i32) {
        let [east, south] = self.flips();
        let (x, y) = (if east { -x } else { x }, if south { -y } else { y });
        if self.swaps() { (x, y) } else { (y, x) }
    }

    pub fn rank(self, there: Footprint) -> (i32, i32) {
        self.read(there.centre())
    }

    /// [`Direction::ALL`], from its own north.
    pub fn ways(self) -> [Direction; 8] {
        use Direction::*;
        const WAYS: [[Direction; 8]; 8] = [
            [North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest],
            [North, West, South, East, NorthWest, SouthWest, SouthEast, NorthEast],
            [South, East, North, West, SouthEast, NorthEast, NorthWest, SouthWest],
            [South, West, North, East, SouthWest, NorthWest, NorthEast, SouthEast],
            [West, South, East, North, SouthWest, SouthEast, NorthEast, NorthWest],
            [East, South, West, North, SouthEast, SouthWest, NorthWest, NorthEast],
            [West, North, East, South, NorthWest, NorthEast, SouthEast, SouthWest],
            [East, North, West, South, NorthEast, NorthWest, SouthWest, SouthEast],
        ];
        WAYS[usize::from(self.0 & 7)]
    }

    /// The squares of a zone, in its reading order.
    pub fn scan(self, zone: Zone) -> impl Iterator<Item = Square> + Clone {
        let (Zone { first, last }, [east, south]) = (zone, self.flips());
        let (rows, columns) = if self.swaps() { (zone.width(), zone.height()) } else { (zone.height(), zone.width()) };
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| {
                let (x, y) = if self.swaps() { (row, column) } else { (column, row) };
                Square::new(if east { last.x - x } else { first.x + x }, if south { last.y - y } else { first.y + y })
            })
        })
    }

    /// The places that `body` could take within so many squares of `target`, or over it.
    pub fn around(self, body: Footprint, target: Footprint, gap: i16) -> impl Iterator<Item = Footprint> + Clone {
        self.scan(body.near(target, gap)).map(move |at| body.moved_to(at))
    }
}
