//! Keeps a copy of the unsaved draft, in the background.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::recovery::{Recovered, RecoveryFolder};
use crate::content::Draft;
use crate::platform::files::FileError;
use crate::platform::job::Job;

/// The least time from one copy to the next.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Backup {
    /// Of this run's folder, where imported pictures wait too until they are saved.
    pub path: PathBuf,
    /// The job has it while there is one.
    folder: Option<RecoveryFolder>,
    job: Option<Job<(RecoveryFolder, Result<(), FileError>)>>,
    due: Option<Due>,
}

/// What has yet to reach the disk.
struct Due {
    file: Option<PathBuf>,
    /// Without one, the copy that was kept is no longer needed.
    unsaved: Option<Draft>,
    /// To be thrown away once this run has a copy of its own.
    recovered: Option<Recovered>,
}

impl Backup {
    pub fn new(home: &Path) -> Self {
        let folder = RecoveryFolder::new(home);
        Backup { path: folder.folder.clone(), folder: Some(folder), job: None, due: None }
    }

    /// Says what would be lost in a crash, and which file it belongs in.
    pub fn note(&mut self, file: Option<PathBuf>, unsaved: Option<Draft>) {
        self.due = Some(Due { file, unsaved, recovered: self.due.take().and_then(|due| due.recovered) });
    }

    /// Call it just after the recovered draft has been noted.
    pub fn take_over(&mut self, recovered: Recovered) {
        if let Some(due) = &mut self.due {
            due.recovered = Some(recovered);
        }
    }

    /// Call it every frame. The error is that of the copy before.
    pub fn write_if_due(&mut self, wake: impl Fn() + Send + 'static) -> Result<(), FileError> {
        let (folder, result) = self.job.take_if(|job| job.has_ended()).and_then(Job::finish).unzip();
        self.folder = self.folder.take().or(folder);
        if let Some(mut folder) = self.folder.take_if(|_| self.due.is_some()) {
            let due = self.due.take();
            self.job = Some(Job::start(wake, move |reporter| {
                let result = write(due, &mut folder);
                reporter.pause(INTERVAL);
                (folder, result)
            }));
        }
        result.unwrap_or(Ok(()))
    }
}

fn write(due: Option<Due>, folder: &mut RecoveryFolder) -> Result<(), FileError> {
    let Some(Due { file, unsaved, recovered }) = due else { return Ok(()) };
    match unsaved {
        Some(draft) => folder.keep(&draft, file.as_deref())?,
        None => folder.forget()?,
    }
    recovered.map_or(Ok(()), |recovered| recovered.discard())
}

/// It writes what is due, in a panic too.
impl Drop for Backup {
    fn drop(&mut self) {
        let returned = self.job.take().inspect(Job::cancel).and_then(Job::finish).map(|(folder, _)| folder);
        if let Some(mut folder) = self.folder.take().or(returned)
            && let Err(error) = write(self.due.take(), &mut folder).and_then(|()| folder.close())
        {
            bevy::log::error!("{error}");
        }
    }
}
