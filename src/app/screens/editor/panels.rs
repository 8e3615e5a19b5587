//! Lays out the editor: the top bar, a page of controls, the inspector and the tools, with the board in what is left.

use super::advice::{self, Advice};
use super::fairness::{self, Fairness};
use super::files::{self, Files};
use super::inspector;
use super::pages::{Generator, creatures, encounter, generator, map};
use super::state::Editor;
use super::tools::Tool;
use crate::app::screens::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Map,
    Creatures,
    Encounter,
    Generate,
}

const PAGES: [(&str, Page); 4] =
    [("Map", Page::Map), ("Creatures", Page::Creatures), ("Encounter", Page::Encounter), ("Generate", Page::Generate)];

pub fn show(
    mut contexts: EguiContexts,
    (mut editor, mut files): (ResMut<Editor>, ResMut<Files>),
    (mut advice, mut fairness): (ResMut<Advice>, ResMut<Fairness>),
    (mut page, mut generator): (Local<Page>, Local<Generator>),
    (mut tabs, fight): (Tabs, Option<Res<Session>>),
    (pointer, mut view): (Res<Pointer>, ResMut<View>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, editor) = (widgets::root(ctx), &mut *editor);
    widgets::top_bar(&mut root, |ui| {
        ui.horizontal_centered(|ui| {
            files::file_menu(ui, &mut files);
            ui.vertical(|ui| {
                ui.set_max_width(260.0);
                widgets::heading(ui, &editor.draft().name, files.standing());
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tabs.show(ui, fight.as_deref());
                files::play_button(ui, &mut files);
                steps(ui, editor);
                widgets::notice(ui, &editor.notice);
            });
        });
    });
    fixed(Panel::left("page"), 280.0).frame(theme::panel(14, 12)).show(&mut root, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 3.0);
            ui.style_mut().override_font_id = Some(theme::font(Font::Sans, 13.0));
            widgets::choices(ui, "Page", &mut *page, PAGES);
        });
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let scrolling = ScrollArea::vertical().id_salt(*page as u8).auto_shrink(false);
        match *page {
            Page::Map => drop(scrolling.show(ui, |ui| map::show(ui, editor))),
            Page::Creatures => creatures::show(ui, editor, pointer.square()),
            Page::Generate => drop(scrolling.show(ui, |ui| generator::show(ui, editor, &mut generator))),
            Page::Encounter => drop(scrolling.show(ui, |ui| encounter::show(ui, editor))),
        }
    });
    fixed(Panel::right("inspector"), 290.0).frame(theme::panel(14, 12)).show(&mut root, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let panel = fixed(Panel::bottom("advice"), (ui.available_height() * 0.3).max(190.0));
        panel.frame(theme::panel(0, 0)).show(ui, |ui| advice::show(ui, editor, &mut advice, &mut view));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| inspector::show(ui, editor));
    });
    fixed(Panel::bottom("tools"), 84.0).frame(theme::panel(14, 12).fill(theme::FRAME)).show(&mut root, |ui| {
        ui.horizontal(|ui| tool_bar(ui, editor));
    });
    fixed(Panel::top("fairness"), 82.0).frame(theme::panel(14, 4).fill(theme::WELL)).show(&mut root, |ui| {
        fairness::show(ui, editor, &mut fairness);
    });
    view.frame = root.available_rect_before_wrap();
}

fn steps(ui: &mut Ui, editor: &mut Editor) {
    let steps: [(_, _, _, _, fn(&mut Editor)); 2] = [
        (Control::Redo, "Redo", "redo", editor.history.can_redo(), Editor::redo),
        (Control::Undo, "Undo", "undo", editor.history.can_undo(), Editor::undo),
    ];
    for (control, label, glyph, possible, step) in steps {
        let (key, refusal) = (control.key(), (!possible).then_some("There is no such step."));
        if (Tile { label, glyph, key: &key, refusal, ..default() }).icon(ui).clicked() {
            step(editor);
        }
    }
}

fn tool_bar(ui: &mut Ui, editor: &mut Editor) {
    const GAP: f32 = 5.0;
    ui.spacing_mut().item_spacing.x = GAP;
    let size = vec2(((ui.available_width() + GAP) / Tool::BAR.len() as f32 - GAP).floor(), 60.0);
    widgets::tools(ui, size, &mut editor.tools.tool, &Tool::BAR);
}
