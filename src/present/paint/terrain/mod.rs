//! The map as a picture.
//!
//! Each square is painted alone, from a description of itself and its surroundings. Regions therefore join exactly,
//! and squares that look alike are painted once.

mod borders;
mod chunk;
mod flat;
mod ground;
mod growth;
mod jitter;
mod labels;
mod tile;

use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::canvas::{Canvas, blank};
use super::{Backdrop, Point};
use crate::grid::{MAX_SIDE, Map, Square, Terrain};
pub use chunk::Chunk;
use flat::Block;
use tile::Tile;

/// The most pixels along the side of a square.
pub const MAX_SQUARE: u32 = 512;

/// A block of squares, with `corner` the top-left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(super) fn longest_side(self) -> u32 {
        self.columns.max(self.rows).max(1) as u32
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| self.corner.offset(x, y)))
    }
}

/// How a map is shown.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// Takes the place of the floor.
    pub backdrop: Option<&'a Backdrop>,
    /// Whether walls, doors and terrain are drawn over the backdrop.
    pub tracing: bool,
    pub grid: bool,
}

impl<'a> Look<'a> {
    /// With the grid, and the tracing.
    pub const fn over(backdrop: Option<&'a Backdrop>) -> Self {
        Look { backdrop, tracing: true, grid: true }
    }
}

#[cfg(test)]
pub fn terrain(map: &Map, region: Region, pixels_per_square: u32) -> Pixmap {
    terrain_with(map, region, pixels_per_square, Look::over(None))
}

/// Opaque wherever the region is on the map, and transparent beyond it.
pub fn terrain_with(map: &Map, region: Region, pixels_per_square: u32, look: Look) -> Pixmap {
    let side = pixels_per_square.clamp(1, MAX_SQUARE);
    let mut picture = blank(region.columns.max(0) as u32 * side, region.rows.max(0) as u32 * side);
    repaint(&mut picture, map, region, region.squares(), look);
    picture
}

/// Paints some of the squares in the picture of a region.
fn repaint(picture: &mut Pixmap, map: &Map, region: Region, squares: impl Iterator<Item = Square>, look: Look) {
    let side = picture.width() / region.columns.max(1) as u32;
    let (mut painted, mut traced) = (FxHashMap::default(), FxHashMap::default());
    let mut under = blank(side, side);
    for square in squares.filter(|&square| map.contains(square)) {
        let (column, row) = ((square.x - region.corner.x) as usize, (square.y - region.corner.y) as usize);
        let backdrop = look.backdrop.filter(|backdrop| backdrop.reaches(map, square));
        backdrop.inspect(|backdrop| backdrop.fill(&mut under, square));
        if side < flat::DETAIL {
            backdrop.inspect(|_| paste(&under, picture, column, row));
            Block { picture, column, row, side: side as usize }.draw(map, square, backdrop.is_some(), look);
            continue;
        }
        let tile = Tile::of(map, square);
        let pixels = match backdrop {
            None => &*painted.entry(tile).or_insert_with_key(|tile| paint(tile, side, look)),
            Some(_) => {
                lay(traced.entry(tile).or_insert_with_key(|tile| trace(tile, side, look)), &mut under, 1.0);
                &under
            }
        };
        paste(pixels, picture, column, row);
    }
}

fn paint(tile: &Tile, side: u32, look: Look) -> Pixmap {
    let mut pixmap = blank(side, side);
    let mut canvas = Canvas::new(&mut pixmap, Point::default(), side as f32);
    ground::draw(&mut canvas, tile);
    if look.grid {
        ground::grid(&mut canvas, tile);
    }
    borders::draw(&mut canvas, tile);
    labels::draw(&mut canvas, tile);
    pixmap
}

/// What goes over a backdrop. Plain floor is clear, and other ground lets the picture show through.
fn trace(tile: &Tile, side: u32, look: Look) -> Pixmap {
    let mut pixmap = blank(side, side);
    if look.tracing && !matches!(tile.terrain, Terrain::Floor | Terrain::Door | Terrain::OpenDoor) {
        let mut ground = blank(side, side);
        ground::draw(&mut Canvas::new(&mut ground, Point::default(), side as f32), tile);
        lay(&ground, &mut pixmap, 0.65);
    }
    let mut canvas = Canvas::new(&mut pixmap, Point::default(), side as f32);
    if look.grid {
        ground::grid_over_picture(&mut canvas);
    }
    if look.tracing {
        borders::trace(&mut canvas, tile);
        labels::draw(&mut canvas, tile);
    }
    pixmap
}

fn lay(top: &Pixmap, under: &mut Pixmap, opacity: f32) {
    let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
    under.draw_pixmap(0, 0, top.as_ref(), &paint, Transform::identity(), None);
}

fn paste(tile: &Pixmap, picture: &mut Pixmap, column: usize, row: usize) {
    let (line, stride) = (tile.width() as usize * 4, picture.width() as usize * 4);
    let start = row * tile.height() as usize * stride + column * line;
    for (from, to) in tile.data().chunks(line).zip(picture.data_mut()[start..].chunks_mut(stride)) {
        to[..line].copy_from_slice(from);
    }
}
