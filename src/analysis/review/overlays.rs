//! Squares to shade on a map that is being edited. Each list goes row by row.

use crate::content::Size;
use crate::grid::{Direction, Feet, Footprint, Map, Shove, Square};
use crate::platform::parallel;

/// A push that ends in a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The top-left square of whoever is pushed.
    pub from: Square,
    pub direction: Direction,
    pub depth: Feet,
    pub chasm: bool,
}

fn places(map: &Map, size: Size) -> impl Iterator<Item = Footprint> {
    map.squares().map(move |at| Footprint::new(at, size.side())).filter(|&there| map.can_stand(there))
}

/// Every square that a creature of this size could cover without squeezing, with the doors open.
pub fn room_for(map: &Map, size: Size) -> Vec<Square> {
    let mut covered = vec![false; map.area()];
    for square in places(map.with_doors_open().unwrap_or(map), size).flat_map(Footprint::squares) {
        covered[map.index(square)] = true;
    }
    map.squares().filter(|&square| covered[map.index(square)]).collect()
}

/// The squares where a creature of one square could be seen from this one, with the doors as they are.
pub fn seen_from(map: &Map, from: Square) -> Vec<Square> {
    let (eye, mut seen) = (Footprint::single(from), Vec::new());
    let is_seen = |there| map.fits(eye) && map.fits(there) && map.sees(map.place(eye), map.place(there));
    let row = |y: u64| {
        let squares = (0..map.width()).map(|x| Square::new(x, y as i16));
        Some(squares.filter(|&at| is_seen(Footprint::single(at))).collect::<Vec<_>>())
    };
    parallel::in_order(map.height() as u64, None, || row, |row| seen.extend(row));
    seen
}

/// Each place and direction in which a push of one square would make a creature of this size fall.
pub fn falls(map: &Map, size: Size) -> Vec<Fall> {
    let pushes = places(map, size).flat_map(|there| Direction::ALL.map(|direction| (there, direction)));
    let fall = |(there, direction): (Footprint, _)| match map.shove(there, direction) {
        Shove::Drops { depth, chasm } => Some(Fall { from: there.at, direction, depth, chasm }),
        _ => None,
    };
    pushes.filter_map(fall).collect()
}
