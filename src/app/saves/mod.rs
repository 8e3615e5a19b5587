//! Saving and loading in the window: by hand, by itself, from a list, and from the menu's Continue.

mod autosave;
mod doorway;
mod list;
mod load;
mod notice;
mod store;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::{Value, json};

pub use doorway::Doorway;
pub use load::enter;

use super::{Layer, Phase, Screen};
use list::Dialog;
use notice::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<autosave::Scribe>()
        .init_resource::<Notice>()
        .init_resource::<Dialog>()
        .add_message::<Errand>()
        // A load must come just before the change of screen, so that no frame sees half of one game and half of another.
        .add_systems(PreUpdate, load::run_errands)
        .add_systems(Update, (list::read_orders, autosave::keep_up).after(Phase::Act))
        .add_systems(OnExit(Screen::Play), autosave::finish)
        .add_systems(Last, autosave::finish.run_if(on_message::<AppExit>))
        .add_systems(EguiPrimaryContextPass, (list::show, notice::show).chain().in_set(Layer::Floating));
}

#[derive(Message, Clone)]
pub enum Errand {
    /// To a new file in the user's folder, unless one is named.
    Save(Option<PathBuf>),
    Load(PathBuf),
    List,
}

/// As the probe reports them.
pub fn report(notice: Res<Notice>) -> Value {
    json!({ "notice": notice.text() })
}
