//! What a map shows that the rules take no notice of: notes, and a picture behind it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::content::{PictureFile, quoted};
use crate::grid::Square;
use crate::platform::files;
use crate::platform::files::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub at: Square,
    pub text: String,
    /// For the game master alone.
    pub secret: bool,
}

/// A length in a picture, to a thousandth of a pixel: a scanned grid is seldom a whole number of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pixels(i32);

impl Pixels {
    pub const MAX: f64 = 1_000_000.0;

    pub fn new(pixels: f64) -> Self {
        Pixels((pixels.clamp(-Self::MAX, Self::MAX) * 1000.0).round() as i32)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl fmt::Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A picture under the map.
#[derive(Clone, Debug, Eq)]
pub struct Background {
    picture: String,
    /// Where in the picture the top-left corner of `A1` is, from its left and from its top.
    pub offset: (Pixels, Pixels),
    square: Pixels,
    file: Option<PathBuf>,
}

/// Two are equal if they say the same, wherever they were read.
impl PartialEq for Background {
    fn eq(&self, other: &Self) -> bool {
        (&self.picture, self.offset, self.square) == (&other.picture, other.offset, other.square)
    }
}

impl Background {
    /// Refuses a path that could lead out of the encounter's folder, since encounters come from strangers.
    pub fn new(picture: &str, offset: (Pixels, Pixels), square: Pixels) -> Result<Self, String> {
        let outside = || {
            format!("{} is not a path inside the encounter's own folder, such as \"maps/crypt.png\"", quoted(picture))
        };
        let picture = PictureFile::inside(picture).ok_or_else(outside)?;
        Ok(Background { picture, offset, square, file: None }.with_square(square))
    }

    /// Its path from the encounter's folder.
    pub fn picture(&self) -> &str {
        &self.picture
    }

    /// The side of one square.
    pub fn square(&self) -> Pixels {
        self.square
    }

    /// A square is at least one pixel.
    #[must_use]
    pub fn with_square(self, square: Pixels) -> Self {
        Background { square: square.max(Pixels::new(1.0)), ..self }
    }

    /// The encounter's file, from whose folder the picture's path starts.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    #[must_use]
    pub fn of_file(self, file: &Path) -> Self {
        Background { file: Some(file.to_owned()), ..self }
    }

    /// Where the picture is, for an encounter in this file. A link that leads out of the folder is refused.
    pub fn path(&self, encounter_file: &Path) -> Result<PathBuf, FileError> {
        files::file_beside(encounter_file, &self.picture)
    }
}
