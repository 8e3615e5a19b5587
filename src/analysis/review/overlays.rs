//! Squares to shade on a map that is being edited. Each list goes row by row.

use rayon::prelude::*;

use crate::content::Size;
use crate::grid::{Direction, Feet, Footprint, Map, Shove, Square};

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
    let opened = map.with_doors_open();
    let mut covered = vec![vec![false; map.width() as usize]; map.height() as usize];
    for square in places(opened.unwrap_or(map), size).flat_map(Footprint::squares) {
        covered[square.y as usize][square.x as usize] = true;
    }
    map.squares().filter(|square| covered[square.y as usize][square.x as usize]).collect()
}

/// The squares where a creature of one square could be seen from this one, with the doors as they are.
pub fn seen_from(map: &Map, from: Square) -> Vec<Square> {
    let (eye, is_open) = (Footprint::single(from), |square| map.fits(Footprint::single(square)));
    let squares: Vec<_> = map.squares().filter(|&square| is_open(from) && is_open(square)).collect();
    squares.into_par_iter().filter(|&square| map.sees(map.place(eye), map.place(Footprint::single(square)))).collect()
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
