//! Notices when a file comes, goes or changes in the user's folder, and sleeps otherwise.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::wake::Wake;
use crate::platform::files;

const CONTENT: &str = "content";
const FOLDERS: [&str; 3] = [CONTENT, "levels", "expeditions"];

/// Any of those folders has changed.
#[derive(Message)]
pub struct FilesChanged;

/// The `content` folder has, so that any creature may be different.
#[derive(Message)]
pub struct KindsChanged;

struct Watch {
    home: PathBuf,
    watcher: RecommendedWatcher,
    /// The folder of each.
    changes: Receiver<&'static str>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<FilesChanged>().add_message::<KindsChanged>();
    match Watch::start(app.world().resource::<Wake>()) {
        Ok(watch) => _ = app.insert_non_send(watch).add_systems(PreUpdate, tell),
        Err(error) => warn!("new files in your folder will not be noticed: {error}"),
    }
}

/// Which of the folders a path is, or is a RON file in.
fn folder_of(path: &Path) -> Option<&'static str> {
    let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
    let folder = if is_ron { path.parent()? } else { path };
    FOLDERS.into_iter().find(|name| folder.ends_with(name))
}

impl Watch {
    fn start(wake: &Wake) -> Result<Watch> {
        let (home, bell) = (files::user_folder().ok_or("there is none")?, wake.bell());
        let (sender, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            for folder in paths.filter_map(|path| folder_of(&path)) {
                sender.send(folder).unwrap_or_default();
                bell.ring();
            }
        })?;
        files::make_folder(&home)?;
        watcher.watch(&home, RecursiveMode::NonRecursive)?;
        watch_folders(&mut watcher, &home);
        Ok(Watch { home, watcher, changes })
    }
}

/// One that is not there yet is tried again when it is made, which shows in its parent.
fn watch_folders(watcher: &mut RecommendedWatcher, home: &Path) {
    for folder in FOLDERS {
        watcher.watch(&home.join(folder), RecursiveMode::NonRecursive).unwrap_or_default();
    }
}

fn tell(
    mut watch: NonSendMut<Watch>,
    mut any: MessageWriter<FilesChanged>,
    mut kinds: MessageWriter<KindsChanged>,
    mut wake: ResMut<Wake>,
) {
    let Watch { home, watcher, changes } = &mut *watch;
    let changed: Vec<_> = changes.try_iter().collect();
    if !changed.is_empty() {
        watch_folders(watcher, home);
        any.write(FilesChanged);
        kinds.write_batch(changed.contains(&CONTENT).then_some(KindsChanged));
        wake.keep();
    }
}
