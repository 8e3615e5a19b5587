//! Where saves are kept in the user's folder, and what they are called.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::platform::clock::SystemTime;
use crate::platform::files::{self, FileError};

/// How the name of a test fight's autosave begins.
const TEST_FIGHT: &str = "test-fight-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveFolder {
    /// Those saved by hand, on the road too.
    Fights,
    Autosaves,
    Expeditions,
}

impl SaveFolder {
    /// The fights that have an autosave. Older ones make way.
    pub const AUTOSAVES: usize = 20;

    pub fn path(self, home: &Path) -> PathBuf {
        let saves = home.join("saves");
        match self {
            SaveFolder::Fights => saves.join("fights"),
            SaveFolder::Autosaves => saves.join("autosaves"),
            SaveFolder::Expeditions => saves,
        }
    }

    /// A name that no other save has, so that none is ever written over.
    pub fn fresh_path(self, home: &Path, name: &str) -> PathBuf {
        let (parent, stem) = (self.path(home), files::stem(name));
        let mut paths = (1..u64::MAX).map(|number| parent.join(format!("{stem}-{number}.json")));
        paths.find(|path| !files::exists(path)).expect("no folder holds that many")
    }

    /// The latest first.
    pub(super) fn files(folders: &[SaveFolder], home: &Path) -> Vec<(SystemTime, SaveFolder, PathBuf)> {
        let on = |&folder: &SaveFolder| {
            let paths = files::list(&folder.path(home), "json").unwrap_or_default();
            paths.into_iter().filter_map(move |path| Some((files::stamp(&path)?.0, folder, path)))
        };
        let mut all: Vec<_> = folders.iter().flat_map(on).collect();
        all.sort_by_key(|file| Reverse(file.0));
        all
    }

    pub fn fresh_autosave(home: &Path, name: &str, is_test: bool) -> PathBuf {
        SaveFolder::Autosaves.fresh_path(home, &format!("{}{name}", if is_test { TEST_FIGHT } else { "" }))
    }

    /// Test fights are counted apart, so that an evening in the editor costs no game.
    pub fn drop_old_autosaves(home: &Path) -> Result<(), FileError> {
        let is_test = |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(TEST_FIGHT));
        let paths = SaveFolder::files(&[SaveFolder::Autosaves], home).into_iter().map(|(_, _, path)| path);
        let (tests, games): (Vec<_>, Vec<_>) = paths.partition(is_test);
        [tests, games]
            .iter()
            .flat_map(|paths| paths.iter().skip(SaveFolder::AUTOSAVES))
            .try_for_each(|it| files::remove(it))
    }
}
