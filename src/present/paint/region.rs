//! Which part of a map is shown.

use crate::grid::{MAX_SIDE, Map, Square};

/// A block of squares, with `corner` the top-left one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    pub corner: Square,
    pub columns: i16,
    pub rows: i16,
}

impl Region {
    pub fn whole(map: &Map) -> Self {
        Region { corner: Square::new(0, 0), columns: map.width(), rows: map.height() }
    }

    /// The least region that holds these squares and `margin` more all round, cut to the map. With no squares on the
    /// map, the whole map.
    pub fn around(map: &Map, squares: impl IntoIterator<Item = Square>, margin: i16) -> Self {
        let (mut min, mut max) = (Square::new(MAX_SIDE, MAX_SIDE), Square::new(-1, -1));
        for square in squares.into_iter().filter(|&square| map.contains(square)) {
            min = Square::new(min.x.min(square.x), min.y.min(square.y));
            max = Square::new(max.x.max(square.x), max.y.max(square.y));
        }
        if max.x < 0 {
            return Region::whole(map);
        }
        let corner = Square::new((min.x - margin).max(0), (min.y - margin).max(0));
        let end = Square::new((max.x + margin + 1).min(map.width()), (max.y + margin + 1).min(map.height()));
        Region { corner, columns: end.x - corner.x, rows: end.y - corner.y }
    }

    pub fn contains(self, square: Square) -> bool {
        self.index(square).is_some()
    }

    /// Its place among the region's squares, row by row.
    pub(super) fn index(self, square: Square) -> Option<usize> {
        let (x, y) = (square.x.wrapping_sub(self.corner.x), square.y.wrapping_sub(self.corner.y));
        (x >= 0 && y >= 0 && x < self.columns && y < self.rows).then(|| y as usize * self.columns as usize + x as usize)
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| self.corner.offset(x, y)))
    }
}
