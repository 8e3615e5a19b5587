//! Saved games as files: a fight's, which carries its level with it, and how to find and open one of either kind.

mod bundle;
mod fight;
mod shelf;

#[cfg(test)]
mod tests;

use std::path::Path;

pub use bundle::Origin;
pub use fight::SavedFight;
pub use shelf::{Listing, Shelf};

use crate::campaign::expedition::{self, Journey};
use crate::content::printable;
use crate::platform::files::{self, FileError};

const LIMIT_MIB: u64 = 256;
/// Enough for the keys that tell a save from any other file.
const HEAD: u64 = 2048;

pub enum Saved {
    Fight(Box<SavedFight>),
    Expedition(Box<(expedition::Save, Journey)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Fight,
    Expedition,
}

impl Kind {
    /// From how the file begins, so that one which is cut short is still known for a save.
    fn of(bytes: &[u8]) -> Option<Kind> {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD as usize)]);
        let head: String = head.split_whitespace().collect();
        let keys = head.trim_start_matches('\u{feff}').strip_prefix("{\"format\":")?;
        let signs = [(",\"saved\":\"fight\"", Kind::Fight), (",\"progress\":{", Kind::Expedition)];
        signs.into_iter().find(|(sign, _)| keys.contains(sign)).map(|(_, kind)| kind)
    }
}

impl Saved {
    /// Whether the file is meant as a save, sound or not.
    pub fn is_at(path: &Path) -> bool {
        Kind::of(&files::head(path, HEAD)).is_some()
    }

    pub fn open(path: &Path) -> Result<Saved, FileError> {
        Saved::read(path, &files::read(path, LIMIT_MIB)?)
    }

    /// The path is for the error, and for finding the picture behind the map.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Saved, FileError> {
        let saved = match Kind::of(bytes) {
            Some(Kind::Fight) => SavedFight::read(path, bytes).map(|fight| Saved::Fight(fight.into())),
            Some(Kind::Expedition) => {
                expedition::Save::read(path, bytes).map(|both| Saved::Expedition(both.into())).map_err(|bad| bad.cause)
            }
            None => Err(NO_SAVE.into()),
        };
        saved.map_err(|cause| FileError { path: path.to_owned(), cause: printable(&cause) })
    }
}

const NO_SAVE: &str = "this is not a saved game, or its start is damaged";
