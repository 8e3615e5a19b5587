//! The Creatures page: the bestiary to drag from, and the side that newcomers join.

use crate::app::screens::editor::state::{Editor, Subject};
use crate::app::screens::editor::tools::Tool;
use crate::app::screens::prelude::*;
use crate::content::{Keys, fold};

/// The names offered while an encounter has fewer than two sides.
const USUAL_SIDES: [&str; 2] = ["heroes", "monsters"];

impl Editor {
    fn sides_on_offer(&self) -> Vec<String> {
        let mut sides: Vec<_> = self.draft().sides().iter().map(|side| side.name.clone()).collect();
        for usual in USUAL_SIDES {
            if sides.len() < 2 && sides.iter().all(|side| fold(side) != usual) {
                sides.push(usual.to_owned());
            }
        }
        sides
    }

    pub fn side_to_join(&self) -> String {
        let mut sides = self.sides_on_offer();
        sides.swap_remove(sides.iter().position(|side| *side == self.side).unwrap_or(0))
    }
}

/// `pointed` is the square of the board that the pointer is on.
pub fn show(ui: &mut Ui, editor: &mut Editor, pointed: Option<Square>) {
    widgets::caption(ui, "They join");
    editor.side = editor.side_to_join();
    let sides = editor.sides_on_offer().into_iter().map(|side| (capitalised(&side), side));
    ui.horizontal_wrapped(|ui| widgets::choices(ui, "Join", &mut editor.side, sides));
    ui.add_space(4.0);
    ui.horizontal(|ui| kinds(ui, editor));
    ui.label(theme::dim("Drag one onto the map, or click it and then the map.").size(12.0));

    let (mut picked, mut dropped) = (None, false);
    let chosen = if editor.tools.tool == Tool::Place { &*editor.kind } else { "" };
    editor.catalogue.show(ui, editor.placements.library(), chosen, |creature, row| {
        if row.clicked() || row.drag_started() {
            picked = Some(creature.kind.clone());
        }
        if row.dragged() {
            row.ctx.set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        dropped |= row.drag_stopped();
    });
    if let Some(kind) = picked {
        (editor.kind, editor.tools.tool) = (kind, Tool::Place);
    }
    if dropped && let Some(square) = pointed {
        editor.place(square);
        editor.tools.tool = Tool::Select;
    }
}

fn kinds(ui: &mut Ui, editor: &mut Editor) {
    if widgets::button(ui, "New creature…") {
        let library = editor.placements.library();
        let like = library.creature(&editor.kind).map_or("orc".to_owned(), |creature| creature.kind.clone());
        let mut names = (1..).map(|number| format!("new-creature-{number}"));
        let kind = names.find(|kind| library.creature(kind).is_none()).expect("some number is free");
        let mut keys = Keys::default();
        keys.set("like", &Keys::quote(&like)).expect("a quoted word is RON");
        editor.edit(|draft| draft.define(&kind, &keys));
        (editor.sheet, editor.tools.tool, editor.kind) = (Some(Subject::Kind(kind.clone())), Tool::Place, kind);
    }
    if Subject::Kind(editor.kind.clone()).keys(editor.draft()).is_some() && widgets::button(ui, "Edit its sheet") {
        editor.sheet = Some(Subject::Kind(editor.kind.clone()));
    }
}
