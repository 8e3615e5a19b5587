//! Maps drawn as text, for tests.

use crate::grid::{Feet, Map, Square, Terrain};

/// Rows of terrain letters. A digit is floor that many squares high.
pub fn map(rows: &[&str]) -> Map {
    let mut map = Map::new(rows[0].len() as i16, rows.len() as i16);
    for square in map.squares() {
        let letter = char::from(rows[square.y as usize].as_bytes()[square.x as usize]);
        match letter.to_digit(10) {
            Some(level) => map.set_ground(square, Feet::from_squares(level as i32)),
            None => map.set_terrain(square, Terrain::from_letter(letter).expect("a terrain letter")),
        }
    }
    map
}

pub fn at(name: &str) -> Square {
    name.parse().expect("a square")
}
