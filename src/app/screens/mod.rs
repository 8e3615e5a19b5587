//! A folder for each screen, and for each dialog that can lie over any. Only this file knows them all.

mod bestiary;
mod editor;
mod expedition;
mod lab;
mod menu;
mod play;
mod prelude;
mod saves;
mod settings;
mod simulate;

use bevy::prelude::*;

pub use editor::EditorLevel;
pub use lab::LabLevel;
pub use play::Order;

pub fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, menu::plugin, play::plugin, lab::plugin, editor::plugin));
    app.add_plugins((simulate::plugin, bestiary::plugin, expedition::plugin, saves::plugin));
}
