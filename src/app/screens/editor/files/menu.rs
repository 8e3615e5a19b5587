//! The File menu, and the button that plays the draft.

use super::state::{BrowseFor, Dialog, Files, Replacement, Request};
use crate::app::screens::prelude::*;
use crate::content::{printable, shipped_levels, titled};

const WIDTH: f32 = 240.0;

pub fn file_menu(ui: &mut Ui, files: &mut Files) {
    let button = ui.add_sized(vec2(58.0, 32.0), Button::new("File"));
    let button = probe::note(ui, "File", button);
    Popup::menu(&button).show(|ui| {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.vertical(|ui| commands(ui, files));
            ui.vertical(|ui| starting_points(ui, files));
        });
    });
}

fn commands(ui: &mut Ui, files: &mut Files) {
    for (label, glyph, control) in [
        ("New", "file", Control::New),
        ("Open", "folder", Control::Open),
        ("Save", "save", Control::Save),
        ("Save as", "save-as", Control::SaveAs),
    ] {
        if (Tile { label, glyph, key: &control.key(), ..default() }).row(ui, WIDTH).clicked() {
            files.press(control);
        }
    }
    widgets::caption(ui, "Maps");
    let mut row = |label, glyph, help| Tile { label, glyph, help, ..default() }.row(ui, WIDTH).clicked();
    if row("Import a map", "import", "Universal VTT, Watabou, donjon or a plain picture. Or drop one on the window.") {
        files.ask(Request::Browse(BrowseFor::Import));
    }
    if row("Background picture", "picture", "Lay a picture under this map, and line it up with the grid.") {
        files.aligning = true;
    }
    if row("Export", "export", "A PNG, a PDF to print, or a file for a virtual table.") {
        files.dialog = Some(Dialog::Export);
    }
    widgets::caption(ui, "Recent");
    if files.recent.files.is_empty() {
        ui.label(theme::dim("Nothing yet."));
    }
    for file in files.recent.files.clone() {
        let [label, help] = [file.file_name().unwrap_or_default(), file.as_os_str()].map(|it| it.to_string_lossy());
        let tile = Tile { label: &printable(&label), glyph: "file", help: &printable(&help), ..default() };
        if tile.row(ui, WIDTH).clicked() {
            files.ask(Request::Leave(Replacement::Open(file)));
        }
    }
}

fn starting_points(ui: &mut Ui, files: &mut Files) {
    ui.add_space(-4.0);
    widgets::caption(ui, "Start from a shipped level");
    ScrollArea::vertical().min_scrolled_height(440.0).max_height(440.0).show(ui, |ui| {
        for name in shipped_levels() {
            if (Tile { label: &titled(name), glyph: "book", ..default() }).row(ui, 200.0).clicked() {
                files.ask(Request::Leave(Replacement::Open(name.into())));
            }
        }
    });
}

pub fn play_button(ui: &mut Ui, files: &mut Files) {
    let key = Control::Test.key();
    let button = Button::new(theme::bold("Test", 15.0)).shortcut_text(&key).selected(true);
    let button = ui.add_sized(vec2(84.0, 32.0), button);
    let button = probe::note(ui, "Test", button);
    if button
        .on_hover_text(format!("Play the draft as it stands, or go on with its fight. {key} again comes back."))
        .clicked()
    {
        files.press(Control::Test);
    }
}
