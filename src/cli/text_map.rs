//! Part of a map, drawn in letters.

use std::io::{self, Write};

use crate::grid::{Map, Square, Terrain};

pub fn terrain(map: &Map, square: Square) -> char {
    Terrain::LEGEND[map.terrain(square) as usize].1
}

/// Out to one square past those that are `shown`.
pub fn write(
    out: &mut impl Write,
    map: &Map,
    shown: impl Iterator<Item = Square> + Clone,
    letter: impl Fn(Square) -> char,
) -> io::Result<()> {
    let span = |along: fn(Square) -> i16, size: i16| {
        let (least, most) = shown.clone().map(along).fold((size, 0), |(least, most), at| (least.min(at), most.max(at)));
        (least - 1).max(0)..=(most + 1).min(size - 1)
    };
    let (columns, rows) = (span(|square| square.x, map.width()), span(|square| square.y, map.height()));
    let header: String = columns.clone().map(|x| format!("{:>3}", Square::column_name(x))).collect();
    writeln!(out, "\n   {header}")?;
    for y in rows {
        let row: String = columns.clone().map(|x| format!("{:>3}", letter(Square::new(x, y)))).collect();
        writeln!(out, "{:>3}{row}", y + 1)?;
    }
    Ok(())
}
