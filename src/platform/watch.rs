//! Hears from the system when files change, so that nothing has to look again and again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

pub struct Watcher {
    system: RecommendedWatcher,
    changed: Arc<Mutex<Vec<PathBuf>>>,
}

impl Watcher {
    /// `wake` is called, from anywhere, when a path that `is_wanted` comes, goes or changes.
    pub fn new(
        is_wanted: impl Fn(&Path) -> bool + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> notify::Result<Self> {
        let changed = Arc::<Mutex<Vec<PathBuf>>>::default();
        let shared = changed.clone();
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            for path in paths.filter(|path| is_wanted(path)) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).push(path);
                wake();
            }
        })?;
        Ok(Watcher { system, changed })
    }

    /// It watches the folder, since a save may put a new file in the old one's place; and that of a link's target too.
    pub fn of_file(file: &Path, wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let files = [file.to_owned(), std::fs::canonicalize(file).unwrap_or_else(|_| file.to_owned())];
        let wanted = files.clone();
        let mut watcher = Watcher::new(move |path| wanted.iter().any(|it| it.file_name() == path.file_name()), wake)?;
        files.iter().filter_map(|file| file.parent()).try_for_each(|folder| watcher.watch(folder))?;
        Ok(watcher)
    }

    /// What is in the folder itself, and not in the folders within it.
    pub fn watch(&mut self, folder: &Path) -> notify::Result<()> {
        self.system.watch(folder, RecursiveMode::NonRecursive)
    }

    pub fn take_changes(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.changed.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
