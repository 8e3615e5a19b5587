//! The paste box: a stat block in, a creature in the user's folder out.

use std::path::PathBuf;

use bevy_egui::EguiClipboard;

use super::state::Bestiary;
use crate::app::screens::prelude::*;
use crate::content::{Folder, Library};
use crate::formats::statblock::{self, Import};
use crate::platform::files;

pub fn show(ui: &mut Ui, bestiary: &mut Bestiary, clipboard: &mut EguiClipboard) {
    let report = widgets::fixed(Panel::bottom("report"), ui.available_height() * 0.45).frame(theme::panel(0, 8));
    report.show(ui, |ui| self::report(ui, bestiary));
    let paste = &mut bestiary.paste;
    let button = ui.button("Paste from the clipboard");
    let pasted = probe::note(ui, "Paste", button).clicked().then(|| clipboard.get_text()).flatten();
    let pasted = pasted.map(|text| paste.text = text).is_some();
    let hint = "Paste a 3.5 SRD stat block here: its name, then Hit Dice, Initiative, Speed, Armor Class and the rest.";
    let field = ScrollArea::vertical().id_salt("block").show(ui, |ui| {
        let field = egui::TextEdit::multiline(&mut paste.text).code_editor().hint_text(hint).margin(vec2(8.0, 6.0));
        ui.add_sized(ui.available_size(), field)
    });
    if probe::note(ui, "Stat block", field.inner).changed() || pasted {
        let read = || statblock::import("Pasted text", &paste.text).map_err(|mistakes| mistakes.to_string());
        (paste.read, paste.saved) = ((!paste.text.trim().is_empty()).then(read), None);
        let first = paste.read.iter().flatten().flat_map(|import| &import.creatures).next();
        if let Some(creature) = first.map(|imported| imported.creature.clone()) {
            bestiary.show_kind(creature);
        }
    }
}

fn report(ui: &mut Ui, bestiary: &mut Bestiary) {
    let import = match &bestiary.paste.read {
        None => return,
        Some(Err(mistake)) => return drop(ui.colored_label(theme::DANGER, mistake)),
        Some(Ok(import)) => import,
    };
    let saves = match &bestiary.paste.saved {
        Some(Ok(path)) => {
            ui.colored_label(theme::GOLD, format!("Saved as {}", path.display()));
            false
        }
        failed => {
            if let Some(Err(why)) = failed {
                ui.colored_label(theme::DANGER, why);
            }
            widgets::primary_button(ui, "Add to my bestiary", vec2(200.0, 34.0)).clicked()
        }
    };
    let mut picked = None;
    ScrollArea::vertical().id_salt("notes").auto_shrink(false).show(ui, |ui| {
        for imported in &import.creatures {
            let creature = &imported.creature;
            if ui.link(theme::bold(&creature.name, 14.0)).on_hover_text("Show its sheet").clicked() {
                picked = Some(creature.clone());
            }
            for note in &imported.notes {
                ui.label(theme::dim(note));
            }
            if !creature.unmodelled.is_empty() {
                ui.label(theme::dim(format!("Not played: {}.", creature.unmodelled.join("; "))));
            }
        }
    });
    if saves {
        bestiary.paste.saved = Some(save(import));
        bestiary.reload();
    }
    if let Some(creature) = picked {
        bestiary.show_kind(creature);
    }
}

/// Never over another file, and never a kind that the user's folder already defines.
fn save(import: &Import) -> Result<PathBuf, String> {
    let folder = files::user_folder().ok_or("There is no home folder to keep it in.")?.join("content");
    let own = Folder::of_user().library;
    let shipped = Library::shipped();
    for kind in import.creatures.iter().map(|imported| &imported.creature.kind) {
        if own.creature(kind) != shipped.creature(kind) || own.is_barred(kind) {
            return Err(format!("You already have a \"{kind}\". Change the name at the top of the block."));
        }
    }
    let kind = import.creatures.first().map_or("", |imported| &imported.creature.kind);
    let stem: String = kind.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').take(60).collect();
    let names = std::iter::once(format!("{stem}.ron")).chain((2..).map(|number| format!("{stem}-{number}.ron")));
    let path = names.map(|name| folder.join(name)).find(|path| !files::is_taken(path)).expect("some number is free");
    files::write(&path, import.ron.as_bytes()).map_err(|error| error.to_string())?;
    Ok(path)
}
