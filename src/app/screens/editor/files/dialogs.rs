//! The questions and messages about files, and the file browser.

use std::path::Path;

use egui_file_dialog::{DialogState, FileDialog, Filter};

use super::export;
use super::state::{BrowseFor, Dialog, Files, Replacement, Request, home};
use crate::app::screens::editor::state::Editor;
use crate::app::screens::prelude::*;
use crate::content::{Draft, printable};
use crate::grid::MAX_SIDE;
use crate::platform::files;

const WIDTH: f32 = 440.0;
const PICTURES: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
const MAPS: [&str; 5] = ["dd2vtt", "uvtt", "df2vtt", "json", "tsv"];

/// Gives the label of the button that was pressed. Enter is the first, and Esc the last.
fn modal(ctx: &Context, title: &str, buttons: &[&'static str], body: impl FnOnce(&mut Ui)) -> Option<&'static str> {
    let shown = egui::Modal::new(Id::new(title)).frame(theme::plate().inner_margin(20)).show(ctx, |ui| {
        let is_typing = ui.memory(|memory| memory.focused().is_some());
        ui.set_width(WIDTH);
        ui.label(theme::title(title, 21.0));
        body(ui);
        ui.add_space(10.0);
        let keys = [(egui::Key::Enter, buttons.first()), (egui::Key::Escape, buttons.last())];
        let key = keys.into_iter().find(|(key, _)| !is_typing && ui.input(|input| input.key_pressed(*key)));
        let mut pressed = key.and_then(|(_, label)| label.copied());
        ui.allocate_ui_with_layout(vec2(ui.min_rect().width(), 34.0), Layout::right_to_left(Align::Center), |ui| {
            for (place, &label) in buttons.iter().enumerate().rev() {
                let button = match place {
                    0 => widgets::primary_button(ui, label, vec2(120.0, 34.0)),
                    _ => {
                        let button = ui.add_sized(vec2(120.0, 34.0), Button::new(label));
                        probe::note(ui, label, button)
                    }
                };
                pressed = pressed.or(button.clicked().then_some(label));
            }
        });
        pressed
    });
    shown.inner
}

fn say(text: String) -> impl FnOnce(&mut Ui) {
    |ui| drop(ui.label(text))
}

pub fn show(mut contexts: EguiContexts, mut files: ResMut<Files>, editor: Res<Editor>) {
    let (Ok(ctx), files) = (contexts.ctx_mut(), &mut *files) else { return };
    if let Some((title, _)) = files.job {
        modal(ctx, title, &[], |ui| drop(ui.spinner()));
        return;
    }
    let Some(mut dialog) = files.dialog.take() else { return };
    let name = files.document.name().unwrap_or_else(|| printable(&editor.draft().name));
    let pressed = match &mut dialog {
        Dialog::Size(columns, rows) => modal(ctx, "New encounter", &["Create", "Cancel"], |ui| size(ui, columns, rows)),
        Dialog::Unsaved(_) => {
            let text = format!("{name} has changes that are not saved.");
            modal(ctx, "Save the changes?", &["Save", "Discard", "Cancel"], say(text))
        }
        Dialog::Changed(_) => {
            let text =
                format!("Another program has changed {name}, and you have unsaved changes. Undo takes back a reload.");
            modal(ctx, "The file has changed", &["Reload", "Keep mine"], say(text))
        }
        Dialog::Overwrite(file) => {
            let text = format!("{} holds something else, which would be lost.", printable(&file.to_string_lossy()));
            modal(ctx, "Replace the file?", &["Replace", "Cancel"], say(text))
        }
        Dialog::Export => modal(ctx, "Export", &["Choose a file", "Cancel"], |ui| {
            export::choose(ui, &mut files.export, editor.draft())
        }),
        Dialog::Report(title, lines) => modal(ctx, title, &["Close"], |ui| {
            ScrollArea::vertical().max_height(380.0).show(ui, |ui| lines.iter().for_each(|it| drop(ui.label(it))));
        }),
        Dialog::Problem(title, problem) => modal(ctx, title, &["Close"], |ui| mistakes(ui, problem, 380.0)),
    };
    match (dialog, pressed) {
        (dialog, None) => files.dialog = Some(dialog),
        (Dialog::Size(columns, rows), Some("Create")) => files.ask(Request::Leave(Replacement::New(columns, rows))),
        (Dialog::Unsaved(replacement), Some("Discard")) => files.ask(Request::Discard(replacement)),
        (Dialog::Unsaved(replacement), Some("Save")) => {
            files.after_saving = Some(replacement);
            files.ask(Request::Save);
        }
        (Dialog::Changed(draft), Some("Reload")) => files.ask(Request::Reload(draft)),
        (Dialog::Overwrite(file), Some("Replace")) => files.ask(Request::SaveTo(file)),
        (Dialog::Export, Some("Choose a file")) => files.ask(Request::Browse(BrowseFor::Export)),
        (_, Some(_)) => files.after_saving = None,
    }
}

fn size(ui: &mut Ui, columns: &mut i16, rows: &mut i16) {
    ui.horizontal(|ui| {
        for (label, squares) in [("Columns", &mut *columns), ("Rows", &mut *rows)] {
            ui.label(label);
            probe::add(ui, label, egui::DragValue::new(squares).range(1..=MAX_SIDE).speed(0.2));
        }
    });
    ui.label(theme::dim(format!("{} by {} feet of level floor. It can be resized later.", *columns * 5, *rows * 5)));
}

/// Mistakes that point into a file need their columns kept. A plain sentence does not.
fn mistakes(ui: &mut Ui, problem: &str, height: f32) {
    if problem.trim().lines().count() == 1 {
        ui.colored_label(theme::DANGER, problem.trim());
        return;
    }
    ui.set_width(ui.available_width().max(620.0));
    ScrollArea::both().min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.add(Label::new(egui::RichText::new(problem.trim_end()).monospace().size(12.0)).extend());
    });
}

