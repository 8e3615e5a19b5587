//! Hears what is asked about the draft's file, and does it.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::window::{FileDragAndDrop, WindowCloseRequested};
use bevy_egui::EguiInput;

use super::document::{self, Document, Opened};
use super::state::{BrowseFor, Dialog, Done, Files, Replacement, Request};
use super::{dialogs, export};
use crate::app::board::Scenery;
use crate::app::screens::editor::state::Editor;
use crate::app::screens::prelude::*;
use crate::content::{Draft, printable};
use crate::grid::Map;
use crate::platform::files;

/// A dropped file, and closing the window with unsaved changes, both lead to the editor from any screen.
pub fn listen(
    mut files: ResMut<Files>,
    controls: Controls,
    (mut drops, mut closings): (MessageReader<FileDragAndDrop>, MessageReader<WindowCloseRequested>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut typing: Single<&mut EguiInput>,
    mut exit: MessageWriter<AppExit>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Replacement::Open(path_buf.clone())),
        _ => None,
    });
    let mut replacement = dropped.last().filter(|_| !files.is_busy());
    if closings.read().count() > 0 {
        if files.document.is_changed {
            (replacement, files.browser) = (Some(Replacement::Quit), None);
        } else {
            exit.write(AppExit::Success);
        }
    }
    if let Some(replacement) = replacement {
        files.ask(Request::Leave(replacement));
        if **screen != Screen::Edit {
            next.set(Screen::Edit);
        }
    }
    if **screen == Screen::Edit && !files.is_busy() {
        controls.get_just_pressed().into_iter().for_each(|control| files.press(control));
        if files.dialog.is_some() || !files.requests.is_empty() {
            // When Ctrl comes up within the same frame, bevy_egui takes the shortcut's letter for typing.
            typing.events.retain(|event| !matches!(event, egui::Event::Text(_)));
        }
    }
}

/// All that a request may touch.
#[derive(SystemParam)]
pub struct Handler<'w, 's> {
    files: ResMut<'w, Files>,
    editor: ResMut<'w, Editor>,
    view: ResMut<'w, View>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
    fight: (Option<Res<'w, Setup>>, Option<Res<'w, Session>>),
    settings: Res<'w, Settings>,
    scenery: Res<'w, Scenery>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn run(mut handler: Handler, mut wake: ResMut<Wake>) {
    if handler.files.document.is_blank() {
        handler.files.document = Document::of(&Opened::of(handler.editor.draft().clone(), None));
    }
    handler.take_note();
    if handler.files.job.is_some() {
        wake.keep();
    }
    if let Some((_, job)) = handler.files.job.take_if(|(_, job)| job.has_ended()) {
        handler.finish(job.poll().unwrap_or_else(|| Err("It broke off.".into())));
    }
    if !handler.files.is_busy() && handler.files.watch.has_changed(&wake) {
        handler.read_again();
        wake.keep();
    }
    while let Some(request) = handler.files.requests.pop_front() {
        wake.keep();
        if handler.run(request).is_break() {
            return;
        }
        handler.take_note();
    }
    let Files { watch, document, .. } = &mut *handler.files;
    watch.follow(document.file.as_deref(), &wake);
}

impl Handler<'_, '_> {
    /// Keeps the document and the backup abreast of the editor.
    fn take_note(&mut self) {
        let (Files { document, backup, .. }, draft) = (&mut *self.files, self.editor.draft());
        if document.look_at(draft) {
            backup.note(document.file.clone(), document.is_changed.then(|| document.as_typed(draft)));
        }
    }

    /// Breaks when the program is to end.
    fn run(&mut self, request: Request) -> ControlFlow<()> {
        match request {
            Request::Leave(replacement) if self.files.document.is_changed => {
                self.files.dialog = Some(Dialog::Unsaved(replacement));
            }
            Request::Leave(replacement) | Request::Discard(replacement) => return self.replace_draft(replacement),
            Request::Adopt(opened) => self.adopt(*opened),
            Request::Browse(purpose) => {
                self.files.browser = Some((dialogs::browse(&self.files, self.editor.draft(), purpose), purpose));
            }
            Request::Picked(purpose, path) => self.take_up(purpose, path),
            Request::Save => self.save(),
            Request::SaveTo(file) => self.save_to(&file),
            Request::Reload(draft) => {
                self.editor.edit(|old| *old = *draft);
                self.editor.notice = "The file changed, and has been read again. Undo takes that back.".into();
            }
            Request::Play => self.play(),
        }
        ControlFlow::Continue(())
    }

    /// Goes back to the fight in progress, unless the draft has changed since it began.
    fn play(&mut self) {
        let encounter = self.editor.draft().encounter(&self.editor.library).map_err(|mistakes| mistakes.render(false));
        let encounter = encounter.and_then(|encounter| {
            if encounter.has_two_sides() { Ok(encounter) } else { Err("A fight needs creatures on two sides.".into()) }
        });
        match encounter {
            Ok(encounter) => {
                self.files.view = Some(self.view.clone());
                let (draft, (setup, session)) = (Some(self.editor.draft().clone()), &self.fight);
                let is_same =
                    setup.as_ref().is_some_and(|it| it.is_test && it.draft == draft && it.encounter == encounter);
                if !is_same || session.as_ref().is_none_or(|session| session.outcome().is_some()) {
                    let plain = Setup::new(encounter, None).against(self.settings.opponent);
                    self.commands.insert_resource(Setup { is_test: true, draft, ..plain });
                }
                self.screen.set(Screen::Play);
            }
            Err(problem) => self.files.dialog = Some(Dialog::Problem("It cannot be played yet", problem)),
        }
    }

