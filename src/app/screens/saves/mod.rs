//! Saving and loading in the window: by hand, by itself, from a list, and from the menu's Continue.

mod autosave;
mod list;
mod notice;
mod requests;
mod store;

use serde_json::{Value, json};

use crate::app::screens::prelude::*;
use list::Dialog;
use notice::Notice;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "saves", report);
    app.init_resource::<autosave::Autosave>()
        .init_resource::<Notice>()
        .init_resource::<Dialog>()
        // A load must come just before the change of screen, so that no frame sees half of one game and half of another.
        .add_systems(PreUpdate, requests::handle_requests)
        .add_systems(Update, (list::read_keys, autosave::keep_up).after(Phase::Act))
        .add_systems(OnExit(Screen::Play), autosave::finish)
        .add_systems(Last, autosave::finish.run_if(on_message::<AppExit>))
        .add_systems(EguiPrimaryContextPass, (list::show, notice::show).chain().in_set(Layer::Floating));
}

/// As the probe reports them.
fn report(notice: Res<Notice>) -> Value {
    json!({ "notice": notice.text() })
}
