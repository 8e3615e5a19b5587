//! The Map page: the inks, and the size of the map.

use crate::app::screens::editor::fields;
use crate::app::screens::editor::state::{Editor, Selection};
use crate::app::screens::editor::tools::{Ink, Tool, Toolbox};
use crate::app::screens::prelude::*;
use crate::content::Brush;
use crate::grid::{Barrier, Direction, Feet, Terrain};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let tools = &mut editor.tools;
    widgets::caption(ui, "Squares");
    let terrains = Terrain::LEGEND.map(|(terrain, _, name)| (capitalised(name), Ink::Squares(Brush::Terrain(terrain))));
    inks(ui, tools, "Ink", terrains.into_iter().chain([("Secret door".into(), Ink::Squares(Brush::SecretDoor))]));

    widgets::caption(ui, "Edges between squares");
    let edges = [
        ("Thin wall", Ink::Edges(Some(Barrier::Wall), false)),
        ("Door", Ink::Edges(Some(Barrier::Door), false)),
        ("Open door", Ink::Edges(Some(Barrier::OpenDoor), false)),
        ("Secret door", Ink::Edges(Some(Barrier::Door), true)),
        ("No wall", Ink::Edges(None, false)),
    ];
    inks(ui, tools, "Edge", edges.map(|(name, ink)| (name.to_owned(), ink)));

    widgets::caption(ui, "Height and depth");
    let steps = [("Raise 5 ft", 5), ("Lower 5 ft", -5)];
    inks(ui, tools, "Ink", steps.map(|(name, by)| (name.to_owned(), Ink::Squares(Brush::Raise(Feet(by))))));
    let (height, depth) = (tools.height, tools.depth);
    tools.height = measured(ui, tools, "Set height", height, 0..=175, Brush::Height);
    tools.depth = measured(ui, tools, "Dig a pit", depth, 5..=10_000, Brush::Depth);
    ui.horizontal(|ui| {
        ui.label(theme::dim("Other chasms are"));
        if let Some(depth) = widgets::feet(ui, "Chasm depth", editor.draft().map().chasm_depth, 5..=10_000) {
            editor.edit_field("chasm depth", |draft| draft.set_chasm_depth(depth));
        }
        ui.label(theme::dim("deep"));
    });
    size(ui, editor);
}

/// Picking an ink picks up a tool that draws, if none is in hand.
fn choose(tools: &mut Toolbox, ink: Ink) {
    tools.ink = ink;
    if !matches!(tools.tool, Tool::Line | Tool::Rectangle | Tool::Fill) {
        tools.tool = Tool::Brush;
    }
}

fn ink_button(ui: &mut Ui, tools: &mut Toolbox, group: &str, name: &str, ink: Ink) {
    let button =
        ui.add_sized([118.0, 24.0], Button::new(egui::RichText::new(name).size(13.0)).selected(tools.ink == ink));
    if probe::note(ui, &format!("{group}: {name}"), button).clicked() {
        choose(tools, ink);
    }
}

fn inks(ui: &mut Ui, tools: &mut Toolbox, group: &str, inks: impl IntoIterator<Item = (String, Ink)>) {
    ui.horizontal_wrapped(|ui| inks.into_iter().for_each(|(name, ink)| ink_button(ui, tools, group, &name, ink)));
}

fn measured(
    ui: &mut Ui,
    tools: &mut Toolbox,
    name: &str,
    now: Feet,
    range: std::ops::RangeInclusive<i32>,
    brush: fn(Feet) -> Brush,
) -> Feet {
    let row = ui.horizontal(|ui| {
        ink_button(ui, tools, "Ink", name, Ink::Squares(brush(now)));
        widgets::feet(ui, name, now, range).inspect(|&feet| choose(tools, Ink::Squares(brush(feet))))
    });
    row.inner.unwrap_or(now)
}

fn size(ui: &mut Ui, editor: &mut Editor) {
    let map = editor.draft().map().clone();
    widgets::caption(ui, &format!("Size: {} × {} squares", map.width(), map.height()));
    let by = if ui.input(|input| input.modifiers.shift) { 10 } else { 1 };
    fields::form(ui, "size", |ui| {
        for side in Direction::STRAIGHT {
            fields::row(ui, &capitalised(side.name()), |ui| {
                ui.horizontal(|ui| {
                    for (label, by) in [("Add", by), ("Remove", -by)] {
                        let button = ui.button(label).on_hover_text("One row or column. With Shift, ten.");
                        if probe::note(ui, &format!("{label} {}", side.name()), button).clicked() {
                            editor.selection = Selection::Nothing;
                            editor.edit(|draft| draft.resize(side, by));
                        }
                    }
                })
            });
        }
    });
}
