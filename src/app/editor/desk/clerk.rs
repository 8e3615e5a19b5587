//! A thread that works while the window sleeps: it keeps the unsaved draft, and watches its file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::rescue::{Drawer, Rescue};
use crate::content::Draft;
use crate::platform::files;

/// How often it looks at the file and at its tray.
const ROUND: Duration = Duration::from_millis(500);

/// What passes between the window and the thread.
#[derive(Default)]
struct Tray {
    file: Option<PathBuf>,
    /// The draft to keep, or `Some(None)` if the one kept is no longer needed.
    unsaved: Option<Option<Draft>>,
    /// To be thrown away once this run has a copy of its own.
    recovered: Option<Rescue>,
    is_file_touched: bool,
    problem: Option<String>,
}

pub struct Clerk {
    /// Where imported pictures wait until they are saved.
    pub drawer: PathBuf,
    tray: Arc<Mutex<Tray>>,
    /// Dropping the sender ends the thread.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

fn open(tray: &Mutex<Tray>) -> MutexGuard<'_, Tray> {
    tray.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Clerk {
    pub fn start(home: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (mut drawer, tray, (running, ended)) = (Drawer::new(home), Arc::<Mutex<Tray>>::default(), mpsc::channel());
        let (folder, shared) = (drawer.folder.clone(), tray.clone());
        let thread = thread::spawn(move || {
            let mut stamp = None;
            while ended.recv_timeout(ROUND) == Err(RecvTimeoutError::Timeout) {
                let problem = file_away(&shared, &mut drawer).err();
                let file = open(&shared).file.clone();
                let now = file.as_deref().and_then(files::stamp);
                let is_touched = std::mem::replace(&mut stamp, now) != now;
                if is_touched || problem.is_some() {
                    let mut tray = open(&shared);
                    tray.is_file_touched |= is_touched;
                    tray.problem = problem.map(|error| format!("No copy is kept against a crash. {error}"));
                    wake();
                }
            }
            if let Err(error) = file_away(&shared, &mut drawer).and_then(|()| drawer.close()) {
                bevy::log::error!("{error}");
            }
        });
        Clerk { drawer: folder, tray, thread: Some((running, thread)) }
    }

    /// Says which file to watch, and what would be lost in a crash.
    pub fn mind(&self, file: Option<PathBuf>, unsaved: Option<Draft>) {
        let mut tray = open(&self.tray);
        (tray.file, tray.unsaved) = (file, Some(unsaved));
    }

    /// Call it once the recovered draft is being minded.
    pub fn take_over(&self, rescue: Rescue) {
        open(&self.tray).recovered = Some(rescue);
    }

    /// Whether the file may have changed since this was last asked.
    pub fn is_file_touched(&self) -> bool {
        std::mem::take(&mut open(&self.tray).is_file_touched)
    }

    pub fn problem(&self) -> Option<String> {
        open(&self.tray).problem.take()
    }
}

fn file_away(tray: &Mutex<Tray>, drawer: &mut Drawer) -> Result<(), files::FileError> {
    let mut tray = open(tray);
    let (unsaved, file, recovered) = (tray.unsaved.take(), tray.file.clone(), tray.recovered.take());
    drop(tray);
    match unsaved {
        Some(Some(draft)) => drawer.keep(&draft, file.as_deref())?,
        Some(None) => drawer.forget()?,
        None => {}
    }
    recovered.map_or(Ok(()), |rescue| rescue.discard())
}

/// It finishes what is in its tray, in a panic too.
impl Drop for Clerk {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.thread.take() {
            drop(running);
            thread.join().unwrap_or_default();
        }
    }
}
