//! Saved games as files: a fight's, which carries its level with it, and how to find and open one of either kind.

mod fight;
mod origin;

use std::path::{Path, PathBuf};

use fight::Label;
pub use fight::SavedFight;
pub use origin::Origin;

pub use super::save_folder::SaveFolder;
use crate::campaign::expedition::{self, Journey};
use crate::content::printable;
use crate::platform::clock::SystemTime;
use crate::platform::files::{self, FileError};
use crate::present::narrate::capitalised;

const LIMIT_MIB: u64 = 256;
/// Enough for the keys that tell a save from any other file.
const HEAD: u64 = 2048;
const NO_SAVE: &str = "this is not a saved game, or its start is damaged";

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

/// A save, as far as can be told without opening it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub folder: SaveFolder,
    pub written: SystemTime,
    pub name: String,
    /// How far it has got, or what is wrong with it.
    pub standing: Result<String, String>,
    pub is_over: bool,
}

impl Listing {
    /// Of every folder, the latest first. Each is read only when it is asked for.
    pub fn all(home: &Path) -> impl Iterator<Item = Listing> {
        SaveFolder::files(&[SaveFolder::Fights, SaveFolder::Autosaves, SaveFolder::Expeditions], home)
            .into_iter()
            .map(Listing::of)
    }

    fn of((written, folder, path): (SystemTime, SaveFolder, PathBuf)) -> Self {
        let (name, standing, is_over) = match label(&path) {
            Ok(Label { name, standing, is_over }) => (name, Ok(printable(&standing)), is_over),
            Err(why) => (path.file_name().unwrap_or_default().to_string_lossy().into(), Err(printable(&why)), false),
        };
        Listing { path, folder, written, name: printable(&name), standing, is_over }
    }
}

fn label(path: &Path) -> Result<Label, String> {
    let bytes = files::read(path, LIMIT_MIB).map_err(|error| error.cause)?;
    let of_expedition = |save: expedition::Save| {
        let standing = capitalised(&format!("{}{}", save.now, if save.has_fight() { ", in a fight" } else { "" }));
        Label { standing, is_over: save.is_over(), name: save.name }
    };
    match Kind::of(&bytes).ok_or(NO_SAVE)? {
        Kind::Fight => Label::read(&bytes),
        Kind::Expedition => expedition::Save::stored(&bytes).map(of_expedition),
    }
}