/// It stays over the board until the file is put right.
pub fn banner(mut contexts: EguiContexts, files: Res<Files>, view: Res<View>) {
    let (Ok(ctx), Some(problem)) = (contexts.ctx_mut(), &files.document.broken) else { return };
    let area = egui::Area::new("broken".into()).fade_in(false).pivot(Align2::CENTER_TOP);
    area.fixed_pos(view.frame.center_top() + vec2(0.0, 6.0)).show(ctx, |ui| {
        theme::plate().show(ui, |ui| {
            let title = theme::bold("The file now has a mistake, so this is the last good map", 14.0);
            let title = egui::CollapsingHeader::new(title.color(theme::DANGER)).default_open(true);
            title.show_unindented(ui, |ui| mistakes(ui, problem, 170.0));
        });
    });
}

pub fn offer_recovery(
    mut contexts: EguiContexts,
    mut files: ResMut<Files>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_free = matches!(**screen, Screen::Menu | Screen::Edit) && !files.is_busy();
    let (Ok(ctx), Some(recovered), true) = (contexts.ctx_mut(), files.recoverable.last().cloned(), is_free) else {
        return;
    };
    let text = format!("Fivefoot stopped before {} was saved.", recovered.title());
    match modal(ctx, "Recover your work?", &["Recover", "Discard", "Later"], say(text)) {
        None => {}
        Some("Recover") => {
            files.recoverable.clear();
            files.ask(Request::Leave(Replacement::Recover(recovered)));
            if **screen != Screen::Edit {
                next.set(Screen::Edit);
            }
        }
        Some("Discard") => {
            files.recoverable.pop();
            files.dialog =
                recovered.discard().err().map(|error| Dialog::Problem("It was not discarded", error.to_string()));
        }
        Some(_) => files.recoverable.clear(),
    }
}

/// It starts in the folder of the draft's file, or else in the user's `levels`.
pub fn browse(files: &Files, draft: &Draft, purpose: BrowseFor) -> FileDialog {
    let file = files.document.file.as_deref();
    let folder = file.and_then(Path::parent).map_or_else(|| home().join("levels"), Path::to_owned);
    // If it cannot be made, the browser says that it cannot be listed.
    files::make_folder(&folder).unwrap_or_default();
    let words = draft.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = match (file.and_then(Path::file_stem), words.collect::<Vec<_>>().join("-").to_lowercase()) {
        (Some(stem), _) => stem.to_string_lossy().into_owned(),
        (None, name) if name.is_empty() => "encounter".into(),
        (None, name) => name.chars().take(60).collect(),
    };
    let (title, kind, endings) = match purpose {
        BrowseFor::Open => ("Open", "Encounters and maps", [&["ron"][..], &MAPS, &PICTURES].concat()),
        BrowseFor::Import => ("Import a map", "Maps and pictures", [&MAPS[..], &PICTURES].concat()),
        BrowseFor::Picture => ("Choose a picture", "Pictures", PICTURES.to_vec()),
        BrowseFor::SaveAs => ("Save as", "", vec!["ron"]),
        BrowseFor::Export => ("Export", "", vec![files.export.extension()]),
    };
    let browser = FileDialog::new().title(title).initial_directory(folder).anchor(Align2::CENTER_CENTER, [0.0, 0.0]);
    let mut browser = browser.default_size([760.0, 460.0]).default_file_name(&format!("{stem}.{}", endings[0]));
    if kind.is_empty() {
        browser.save_file();
    } else {
        let fits = move |path: &Path| {
            path.extension().is_some_and(|it| endings.iter().any(|end| it.eq_ignore_ascii_case(end)))
        };
        browser = browser.add_file_filter(kind, Filter::new(fits)).default_file_filter(kind);
        browser.pick_file();
    }
    browser
}

pub fn browser(mut contexts: EguiContexts, mut files: ResMut<Files>) {
    let (Ok(ctx), Some((mut browser, purpose))) = (contexts.ctx_mut(), files.browser.take()) else { return };
    match browser.update(ctx).state().clone() {
        DialogState::Open => files.browser = Some((browser, purpose)),
        DialogState::Picked(path) => files.ask(Request::Picked(purpose, path)),
        _ => files.after_saving = None,
    }
}
