//! Each square is painted alone, from a description of itself and its surroundings. Regions therefore join exactly,
//! and squares that look alike are painted once.

use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::flat::{self, Block};
use super::tile::Tile;
use super::{Look, borders, ground};
use crate::grid::{Map, Square, Terrain};
use crate::present::paint::canvas::{Canvas, blank};
use crate::present::paint::{Point, Region};

/// The most pixels along the side of a square.
pub const MAX_SQUARE: u32 = 512;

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
pub fn repaint(picture: &mut Pixmap, map: &Map, region: Region, squares: impl Iterator<Item = Square>, look: Look) {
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
    ground::label(&mut canvas, tile);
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
        ground::label(&mut canvas, tile);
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
