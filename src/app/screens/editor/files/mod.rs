//! The files that a draft comes from and goes to, and the fights that test it.

mod align;
pub mod backup;
mod dialogs;
pub mod document;
mod export;
mod menu;
pub mod recent;
pub mod recovery;
mod requests;
mod state;
mod watch;

use std::path::PathBuf;

use serde_json::{Value, json};

use super::state::Editor;
use crate::app::screens::prelude::*;
use crate::content::{Draft, printable};
use backup::Backup;
use document::{Document, Opened};
pub use menu::{file_menu, play_button};
use recent::Recent;
use recovery::Recovered;
pub use state::Files;
use state::{Request, home};

pub fn plugin(app: &mut App) {
    probe::report_as(app, "files", report);
    let editing = in_state(Screen::Edit);
    let floating = (dialogs::banner, align::show, dialogs::browser, dialogs::show).chain();
    let dialogs = (floating.run_if(editing.clone()), dialogs::offer_recovery).in_set(Layer::Floating);
    app.add_systems(Startup, set_up)
        .add_systems(Update, (requests::listen, requests::run.run_if(editing.clone())).chain().in_set(Phase::Act))
        .add_systems(Update, align::compose.in_set(Phase::Compose).run_if(editing))
        .add_systems(Update, back_up.after(Phase::Act))
        .add_systems(OnEnter(Screen::Edit), come_back)
        .add_systems(EguiPrimaryContextPass, dialogs);
}

/// The level that the editor is to open on, with its file if it has one.
#[derive(Resource)]
pub struct EditorLevel(pub Draft, pub Option<PathBuf>);

fn set_up(mut commands: Commands, level: Option<Res<EditorLevel>>) {
    let home = home();
    let adopt = level.map(|it| Request::Adopt(Box::new(Opened::of(it.0.clone(), it.1.clone()))));
    commands.remove_resource::<EditorLevel>();
    commands.insert_resource(Files {
        requests: adopt.into_iter().collect(),

        recent: Recent::read(&home),
        recoverable: Recovered::find(&home),
        backup: Backup::new(&home),
        ..default()
    });
}

/// On every screen, since the editor may be left just after a change.
fn back_up(mut files: ResMut<Files>, mut editor: ResMut<Editor>, mut wake: ResMut<Wake>) {
    if let Err(error) = files.backup.write_if_due(wake.waker()) {
        editor.notice = printable(&format!("No copy is kept against a crash. {error}"));
        wake.keep();
    }
}

/// The file as the probe reports it.
fn report(files: Res<Files>) -> Value {
    let Document { file, is_changed, broken, .. } = &files.document;
    json!({
        "file": file.as_ref().map(|file| file.to_string_lossy()),
        "changed": is_changed,
        "broken": broken,
        "busy": files.is_busy(),
    })
}

/// A test fight that was loaded before the editor had anything open brings its draft along.
fn come_back(files: Option<ResMut<Files>>, setup: Option<Res<Setup>>, mut view: ResMut<View>) {
    let Some(mut files) = files else { return };
    if let Some(left) = files.view.take() {
        *view = left;
    }
    let is_free = files.document.is_blank() && files.requests.is_empty();
    if let Some(draft) = setup.filter(|setup| setup.is_test && is_free).and_then(|setup| setup.draft.clone()) {
        files.ask(Request::Adopt(Box::new(Opened::of(draft, None))));
    }
}
