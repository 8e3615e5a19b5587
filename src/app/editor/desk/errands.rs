//! Hears what is asked of the desk, and does it.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::tasks::futures::check_ready;
use bevy::window::{FileDragAndDrop, WindowCloseRequested};
use bevy_egui::{EguiInput, egui};

use super::document::{self, Document, Opened};
use super::{Browsing, Departure, Desk, Dialog, Done, Errand, dialogs, export, trial};
use crate::app::Screen;
use crate::app::board::{Scenery, View};
use crate::app::editor::Editor;
use crate::app::input::{Control, Controls};
use crate::app::play::{Session, Settings, Setup};
use crate::app::wake::Wake;
use crate::content::{Draft, printable};
use crate::grid::Map;
use crate::platform::files;

/// A dropped file, and closing the window with unsaved changes, both lead to the editor from any screen.
pub fn listen(
    mut desk: ResMut<Desk>,
    controls: Controls,
    (mut drops, mut closings): (MessageReader<FileDragAndDrop>, MessageReader<WindowCloseRequested>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut typing: Single<&mut EguiInput>,
    mut exit: MessageWriter<AppExit>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Departure::Open(path_buf.clone())),
        _ => None,
    });
    let mut departure = dropped.last().filter(|_| !desk.is_busy());
    if closings.read().count() > 0 {
        if desk.document.is_changed {
            (departure, desk.browser) = (Some(Departure::Quit), None);
        } else {
            exit.write(AppExit::Success);
        }
    }
    if let Some(departure) = departure {
        desk.ask(Errand::Leave(departure));
        if **screen != Screen::Edit {
            next.set(Screen::Edit);
        }
    }
    if **screen == Screen::Edit && !desk.is_busy() {
        controls.get_just_pressed().into_iter().for_each(|control| desk.press(control));
        if desk.dialog.is_some() || !desk.errands.is_empty() {
            // When Ctrl comes up within the same frame, bevy_egui takes the shortcut's letter for typing.
            typing.events.retain(|event| !matches!(event, egui::Event::Text(_)));
        }
    }
}

impl Desk {
    /// Does what a key or its button is for.
    pub(super) fn press(&mut self, control: Control) {
        match control {
            Control::New => self.dialog = Some(Dialog::Size(24, 16)),
            Control::Open => self.ask(Errand::Browse(Browsing::Open)),
            Control::Save => self.ask(Errand::Save),
            Control::SaveAs => self.ask(Errand::Browse(Browsing::SaveAs)),
            Control::Test => self.ask(Errand::Play),
            _ => {}
        }
    }

    fn start(&mut self, title: &'static str, work: impl FnOnce() -> Result<Done, String> + Send + 'static) {
        self.job = Some((title, IoTaskPool::get().spawn(async move { work() })));
    }
}

/// All that an errand may touch.
#[derive(SystemParam)]
pub struct Office<'w, 's> {
    pub(super) desk: ResMut<'w, Desk>,
    pub(super) editor: ResMut<'w, Editor>,
    pub(super) view: ResMut<'w, View>,
    pub(super) screen: ResMut<'w, NextState<Screen>>,
    pub(super) commands: Commands<'w, 's>,
    pub(super) fight: (Option<Res<'w, Setup>>, Option<Res<'w, Session>>),
    pub(super) settings: Res<'w, Settings>,
    scenery: Res<'w, Scenery>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn run(mut office: Office, mut wake: ResMut<Wake>) {
    if office.desk.document.is_blank() {
        office.desk.document = Document::of(&Opened::of(office.editor.draft().clone(), None));
    }
    office.take_note();
    if let Some((_, task)) = &mut office.desk.job {
        wake.keep();
        if let Some(done) = check_ready(task) {
            office.desk.job = None;
            office.finish(done);
        }
    }
    if !office.desk.is_busy() && office.desk.clerk.is_file_touched() {
        office.read_again();
        wake.keep();
    }
    while let Some(errand) = office.desk.errands.pop_front() {
        wake.keep();
        if office.run(errand).is_break() {
            return;
        }
        office.take_note();
    }
    if let Some(problem) = office.desk.clerk.problem() {
        office.editor.notice = printable(&problem);
        wake.keep();
    }
}

impl Office<'_, '_> {
    /// Keeps the desk and the clerk abreast of the editor.
    fn take_note(&mut self) {
        let (Desk { document, clerk, .. }, draft) = (&mut *self.desk, self.editor.draft());
        if document.look_at(draft) {
            clerk.mind(document.file.clone(), document.is_changed.then(|| document.as_typed(draft)));
        }
    }

    /// Breaks when the program is to end.
    fn run(&mut self, errand: Errand) -> ControlFlow<()> {
        match errand {
            Errand::Leave(departure) if self.desk.document.is_changed => {
                self.desk.dialog = Some(Dialog::Unsaved(departure));
            }
            Errand::Leave(departure) | Errand::Discard(departure) => return self.depart(departure),
            Errand::Adopt(opened) => self.adopt(*opened),
            Errand::Browse(browsing) => {
                self.desk.browser = Some((dialogs::browse(&self.desk, self.editor.draft(), browsing), browsing));
            }
            Errand::Picked(browsing, path) => self.take_up(browsing, path),
            Errand::Save => self.save(),
            Errand::SaveTo(file) => self.save_to(&file),
            Errand::Reload(draft) => {
                self.editor.edit(|old| *old = *draft);
                self.editor.notice = "The file changed, and has been read again. Undo takes that back.".into();
            }
            Errand::Play => trial::begin(self),
        }
        ControlFlow::Continue(())
    }

