//! One height on each plateau, and one depth in each chasm.

use rustc_hash::FxHashSet;

use super::tile::Tile;
use crate::grid::{Direction, Map, Square, Terrain};
use crate::present::paint::canvas::Canvas;
use crate::present::paint::palette::{DIM, INK};
use crate::present::paint::{Align, Font, Point, Shape};

/// Whether this is the first square, in reading order, that can carry the label of its plateau or chasm.
pub fn is_labelled(map: &Map, square: Square) -> bool {
    let height = map.ground(square);
    let can_carry = |at: Square| {
        map.ground(at) == height
            && matches!(map.terrain(at), Terrain::Floor | Terrain::Difficult | Terrain::Water | Terrain::Chasm)
    };
    if height.0 == 0 || !can_carry(square) {
        return false;
    }
    let belongs = |at: Square| match map.terrain(at) {
        Terrain::Wall => false,
        Terrain::Bridge if height.0 < 0 => true,
        _ => map.contains(at) && map.ground(at) == height,
    };
    let mut seen = FxHashSet::default();
    let mut waiting = vec![square];
    while let Some(at) = waiting.pop() {
        // North goes on the stack last and is followed first, which ends most searches at once.
        for next in [Direction::South, Direction::East, Direction::West, Direction::North].map(|side| at.toward(side)) {
            if belongs(next) && seen.insert(next) {
                if (next.y, next.x) < (square.y, square.x) && can_carry(next) {
                    return false;
                }
                waiting.push(next);
            }
        }
    }
    true
}

pub fn draw(canvas: &mut Canvas, tile: &Tile) {
    if tile.labelled {
        let (text, y, colour) = match tile.terrain {
            Terrain::Chasm => (format!("\u{2212}{} ft", -tile.height.0), 0.7, DIM),
            _ => (format!("+{}", tile.height), 0.36, INK.with_alpha(185)),
        };
        let size = 0.24_f32.min(0.8 / Font::Bold.width(&text, 1.0));
        canvas.shape(Shape::text(Point::new(0.53, y), &text, size, colour, Font::Bold, Align::Centre));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch::{self, at};

    #[test]
    fn each_plateau_and_chasm_has_one_label_whatever_its_shape() {
        let map = sketch::map(&["2.2.v.2", "222.=..", "..1.vv."]);
        let labelled: Vec<Square> = map.squares().filter(|&square| is_labelled(&map, square)).collect();
        assert_eq!(labelled, ["A1", "E1", "G1", "C3"].map(at));
    }
}
