//! Squares too small for detail: one colour each, with a line for a thin wall, a door or a cliff.

use tiny_skia::Pixmap;

use super::Look;
use super::tile::soil;
use crate::grid::{Barrier, Edge, Map, Square, Terrain};
use crate::present::paint::Colour;
use crate::present::paint::country::Country;
use crate::present::paint::palette::{CHASM, INK, ROCK, WOOD};

/// Squares of fewer pixels than this are flat.
pub const DETAIL: u32 = 8;
/// The fewest pixels at which the grid helps.
const GRID: usize = 5;

pub fn colour(map: &Map, square: Square) -> Colour {
    let country = Country::of(map.land);
    let stone = soil(&country, map.level(square), 0);
    match map.terrain(square) {
        Terrain::Floor => stone,
        Terrain::Wall if country.walls.are_trees() => country.standing.lit(0.6),
        Terrain::Wall => ROCK,
        Terrain::Difficult => stone.mix(ROCK, 0.3),
        Terrain::Stairs => stone.mix(WOOD, 0.4),
        Terrain::Water => country.water,
        Terrain::DeepWater => country.deep_water(),
        Terrain::Chasm => CHASM,
        Terrain::Bridge | Terrain::Door => WOOD,
        Terrain::OpenDoor => stone.mix(WOOD, 0.6),
    }
}

/// One square's pixels in a picture.
pub struct Block<'a> {
    pub picture: &'a mut Pixmap,
    pub column: usize,
    pub row: usize,
    pub side: usize,
}

impl Block<'_> {
    /// Washes an opaque area that starts at the top-left corner, by the colour's alpha.
    fn wash(&mut self, width: usize, height: usize, colour: Colour) {
        let stride = self.picture.width() as usize * 4;
        let (data, start) = (self.picture.data_mut(), (self.row * stride + self.column * 4) * self.side);
        let (over, under) = (u16::from(colour.a), u16::from(255 - colour.a));
        let blend = |old: u8, new: u8| ((u16::from(old) * under + u16::from(new) * over) / 255) as u8;
        for line in 0..height {
            let mut pixels = &mut data[start + line * stride..][..width * 4];
            while let [r, g, b, a, rest @ ..] = pixels {
                (*r, *g, *b, *a) = (blend(*r, colour.r), blend(*g, colour.g), blend(*b, colour.b), 255);
                pixels = rest;
            }
        }
    }

    /// `over_picture` says that the block holds a backdrop, which is to show through.
    pub fn draw(&mut self, map: &Map, square: Square, over_picture: bool, look: Look) {
        if look.tracing || !over_picture {
            self.ground(map, square, over_picture);
            self.borders(map, square);
        }
        if look.grid && self.side >= GRID {
            self.wash(self.side, 1, INK.with_alpha(16));
            self.wash(1, self.side, INK.with_alpha(16));
        }
    }

    fn ground(&mut self, map: &Map, square: Square, over_picture: bool) {
        if !over_picture || !matches!(map.terrain(square), Terrain::Floor | Terrain::OpenDoor) {
            self.wash(self.side, self.side, colour(map, square).with_alpha(if over_picture { 166 } else { 255 }));
        }
    }

    /// A square draws those on its north and west.
    fn borders(&mut self, map: &Map, square: Square) {
        for (edge, width, height) in [(Edge::NorthOf(square), self.side, 1), (Edge::WestOf(square), 1, self.side)] {
            let [beyond, _] = edge.squares();
            match map.barrier(edge) {
                Some(Barrier::Wall) => self.wash(width, height, INK),
                Some(Barrier::Door | Barrier::OpenDoor) => self.wash(width, height, WOOD),
                None if map.level(beyond) != map.level(square) && map.contains(beyond) => {
                    self.wash(width, height, INK.with_alpha(90));
                }
                None => {}
            }
        }
    }
}