    fn depart(&mut self, departure: Departure) -> ControlFlow<()> {
        let drawer = self.desk.clerk.drawer.clone();
        match departure {
            Departure::New(columns, rows) => {
                self.adopt(Opened::of(Draft::new("New encounter", Map::new(columns, rows)), None));
            }
            Departure::Open(path) => {
                self.desk.start("Opening", move || Opened::read(&path, &drawer).map(Box::new).map(Done::Opened));
            }
            Departure::Recover(rescue) => match rescue.open(&drawer) {
                Ok(opened) => {
                    self.adopt(opened);
                    self.take_note();
                    self.desk.clerk.take_over(rescue);
                }
                Err(problem) => self.desk.dialog = Some(Dialog::Problem("It could not be recovered", problem)),
            },
            Departure::Quit => {
                self.desk.document = Document::default();
                self.desk.clerk.mind(None, None);
                self.exit.write(AppExit::Success);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn adopt(&mut self, opened: Opened) {
        self.desk.document = Document::of(&opened);
        self.editor.load(opened.draft);
        self.view.fit();
        (self.desk.aligning, self.desk.tried) = (opened.is_unaligned, None);
        if !opened.report.is_empty() {
            self.desk.dialog = Some(Dialog::Report("Imported", opened.report));
        }
        self.remember();
    }

    fn remember(&mut self) {
        let Desk { document, recent, .. } = &mut *self.desk;
        if let Some(Err(error)) = document.file.as_ref().map(|file| recent.add(file)) {
            self.editor.notice = printable(&error.to_string());
        }
    }

    fn take_up(&mut self, browsing: Browsing, path: PathBuf) {
        let drawer = self.desk.clerk.drawer.clone();
        match browsing {
            Browsing::Open | Browsing::Import => self.desk.ask(Errand::Leave(Departure::Open(path))),
            Browsing::Picture => {
                self.desk.start("Opening", move || document::read_picture(&path, &drawer).map(Done::Picture));
            }
            Browsing::SaveAs if document::is_ron(&path) => self.save_to(&path),
            Browsing::SaveAs => {
                // The browser has asked about the name as it was typed, but not about this one.
                let file = path.with_added_extension("ron");
                match files::exists(&file) {
                    true => self.desk.dialog = Some(Dialog::Overwrite(file)),
                    false => self.save_to(&file),
                }
            }
            Browsing::Export => match export::prepare(&self.editor, &self.scenery, self.desk.export, path) {
                Ok(work) => self.desk.start("Exporting", move || work().map(Done::Exported)),
                Err(problem) => self.finish(Err(problem)),
            },
        }
    }

    fn finish(&mut self, done: Result<Done, String>) {
        match done {
            Ok(Done::Opened(opened)) => self.desk.ask(Errand::Adopt(opened)),
            Ok(Done::Picture(background)) => self.editor.edit(|draft| draft.background = Some(background)),
            Ok(Done::Exported(report)) => self.desk.dialog = Some(Dialog::Report("Exported", report)),
            Err(problem) => self.desk.dialog = Some(Dialog::Problem("That did not work", problem)),
        }
    }

    /// With no changes of our own the file wins. Otherwise the user says which does.
    fn read_again(&mut self) {
        let had_changes = self.desk.document.is_changed;
        match self.desk.document.read_again().filter(|draft| draft != self.editor.draft()).map(Box::new) {
            Some(draft) if had_changes => self.desk.dialog = Some(Dialog::Changed(draft)),
            Some(draft) => self.desk.ask(Errand::Reload(draft)),
            None => {}
        }
    }

    fn save(&mut self) {
        // The clerk may not have noticed yet.
        self.read_again();
        let desk = &mut *self.desk;
        match desk.document.file.clone() {
            _ if desk.dialog.is_some() || !desk.errands.is_empty() => desk.after_saving = None,
            Some(file) if desk.document.broken.is_some() => desk.dialog = Some(Dialog::Overwrite(file)),
            Some(file) => self.save_to(&file),
            None => desk.ask(Errand::Browse(Browsing::SaveAs)),
        }
    }

    fn save_to(&mut self, file: &Path) {
        let (mut draft, then) = (self.editor.draft().clone(), self.desk.after_saving.take());
        let brought = document::bring_picture(&mut draft, file);
        if let Err(problem) = self.desk.document.save(&draft, file) {
            self.desk.dialog = Some(Dialog::Problem("It was not saved", problem));
            return;
        }
        if draft != *self.editor.draft() {
            self.editor.edit(|old| old.background = draft.background);
        }
        self.editor.notice = format!("Saved {}", printable(&file.to_string_lossy()));
        self.remember();
        match brought {
            Ok(()) => self.desk.errands.extend(then.map(Errand::Discard)),
            Err(problem) => self.desk.dialog = Some(Dialog::Problem("It was saved without its picture", problem)),
        }
    }
}
