//! The pictures that go with a save, which are copied to a folder beside it. A save opens without them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Creature, Library, Whereabouts};
use crate::platform::files::{self, FileError};

#[derive(Clone, Debug)]
pub struct PictureCopy {
    /// From the folder of a save. It is named after its bytes, so the saves in one folder share it and an autosave does
    /// not write it again.
    pub path: String,
    bytes: Arc<[u8]>,
}

impl PictureCopy {
    /// `name` gives it its ending.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let ending = name.rsplit_once('.').map(|(_, ending)| ending);
        let ending = ending.filter(|it| (1..=4).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_alphabetic()));
        let path = format!("pictures/{:08x}-{}.{}", crc32fast::hash(&bytes), bytes.len(), ending.unwrap_or("png"));
        PictureCopy { path, bytes: bytes.into() }
    }

    pub fn bring(&self, save: &Path) -> Result<(), FileError> {
        let copy = save.with_file_name("").join(&self.path);
        if files::is_taken(&copy) { Ok(()) } else { files::write(&copy, &self.bytes) }
    }
}

/// In a save, the path of each token's copy, by the path that its creature gives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TokenCopies {
    paths: BTreeMap<String, String>,
    #[serde(skip)]
    copies: Vec<PictureCopy>,
}

impl TokenCopies {
    /// Of those that can be read.
    pub fn of<'a>(creatures: impl Iterator<Item = &'a Creature>) -> Self {
        let tokens = creatures.flat_map(Creature::shapes).filter_map(|creature| creature.token.as_ref());
        let files: BTreeMap<_, _> = tokens.filter_map(|it| Some((&it.picture, it.file.as_ref()?))).collect();
        let mut all = TokenCopies::default();
        for (picture, bytes) in files.into_iter().filter_map(|(picture, file)| Some((picture, file.read().ok()?))) {
            let copy = PictureCopy::new(picture, bytes);
            all.paths.insert(picture.clone(), copy.path.clone());
            all.copies.push(copy);
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub fn bring(&self, save: &Path) -> Result<(), FileError> {
        self.copies.iter().try_for_each(|copy| copy.bring(save))
    }

    /// The shipped kinds, on which to read the texts in this save.
    pub fn library(&self, save: &Path) -> Library {
        Library::shipped().with_tokens(Whereabouts { beside: save.to_owned(), copies: self.paths.clone() })
    }
}
