//! The files that were opened or saved last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::platform::files::{self, FileError};

const FORMAT: u32 = 1;
const KEPT: usize = 6;

#[derive(Default)]
pub struct Recent {
    store: PathBuf,
    /// The latest first.
    pub files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    files: Vec<PathBuf>,
}

impl Recent {
    /// A list that cannot be read is an empty one.
    pub fn read(home: &Path) -> Self {
        let store = home.join("recent.json");
        let stored = files::read(&store, 1).ok().and_then(|bytes| serde_json::from_slice::<Stored>(&bytes).ok());
        let listed = stored.filter(|stored| stored.format == FORMAT).map(|stored| stored.files).unwrap_or_default();
        Recent { store, files: listed.into_iter().take(KEPT).filter(|file| files::exists(file)).collect() }
    }

    pub fn add(&mut self, file: &Path) -> Result<(), FileError> {
        self.files.retain(|other| other != file);
        self.files.insert(0, file.to_owned());
        self.files.truncate(KEPT);
        let files = self.files.iter().filter(|file| file.to_str().is_some()).cloned().collect();
        let json = serde_json::to_vec_pretty(&Stored { format: FORMAT, files }).expect("the paths are text");
        files::write(&self.store, &json)
    }
}
