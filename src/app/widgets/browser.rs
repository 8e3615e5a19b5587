//! Asks for a file to read or to write.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Context, LayerId, Order};
use egui_file_dialog::{DialogState, FileDialog};

use crate::platform::files;

pub struct Browser(FileDialog);

impl Browser {
    pub fn open(title: &str, folder: &Path) -> Self {
        let mut dialog = dialog(title, folder);
        dialog.pick_file();
        Browser(dialog)
    }

    /// It asks before it gives a file that is already there.
    pub fn save(title: &str, suggested: &Path) -> Self {
        let name = suggested.file_name().unwrap_or_default().to_string_lossy();
        let mut dialog = dialog(title, &suggested.with_file_name("")).default_file_name(&name);
        dialog.save_file();
        Browser(dialog)
    }

    /// Once it has been answered: the file, unless it was cancelled.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<PathBuf>> {
        match self.0.update(ctx).state() {
            DialogState::Open => {
                // Its own backdrop stops clicks, but keys would still reach the fight.
                let layer = LayerId::new(Order::Middle, self.0.get_window_id());
                ctx.memory_mut(|memory| memory.set_modal_layer(layer));
                None
            }
            DialogState::Picked(path) => Some(Some(path.clone())),
            _ => Some(None),
        }
    }
}

fn dialog(title: &str, folder: &Path) -> FileDialog {
    // If it cannot be made, the browser says that it cannot be listed.
    files::make_folder(folder).unwrap_or_default();
    let dialog = FileDialog::new().title(title).initial_directory(folder.to_owned());
    dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).default_size([760.0, 460.0])
}
