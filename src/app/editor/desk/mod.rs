//! The editor's desk: the files that a draft comes from and goes to, and the fights that test it.

mod align;
mod clerk;
mod dialogs;
mod document;
mod errands;
mod export;
mod menu;
mod recent;
mod rescue;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::EguiPrimaryContextPass;
use egui_file_dialog::FileDialog;
use serde_json::{Value, json};

use crate::app::board::View;
use crate::app::wake::Wake;
use crate::app::{Layer, Phase, Screen};
use crate::content::{Background, Draft};
use crate::platform::files;
use clerk::Clerk;
use document::{Document, Opened};
pub use menu::{file_menu, play_button};
use recent::Recent;
use rescue::Rescue;

pub fn plugin(app: &mut App) {
    let editing = in_state(Screen::Edit);
    let floating = (dialogs::banner, align::show, dialogs::browser, dialogs::show).chain();
    app.add_systems(Startup, set_up)
        .add_systems(Update, (errands::listen, errands::run.run_if(editing.clone())).chain().in_set(Phase::Act))
        .add_systems(Update, align::compose.in_set(Phase::Compose).run_if(editing.clone()))
        .add_systems(OnEnter(Screen::Edit), trial::come_back)
        .add_systems(EguiPrimaryContextPass, (floating.run_if(editing), dialogs::offer_rescue).in_set(Layer::Floating));
}

/// The level that the editor is to open on, with its file if it has one.
#[derive(Resource)]
pub struct Commission(pub Draft, pub Option<PathBuf>);

#[derive(Resource)]
pub struct Desk {
    document: Document,
    errands: VecDeque<Errand>,
    dialog: Option<Dialog>,
    browser: Option<(FileDialog, Browsing)>,
    /// Work off the render thread, with what to call it.
    job: Option<(&'static str, Task<Result<Done, String>>)>,
    /// What to do once the draft is saved.
    after_saving: Option<Departure>,
    recent: Recent,
    clerk: Clerk,
    /// Unsaved drafts that earlier runs left.
    rescues: Vec<Rescue>,
    aligning: bool,
    /// The background, while one of its numbers is being dragged.
    tried: Option<Background>,
    export: export::Choices,
    /// How the map lay in the window when a test fight began.
    view: Option<View>,
}

/// Something that a button, a key or the system has asked for.
enum Errand {
    /// Asks first, if there are unsaved changes.
    Leave(Departure),
    Discard(Departure),
    Adopt(Box<Opened>),
    Browse(Browsing),
    Picked(Browsing, PathBuf),
    Save,
    SaveTo(PathBuf),
    Reload(Box<Draft>),
    Play,
}

/// What puts an end to the draft in hand.
#[derive(Clone)]
enum Departure {
    New(i16, i16),
    Open(PathBuf),
    Recover(Rescue),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Browsing {
    Open,
    Import,
    SaveAs,
    Picture,
    Export,
}

enum Dialog {
    Size(i16, i16),
    Unsaved(Departure),
    /// What the file now says.
    Changed(Box<Draft>),
    /// Saving would replace a file that someone is halfway through changing.
    Overwrite(PathBuf),
    Export,
    Report(&'static str, Vec<String>),
    Problem(&'static str, String),
}

enum Done {
    Opened(Box<Opened>),
    Picture(Background),
    Exported(Vec<String>),
}

/// The user's own folder.
fn home() -> PathBuf {
    files::user_folder().unwrap_or_else(|| std::env::temp_dir().join("fivefoot"))
}

fn set_up(mut commands: Commands, commission: Option<Res<Commission>>, wake: Res<Wake>) {
    let (home, bell) = (home(), wake.bell());
    let adopt = commission.map(|it| Errand::Adopt(Box::new(Opened::of(it.0.clone(), it.1.clone()))));
    commands.remove_resource::<Commission>();
    commands.insert_resource(Desk {
        document: Document::default(),
        errands: adopt.into_iter().collect(),
        dialog: None,
        browser: None,
        job: None,
        after_saving: None,
        recent: Recent::read(&home),
        rescues: Rescue::find(&home),
        clerk: Clerk::start(&home, move || bell.ring()),
        aligning: false,
        tried: None,
        export: default(),
        view: None,
    });
}

impl Desk {
    fn ask(&mut self, errand: Errand) {
        self.errands.push_back(errand);
    }

    /// Whether it waits for an answer or a job, so that nothing else should be started.
    fn is_busy(&self) -> bool {
        self.dialog.is_some() || self.browser.is_some() || self.job.is_some()
    }
}

/// The desk as the probe reports it.
pub fn report(desk: Res<Desk>) -> Value {
    let Document { file, is_changed, broken, .. } = &desk.document;
    json!({
        "file": file.as_ref().map(|file| file.to_string_lossy()),
        "changed": is_changed,
        "broken": broken,
        "busy": desk.is_busy(),
    })
}
