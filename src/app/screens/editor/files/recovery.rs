//! Unsaved drafts, kept against a crash.
//!
//! Each run of the program has a folder of its own in the user's `recovery` folder, and holds a lock on it. A draft
//! in a folder that is not locked was left by a run that did not end well.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::{Opened, bring_picture};
use crate::content::{Draft, printable};
use crate::platform::entropy;
use crate::platform::files::{self, FileError, Lock};

const FORMAT: u32 = 1;
const FOLDER: &str = "recovery";
const DRAFT: &str = "draft.json";
const LOCK: &str = "lock";
const LIMIT_MIB: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    format: u32,
    name: String,
    file: Option<PathBuf>,
    /// The file from whose folder its picture's path starts.
    picture_beside: Option<PathBuf>,
    ron: String,
}

/// This run's.
pub struct RecoveryFolder {
    pub folder: PathBuf,
    lock: Option<Lock>,
}

impl RecoveryFolder {
    /// Nothing is written until there is something to keep.
    pub fn new(home: &Path) -> Self {
        RecoveryFolder { folder: home.join(FOLDER).join(entropy::unique_name()), lock: None }
    }

    pub fn keep(&mut self, draft: &Draft, file: Option<&Path>) -> Result<(), FileError> {
        if self.lock.is_none() {
            self.lock = files::lock(&self.folder.join(LOCK));
        }
        let text = |path: Option<&Path>| path.and_then(Path::to_str).and_then(|path| std::path::absolute(path).ok());
        let picture_beside = text(draft.background.as_ref().and_then(|background| background.file()));
        let stored =
            Stored { format: FORMAT, name: draft.name.clone(), file: text(file), picture_beside, ron: draft.to_ron() };
        let path = self.folder.join(DRAFT);
        let json =
            serde_json::to_vec(&stored).map_err(|error| FileError { path: path.clone(), cause: error.to_string() });
        files::write(&path, &json?)
    }

    /// Its pictures stay, for undo to come back to.
    pub fn forget(&self) -> Result<(), FileError> {
        files::remove(&self.folder.join(DRAFT))
    }

    /// Takes the folder away, unless there is a draft in it.
    pub fn close(mut self) -> Result<(), FileError> {
        self.lock = None;
        if files::exists(&self.folder.join(DRAFT)) { Ok(()) } else { files::remove(&self.folder) }
    }
}

/// A draft that an earlier run left.
#[derive(Clone)]
pub struct Recovered {
    folder: PathBuf,
    stored: Stored,
}

impl Recovered {
    /// The latest last. One in a format that this version does not know is left where it is.
    pub fn find(home: &Path) -> Vec<Recovered> {
        let read = |folder: PathBuf| {
            let lock = folder.join(LOCK);
            files::exists(&lock).then(|| files::lock(&lock))??;
            if !files::exists(&folder.join(DRAFT)) {
                // Only pictures are left, of a draft that was saved.
                files::remove(&folder).ok()?;
            }
            let stored: Stored = serde_json::from_slice(&files::read(&folder.join(DRAFT), LIMIT_MIB).ok()?).ok()?;
            (stored.format == FORMAT).then_some(Recovered { folder, stored })
        };
        files::folders(&home.join(FOLDER)).into_iter().filter_map(read).collect()
    }

    pub fn title(&self) -> String {
        let file = self.stored.file.as_ref().map(|file| format!(" ({})", file.display()));
        printable(&format!("{}{}", self.stored.name, file.unwrap_or_default()))
    }

    /// A picture that was waiting in its folder is copied to this run's.
    pub fn open(&self, scratch: &Path) -> Result<Opened, String> {
        let Stored { name, file, picture_beside, ron, .. } = &self.stored;
        let mut draft = Draft::read(name, ron).map_err(|mistakes| mistakes.render(false))?;
        draft.set_file(file.as_deref());
        if let Some(beside) = picture_beside {
            draft.background = draft.background.map(|background| background.of_file(beside));
            if beside.parent().is_some_and(|folder| files::are_same(folder, &self.folder)) {
                bring_picture(&mut draft, &scratch.join("imported"))?;
            }
        }
        Ok(Opened { is_unsaved: true, ..Opened::of(draft, file.clone()) })
    }

    pub fn discard(&self) -> Result<(), FileError> {
        files::remove(&self.folder)
    }
}
