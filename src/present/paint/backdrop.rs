//! A picture laid under the grid.

use std::path::Path;
use std::sync::Arc;

use tiny_skia::{BlendMode, Pixmap};

use super::canvas::{draw_scaled, solid};
use super::palette::{FLOOR, ROCK};
use super::{Picture, Point};
use crate::content::{Background, PictureFile, printable};
use crate::grid::{Map, Square, Terrain};
use crate::platform::files::{self, FileError};

/// Cheap to copy and to move: the pixels are shared.
#[derive(Clone, Debug)]
pub struct Backdrop {
    pub picture: Arc<Picture>,
    /// How many of the file's pixels lie along the side of a square.
    square: f32,
    /// The pixel of the file that lies at the top-left corner of A1.
    origin: Point,
    /// Whether it is left out wherever the map has a wall.
    is_under_rock: bool,
}

impl Backdrop {
    /// To align a picture afresh, make another with the same `picture`.
    pub fn new(picture: Arc<Picture>, background: &Background) -> Self {
        let origin = Point::new(background.offset.0.get() as f32, background.offset.1.get() as f32);
        Backdrop { picture, square: background.square().get() as f32, origin, is_under_rock: false }
    }

    /// Reads and decodes the background of the encounter in this file.
    pub fn load(background: &Background, encounter_file: &Path) -> Result<Self, FileError> {
        let path = background.path(encounter_file)?;
        let picture = Picture::decode(&files::read(&path, PictureFile::LIMIT_MIB)?);
        let picture = picture.map_err(|bad| FileError { path, cause: bad.to_string() })?;
        Ok(Backdrop::new(Arc::new(picture), background))
    }

    /// The same, for a background that knows the file that it was read from.
    pub fn of(background: &Background) -> Result<Self, String> {
        let file = background.file().ok_or("It is not known which folder its picture is in.")?;
        Backdrop::load(background, file).map_err(|error| printable(&error.to_string()))
    }

    /// With nothing left of what it showed in the map's solid walls.
    pub fn under_rock(&self, map: &Map) -> Self {
        let rock = map.squares().filter(|&square| map.terrain(square) == Terrain::Wall);
        let blots = rock.map(|square| [square, square.offset(1, 1)].map(|corner| self.corner(corner)));
        Backdrop { picture: Arc::new(self.picture.blotted(blots, ROCK)), is_under_rock: true, ..*self }
    }

    fn corner(&self, square: Square) -> Point {
        self.origin + Point::corner(square) * self.square
    }

    /// Whether any of the picture shows in this square.
    pub(super) fn reaches(&self, map: &Map, square: Square) -> bool {
        let (Point { x, y }, header) = (self.corner(square), self.picture.header);
        !(self.is_under_rock && map.terrain(square) == Terrain::Wall)
            && x + self.square > 0.5
            && y + self.square > 0.5
            && x + 0.5 < header.width as f32
            && y + 0.5 < header.height as f32
    }

    /// Fills `tile` with what lies under one square. Bare floor shows where the picture is clear.
    pub(super) fn fill(&self, tile: &mut Pixmap, square: Square) {
        let shrink = self.square / tile.width() as f32;
        let (copy, copy_shrink) = self.picture.copy_for(shrink);
        let (scale, shift) = (copy_shrink / shrink, self.corner(square) * (-1.0 / shrink));
        tile.fill(solid(FLOOR));
        draw_scaled(copy, tile, scale, shift, BlendMode::SourceOver);
    }
}
