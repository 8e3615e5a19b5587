use std::sync::Arc;

use crate::dice::Generator;
use crate::grid::sketch::{self, at};
use crate::grid::{Barrier, Edge, Feet, Map, Square, Terrain};
use crate::present::paint::terrain::{DETAIL, is_labelled};
use crate::present::paint::{Chunk, Look, Region, terrain_with};

const PLAIN: Look = Look::over(None);

#[test]
fn a_dab_repaints_its_square_and_the_eight_around_it_and_no_other_chunk() {
    let mut map = Arc::new(Map::new(32, 16));
    let region = |x| Region { corner: Square::new(x, 0), columns: 16, rows: 16 };
    let mut chunks = [0, 16].map(|x| Chunk::paint(&map, region(x), 8, PLAIN));
    Arc::make_mut(&mut map).set_terrain(Square::new(5, 5), Terrain::Wall);
    assert_eq!(chunks.each_mut().map(|chunk| chunk.follow(&map, PLAIN) + chunk.settle(PLAIN)), [9, 0]);
}

#[test]
fn a_settled_chunk_is_what_painting_it_afresh_would_give() {
    let region = Region { corner: Square::new(2, 2), columns: 5, rows: 4 };
    for pixels in [3, DETAIL] {
        let (mut map, mut dice) = (Arc::new(Map::new(9, 8)), Generator::new(pixels.into()));
        let mut chunk = Chunk::paint(&map, region, pixels, PLAIN);
        for step in 0..240 {
            let (square, edited) = (Square::new(dice.below(9) as i16, dice.below(8) as i16), Arc::make_mut(&mut map));
            match dice.below(6) {
                0 => edited.set_barrier(Edge::NorthOf(square), Some(Barrier::Wall)),
                1 => edited.set_barrier(Edge::WestOf(square), Some(Barrier::Door)),
                2 | 3 => edited.set_ground(square, Feet::SQUARE),
                _ => edited.set_terrain(square, Terrain::LEGEND[dice.below(Terrain::LEGEND.len())].0),
            }
            chunk.follow(&map, PLAIN);
            if step % 4 == 0 {
                chunk.settle(PLAIN);
                assert!(*chunk.picture() == terrain_with(&map, region, pixels, PLAIN), "step {step} at {pixels}");
            }
        }
    }
}

#[test]
fn each_plateau_and_chasm_has_one_label_whatever_its_shape() {
    let map = sketch::map(&["2.2.v.2", "222.=..", "..1.vv."]);
    let labelled: Vec<Square> = map.squares().filter(|&square| is_labelled(&map, square)).collect();
    assert_eq!(labelled, ["A1", "E1", "G1", "C3"].map(at));
}
