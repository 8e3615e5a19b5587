//! Where saves are kept in the user's folder, what they are called, and what is there.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::fight::Label;
use super::{Kind, LIMIT_MIB, NO_SAVE};
use crate::campaign::expedition;
use crate::content::printable;
use crate::platform::files::{self, FileError};
use crate::present::narrate::capitalised;

/// How the name of a test fight's autosave begins.
const TEST_FIGHT: &str = "test-fight-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Those saved by hand, on the road too.
    Fights,
    Autosaves,
    Expeditions,
}

/// A save, as far as can be told without opening it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub shelf: Shelf,
    pub written: SystemTime,
    pub name: String,
    /// How far it has got, or what is wrong with it.
    pub standing: Result<String, String>,
    pub is_over: bool,
}

impl Shelf {
    /// The fights that have an autosave. Older ones make way.
    pub const AUTOSAVES: usize = 20;

    pub fn folder(self, home: &Path) -> PathBuf {
        let saves = home.join("saves");
        match self {
            Shelf::Fights => saves.join("fights"),
            Shelf::Autosaves => saves.join("autosaves"),
            Shelf::Expeditions => saves,
        }
    }

    /// A name that no other save has, so that none is ever written over.
    pub fn fresh_path(self, home: &Path, name: &str) -> PathBuf {
        let (folder, stem) = (self.folder(home), files::stem(name));
        let mut paths = (1..u64::MAX).map(|number| folder.join(format!("{stem}-{number}.json")));
        paths.find(|path| !files::exists(path)).expect("no folder holds that many")
    }

    /// The latest first.
    fn files(shelves: &[Shelf], home: &Path) -> Vec<(SystemTime, Shelf, PathBuf)> {
        let on = |&shelf: &Shelf| {
            let paths = files::list(&shelf.folder(home), "json").unwrap_or_default();
            paths.into_iter().filter_map(move |path| Some((files::stamp(&path)?.0, shelf, path)))
        };
        let mut all: Vec<_> = shelves.iter().flat_map(on).collect();
        all.sort_by_key(|file| Reverse(file.0));
        all
    }

    /// Of every shelf, the latest first. Each is read only when it is asked for.
    pub fn listings(home: &Path) -> impl Iterator<Item = Listing> {
        Shelf::files(&[Shelf::Fights, Shelf::Autosaves, Shelf::Expeditions], home).into_iter().map(Listing::of)
    }

    pub fn fresh_autosave(home: &Path, name: &str, is_test: bool) -> PathBuf {
        Shelf::Autosaves.fresh_path(home, &format!("{}{name}", if is_test { TEST_FIGHT } else { "" }))
    }

    /// Test fights are counted apart, so that an evening in the editor costs no game.
    pub fn drop_old_autosaves(home: &Path) -> Result<(), FileError> {
        let is_test = |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(TEST_FIGHT));
        let paths = Shelf::files(&[Shelf::Autosaves], home).into_iter().map(|(_, _, path)| path);
        let (tests, games): (Vec<_>, Vec<_>) = paths.partition(is_test);
        [tests, games].iter().flat_map(|paths| paths.iter().skip(Shelf::AUTOSAVES)).try_for_each(|it| files::remove(it))
    }
}

impl Listing {
    fn of((written, shelf, path): (SystemTime, Shelf, PathBuf)) -> Self {
        let (name, standing, is_over) = match label(&path) {
            Ok(Label { name, standing, is_over }) => (name, Ok(printable(&standing)), is_over),
            Err(cause) => {
                (path.file_name().unwrap_or_default().to_string_lossy().into(), Err(printable(&cause)), false)
            }
        };
        Listing { path, shelf, written, name: printable(&name), standing, is_over }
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