    fn replace_draft(&mut self, replacement: Replacement) -> ControlFlow<()> {
        let scratch = self.files.backup.path.clone();
        match replacement {
            Replacement::New(columns, rows) => {
                self.adopt(Opened::of(Draft::new("New encounter", Map::new(columns, rows)), None));
            }
            Replacement::Open(path) => {
                self.files.start("Opening", move || Opened::read(&path, &scratch).map(Box::new).map(Done::Opened));
            }
            Replacement::Recover(recovered) => match recovered.open(&scratch) {
                Ok(opened) => {
                    self.adopt(opened);
                    self.take_note();
                    self.files.backup.take_over(recovered);
                }
                Err(problem) => self.files.dialog = Some(Dialog::Problem("It could not be recovered", problem)),
            },
            Replacement::Quit => {
                self.files.document = Document::default();
                self.files.backup.note(None, None);
                self.exit.write(AppExit::Success);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn adopt(&mut self, opened: Opened) {
        self.files.document = Document::of(&opened);
        self.editor.load(opened.draft);
        self.view.fit();
        (self.files.aligning, self.files.tried) = (opened.is_unaligned, None);
        if !opened.report.is_empty() {
            self.files.dialog = Some(Dialog::Report("Imported", opened.report));
        }
        self.remember();
    }

    fn remember(&mut self) {
        let Files { document, recent, .. } = &mut *self.files;
        if let Some(Err(error)) = document.file.as_ref().map(|file| recent.add(file)) {
            self.editor.notice = printable(&error.to_string());
        }
    }

    fn take_up(&mut self, purpose: BrowseFor, path: PathBuf) {
        let scratch = self.files.backup.path.clone();
        match purpose {
            BrowseFor::Open | BrowseFor::Import => self.files.ask(Request::Leave(Replacement::Open(path))),
            BrowseFor::Picture => {
                self.files.start("Opening", move || document::read_picture(&path, &scratch).map(Done::Picture));
            }
            BrowseFor::SaveAs if document::is_ron(&path) => self.save_to(&path),
            BrowseFor::SaveAs => {
                // The browser has asked about the name as it was typed, but not about this one.
                let file = path.with_added_extension("ron");
                match files::exists(&file) {
                    true => self.files.dialog = Some(Dialog::Overwrite(file)),
                    false => self.save_to(&file),
                }
            }
            BrowseFor::Export => match export::prepare(&self.editor, &self.scenery, self.files.export, path) {
                Ok(work) => self.files.start("Exporting", move || work().map(Done::Exported)),
                Err(problem) => self.finish(Err(problem)),
            },
        }
    }

    fn finish(&mut self, done: Result<Done, String>) {
        match done {
            Ok(Done::Opened(opened)) => self.files.ask(Request::Adopt(opened)),
            Ok(Done::Picture(background)) => self.editor.edit(|draft| draft.background = Some(background)),
            Ok(Done::Exported(report)) => self.files.dialog = Some(Dialog::Report("Exported", report)),
            Err(problem) => self.files.dialog = Some(Dialog::Problem("That did not work", problem)),
        }
    }

    /// With no changes of our own the file wins. Otherwise the user says which does.
    fn read_again(&mut self) {
        let had_changes = self.files.document.is_changed;
        match self.files.document.read_again().filter(|draft| draft != self.editor.draft()).map(Box::new) {
            Some(draft) if had_changes => self.files.dialog = Some(Dialog::Changed(draft)),
            Some(draft) => self.files.ask(Request::Reload(draft)),
            None => {}
        }
    }

    fn save(&mut self) {
        // The watcher may not have noticed yet.
        self.read_again();
        let files = &mut *self.files;
        match files.document.file.clone() {
            _ if files.dialog.is_some() || !files.requests.is_empty() => files.after_saving = None,
            Some(file) if files.document.broken.is_some() => files.dialog = Some(Dialog::Overwrite(file)),
            Some(file) => self.save_to(&file),
            None => files.ask(Request::Browse(BrowseFor::SaveAs)),
        }
    }

    fn save_to(&mut self, file: &Path) {
        let (mut draft, then) = (self.editor.draft().clone(), self.files.after_saving.take());
        let brought = document::bring_picture(&mut draft, file).and(document::bring_tokens(&draft, file));
        if let Err(problem) = self.files.document.save(&draft, file) {
            self.files.dialog = Some(Dialog::Problem("It was not saved", problem));
            return;
        }
        if draft != *self.editor.draft() {
            self.editor.edit(|old| old.background = draft.background);
        }
        self.editor.edit(|old| old.set_file(Some(file)));
        self.editor.notice = format!("Saved {}", printable(&file.to_string_lossy()));
        self.remember();
        match brought {
            Ok(()) => self.files.requests.extend(then.map(Request::Discard)),
            Err(problem) => self.files.dialog = Some(Dialog::Problem("It was saved without its picture", problem)),
        }
    }
}
