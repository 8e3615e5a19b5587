//! The draft's file, and what is being asked about it.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui_file_dialog::FileDialog;

use super::backup::Backup;
use super::document::{Document, Opened};
use super::export;
use super::recent::Recent;
use super::recovery::Recovered;
use super::watch::FileWatch;
use crate::app::screens::prelude::*;
use crate::content::{Background, Draft};
use crate::platform::files;
use crate::platform::job::Job;

#[derive(Resource, Default)]
pub struct Files {
    pub document: Document,
    pub requests: VecDeque<Request>,
    pub dialog: Option<Dialog>,
    pub browser: Option<(FileDialog, BrowseFor)>,
    /// Work off the render thread, with what to call it.
    pub job: Option<(&'static str, Job<Result<Done, String>>)>,
    /// What to do once the draft is saved.
    pub after_saving: Option<Replacement>,
    pub recent: Recent,
    pub backup: Backup,
    pub watch: FileWatch,
    /// Unsaved drafts that earlier runs left.
    pub recoverable: Vec<Recovered>,
    pub aligning: bool,
    /// The background, while one of its numbers is being dragged.
    pub tried: Option<Background>,
    pub export: export::Choices,
    /// How the map lay in the window when a test fight began.
    pub view: Option<View>,
}

/// Something that a button, a key or the system has asked for.
pub enum Request {
    /// Asks first, if there are unsaved changes.
    Leave(Replacement),
    Discard(Replacement),
    Adopt(Box<Opened>),
    Browse(BrowseFor),
    Picked(BrowseFor, PathBuf),
    Save,
    SaveTo(PathBuf),
    Reload(Box<Draft>),
    Play,
}

/// What puts an end to the draft in hand.
#[derive(Clone)]
pub enum Replacement {
    New(i16, i16),
    Open(PathBuf),
    Recover(Recovered),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BrowseFor {
    Open,
    Import,
    SaveAs,
    Picture,
    Export,
}

pub enum Dialog {
    Size(i16, i16),
    Unsaved(Replacement),
    /// What the file now says.
    Changed(Box<Draft>),
    /// Saving would replace a file that someone is halfway through changing.
    Overwrite(PathBuf),
    Export,
    Report(&'static str, Vec<String>),
    Problem(&'static str, String),
}

pub enum Done {
    Opened(Box<Opened>),
    Picture(Background),
    Exported(Vec<String>),
}

/// The user's own folder.
pub fn home() -> PathBuf {
    files::user_folder().unwrap_or_else(files::temporary_folder)
}

impl Files {
    pub fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Whether it waits for an answer or a job, so that nothing else should be started.
    pub fn is_busy(&self) -> bool {
        self.dialog.is_some() || self.browser.is_some() || self.job.is_some()
    }

    /// Does what a key or its button is for.
    pub fn press(&mut self, control: Control) {
        match control {
            Control::New => self.dialog = Some(Dialog::Size(24, 16)),
            Control::Open => self.ask(Request::Browse(BrowseFor::Open)),
            Control::Save => self.ask(Request::Save),
            Control::SaveAs => self.ask(Request::Browse(BrowseFor::SaveAs)),
            Control::Test => self.ask(Request::Play),
            _ => {}
        }
    }

    pub fn start(&mut self, title: &'static str, work: impl FnOnce() -> Result<Done, String> + Send + 'static) {
        self.job = Some((title, Job::start(|| {}, |_| work())));
    }

    /// The file's name, and whether it is saved.
    pub fn standing(&self) -> String {
        match (self.document.name(), self.document.is_changed) {
            (Some(name), true) => format!("Unsaved changes · {name}"),
            (Some(name), false) => format!("Saved · {name}"),
            (None, true) => "Not saved yet".into(),
            (None, false) => "No file yet".into(),
        }
    }
}
