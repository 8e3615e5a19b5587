//! Lines a picture up with the grid, so that it can be traced.

use super::state::{BrowseFor, Files, Request};
use crate::app::board::Scenery;
use crate::app::screens::editor::state::Editor;
use crate::app::screens::prelude::*;
use crate::content::{Background, Pixels};
use crate::grid::{Direction, MAX_SIDE};
use crate::present::paint::Header;

pub fn compose(files: Res<Files>, editor: Res<Editor>, mut scenery: ResMut<Scenery>) {
    scenery.background = files.tried.as_ref().or(editor.draft().background.as_ref()).cloned();
}

pub fn show(mut contexts: EguiContexts, mut files: ResMut<Files>, mut editor: ResMut<Editor>, scenery: Res<Scenery>) {
    let (Ok(ctx), true) = (contexts.ctx_mut(), files.aligning) else { return };
    let window = egui::Window::new(theme::title("Background picture", 17.0)).id("align".into()).resizable(false);
    window.collapsible(false).pivot(Align2::RIGHT_BOTTOM).default_pos(ctx.viewport_rect().max).show(ctx, |ui| {
        ui.set_width(258.0);
        match files.tried.take().or_else(|| editor.draft().background.clone()) {
            Some(background) => {
                let header = scenery.backdrop().map(|backdrop| backdrop.picture.header);
                let background = numbers(ui, background, header);
                // One drag is one step of undo.
                if ui.ctx().dragged_id().is_some() {
                    files.tried = Some(background.clone());
                } else if editor.draft().background.as_ref() != Some(&background) {
                    editor.edit(|draft| draft.background = Some(background.clone()));
                }
                header.into_iter().for_each(|header| cover(ui, &background, header, &mut editor));
            }
            None => drop(ui.label(theme::dim("This map has none. A PNG, JPEG or WebP will do."))),
        }
        ui.horizontal(|ui| {
            if widgets::button(ui, "Choose") {
                files.ask(Request::Browse(BrowseFor::Picture));
            }
            if editor.draft().background.is_some() && widgets::button(ui, "Remove") {
                editor.edit(|draft| draft.background = None);
                files.tried = None;
            }
            if widgets::button(ui, "Done") {
                (files.aligning, files.tried) = (false, None);
            }
        });
    });
}

fn numbers(ui: &mut Ui, mut background: Background, header: Option<Header>) -> Background {
    ui.label(theme::dim("Drag or type these until the picture's squares meet the grid."));
    let [mut square, mut left, mut top] =
        [background.square(), background.offset.0, background.offset.1].map(Pixels::get);
    egui::Grid::new("numbers").min_col_width(120.0).show(ui, |ui| {
        let mut row = |label: &str, value: &mut f64, least: f64, speed: f64, unit: &str| {
            ui.label(label);
            let mut shown = *value;
            let field = egui::DragValue::new(&mut shown).range(least..=f64::from(u16::MAX)).speed(speed).suffix(unit);
            probe::add(ui, label, field.max_decimals(2).clamp_existing_to_range(false).update_while_editing(false));
            ui.end_row();
            std::mem::replace(value, shown) != shown
        };
        row("One square", &mut square, 1.0, 0.05, " px");
        if let Some(header) = header {
            let mut across = f64::from(header.width) / square;
            if row("Squares across", &mut across, 1.0, 0.02, "") {
                square = f64::from(header.width) / across;
            }
        }
        row("A1 from the left", &mut left, -f64::from(u16::MAX), 0.5, " px");
        row("A1 from the top", &mut top, -f64::from(u16::MAX), 0.5, " px");
    });
    background.offset = (Pixels::new(left), Pixels::new(top));
    background.with_square(Pixels::new(square))
}

/// Offers to make the map as big as the picture.
fn cover(ui: &mut Ui, background: &Background, header: Header, editor: &mut Editor) {
    let squares = |pixels: u32, from: Pixels| {
        (((f64::from(pixels) - from.get()) / background.square().get()).round() as i16).clamp(1, MAX_SIDE)
    };
    let (columns, rows) = (squares(header.width, background.offset.0), squares(header.height, background.offset.1));
    let map = editor.draft().map();
    let (wider, taller) = (columns - map.width(), rows - map.height());
    let fit = Button::new(format!("Fit the map to it: {columns} x {rows}"));
    let fit = ui.add_enabled((wider, taller) != (0, 0), fit).on_disabled_hover_text("The map is that size.");
    if probe::note(ui, "Fit the map", fit).clicked() {
        editor.edit(|draft| {
            draft.resize(Direction::East, wider);
            draft.resize(Direction::South, taller);
        });
    }
}
