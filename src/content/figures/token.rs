//! A user's own picture of a creature, and where it is to be found.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::words::is_control;
use crate::platform::files::{self, FileError};

/// A picture that lies in the folder of some file, or under it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PictureFile {
    beside: PathBuf,
    picture: String,
}

impl PictureFile {
    pub const LIMIT_MIB: u64 = 256;

    /// With forward slashes, unless it could lead out of its folder: files come from strangers.
    pub fn inside(picture: &str) -> Option<String> {
        let picture = picture.replace('\\', "/");
        // Windows drops the dots and spaces that end a name.
        let climbs = |part: &str| part != "." && part.trim_end_matches(['.', ' ']).is_empty();
        let is_outside = picture.split('/').any(climbs) || picture.contains(':');
        (!is_outside && !picture.contains(is_control)).then_some(picture)
    }

    pub fn new(beside: &Path, picture: &str) -> Option<Self> {
        Some(PictureFile { beside: beside.to_owned(), picture: PictureFile::inside(picture)? })
    }

    /// A link that leads out of the folder is refused.
    pub fn path(&self) -> Result<PathBuf, FileError> {
        files::file_beside(&self.beside, &self.picture)
    }

    pub fn read(&self) -> Result<Vec<u8>, FileError> {
        files::read(&self.path()?, PictureFile::LIMIT_MIB)
    }
}

#[derive(Clone, Debug, Eq)]
pub struct Token {
    /// Its path from the folder of the file that names it.
    pub picture: String,
    /// `None` if that was text from no known file.
    pub file: Option<Arc<PictureFile>>,
}

/// Two are equal if they say the same, wherever they were read.
impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.picture == other.picture
    }
}

/// Where the tokens are for text that was not read straight from a file, such as a draft or what a save holds.
#[derive(Debug)]
pub struct Whereabouts {
    pub beside: PathBuf,
    /// The paths of those that have been copied under another.
    pub copies: BTreeMap<String, String>,
}

impl Whereabouts {
    pub fn find(&self, picture: &str) -> Option<PictureFile> {
        PictureFile::new(&self.beside, self.copies.get(picture).map_or(picture, String::as_str))
    }
}
