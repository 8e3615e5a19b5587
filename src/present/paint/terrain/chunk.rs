//! A painted region that follows the changes to its map, repainting only the squares that they touch.

use std::sync::Arc;

use tiny_skia::Pixmap;

use super::draw::{repaint, terrain_with};
use super::{Look, flat, tile};
use crate::grid::{Map, Square};
use crate::present::paint::Region;

/// What a square owes to squares that are not its neighbours: the way that it faces, and whether it has a label.
type Bearing = (usize, bool);

pub struct Chunk {
    region: Region,
    pixels_per_square: u32,
    map: Arc<Map>,
    picture: Pixmap,
    /// As painted, row by row. Flat squares have none.
    bearings: Vec<Bearing>,
    is_settled: bool,
}

impl Chunk {
    pub fn paint(map: &Arc<Map>, region: Region, pixels_per_square: u32, look: Look) -> Self {
        let squares = region.squares().take_while(|_| pixels_per_square >= flat::DETAIL);
        let bearings = squares.map(|square| bearing(map, square)).collect();
        let picture = terrain_with(map, region, pixels_per_square, look);
        Chunk { region, pixels_per_square, map: map.clone(), picture, bearings, is_settled: true }
    }

    /// How many squares across a chunk should be, so that it is quick to paint and a window holds only a few.
    pub fn side(pixels_per_square: u32) -> i16 {
        let most = if pixels_per_square < flat::DETAIL { 64 } else { 16 };
        (384 / pixels_per_square.max(1)).max(1).next_power_of_two().min(most) as i16
    }

    pub fn picture(&self) -> &Pixmap {
        &self.picture
    }

    /// Whether it can [`Chunk::follow`] this map, or has to be painted afresh.
    pub fn fits(&self, map: &Map, pixels_per_square: u32) -> bool {
        self.pixels_per_square == pixels_per_square && self.map.zone() == map.zone()
    }

    /// Repaints the squares that have changed, with their neighbours. Gives how many that was.
    pub fn follow(&mut self, map: &Arc<Map>, look: Look) -> usize {
        if Arc::ptr_eq(&self.map, map) {
            return 0;
        }
        let Region { corner, columns, rows } = self.region;
        let changed = map.differences(&self.map, corner.offset(-1, -1), corner.offset(columns, rows));
        let around = |square: Square| Region { corner: square.offset(-1, -1), columns: 3, rows: 3 }.squares();
        let mut touched: Vec<Square> =
            changed.into_iter().flat_map(around).filter(|&at| self.region.contains(at)).collect();
        touched.sort_unstable();
        touched.dedup();
        (self.map, self.is_settled) = (map.clone(), self.bearings.is_empty());
        self.repaint(&touched, look)
    }

    /// Whether changes farther off have been taken into account too.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Repaints the labels, bridges, stairs and doors that changes farther off have altered. Gives how many.
    pub fn settle(&mut self, look: Look) -> usize {
        if std::mem::replace(&mut self.is_settled, true) {
            return 0;
        }
        let stale =
            self.region.squares().zip(&self.bearings).filter(|&(square, &was)| bearing(&self.map, square) != was);
        let stale: Vec<Square> = stale.map(|(square, _)| square).collect();
        self.repaint(&stale, look)
    }

    fn repaint(&mut self, squares: &[Square], look: Look) -> usize {
        for &square in squares {
            if let Some(known) = self.region.index(square).and_then(|place| self.bearings.get_mut(place)) {
                *known = bearing(&self.map, square);
            }
        }
        repaint(&mut self.picture, &self.map, self.region, squares.iter().copied(), look);
        squares.len()
    }
}

fn bearing(map: &Map, square: Square) -> Bearing {
    (tile::facing(map, square), tile::is_labelled(map, square))
}
