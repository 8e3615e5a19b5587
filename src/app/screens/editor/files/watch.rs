//! Notices when something else writes the draft's file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::wake::Wake;
use crate::platform::job::Job;
use crate::platform::watch::Watcher;

/// A program that saves may first empty the file, or take it away.
const QUIET: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct FileWatch {
    file: Option<PathBuf>,
    watcher: Option<Watcher>,
    /// It ends once the file has been left alone.
    wait: Option<Job<()>>,
}

impl FileWatch {
    /// Where the system will not watch it, a change still comes to light at the next save.
    pub fn follow(&mut self, file: Option<&Path>, wake: &Wake) {
        if self.file.as_deref() != file {
            self.watcher = file.and_then(|file| Watcher::of_file(file, wake.waker()).ok());
            self.file = file.map(Path::to_owned);
        }
    }

    /// Since it last said so.
    pub fn has_changed(&mut self, wake: &Wake) -> bool {
        if self.watcher.as_ref().is_some_and(|watcher| !watcher.take_changes().is_empty()) {
            self.wait = Some(Job::start(wake.waker(), |reporter| reporter.pause(QUIET)));
        }
        self.wait.take_if(|wait| wait.has_ended()).is_some()
    }
}
