//! Notices when a file comes, goes or changes in the user's folder, and sleeps otherwise.

use std::path::{Path, PathBuf};

use super::prelude::*;
use crate::platform::files;
use crate::platform::watch::Watcher;

const CONTENT: &str = "content";
const FOLDERS: [&str; 3] = [CONTENT, "levels", "expeditions"];

/// Any of those folders has changed.
#[derive(Message)]
pub struct FilesChanged;

/// The `content` folder has, so that any creature may be different.
#[derive(Message)]
pub struct KindsChanged;

#[derive(Resource)]
struct Watch {
    home: PathBuf,
    watcher: Watcher,
}

pub fn plugin(app: &mut App) {
    app.add_message::<FilesChanged>().add_message::<KindsChanged>();
    match Watch::start(app.world().resource::<Wake>()) {
        Ok(watch) => _ = app.insert_resource(watch).add_systems(PreUpdate, tell),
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
        let home = files::user_folder().ok_or("there is none")?;
        let mut watch = Watch { watcher: Watcher::new(|path| folder_of(path).is_some(), wake.waker())?, home };
        files::make_folder(&watch.home)?;
        watch.watcher.watch(&watch.home)?;
        watch.watch_folders();
        Ok(watch)
    }

    /// One that is not there yet is tried again when it is made, which shows in its parent.
    fn watch_folders(&mut self) {
        for folder in FOLDERS {
            self.watcher.watch(&self.home.join(folder)).unwrap_or_default();
        }
    }
}

fn tell(
    mut watch: ResMut<Watch>,
    mut any: MessageWriter<FilesChanged>,
    mut kinds: MessageWriter<KindsChanged>,
    mut wake: ResMut<Wake>,
) {
    let changed = watch.watcher.take_changes();
    if !changed.is_empty() {
        watch.watch_folders();
        any.write(FilesChanged);
        kinds.write_batch(changed.iter().any(|path| folder_of(path) == Some(CONTENT)).then_some(KindsChanged));
        wake.keep();
    }
}
