//! Lays out the screen: the top bar, the form, the figures and the table, with the board in what is left.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, Panel, Popup, ScrollArea, Ui, vec2};

use super::replay::Exit;
use super::{Study, figures, heat, table};
use crate::analysis::simulate::Results;
use crate::app::board::{Pointer, View};
use crate::app::input::Controls;
use crate::app::play::{Session, Settings};
use crate::app::tabs::Tabs;
use crate::app::widgets::{self, Tile, fixed};
use crate::app::{Screen, probe, theme};
use crate::present::narrate::capitalised;

pub fn show(
    mut commands: Commands,
    mut contexts: EguiContexts,
    (mut study, mut settings): (ResMut<Study>, ResMut<Settings>),
    (mut tabs, fight): (Tabs, Option<Res<Session>>),
    (controls, pointer): (Controls, Res<Pointer>),
    mut view: ResMut<View>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let keys = if ctx.current_pass_index() == 0 { controls.get_just_pressed() } else { Vec::new() };
    let (mut root, study) = (widgets::root(ctx), &mut *study);
    study.highlight = default();
    fixed(Panel::top("top"), 64.0).show_separator_line(true).frame(theme::panel(18, 6)).show(&mut root, |ui| {
        ui.horizontal_centered(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tabs.show(ui, fight.as_deref());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| heading(ui, study, &mut view));
            });
        });
    });
    match &mut study.replay {
        Some(replay) => {
            let exit = replay.show(&mut root, &mut settings, &keys, pointer.square(), &mut study.highlight);
            study.replay.take_if(|_| exit.is_some());
            if let Some(Exit::TakeOver(setup)) = exit {
                commands.insert_resource(*setup);
                tabs.go(Screen::Play);
            }
        }
        None => findings(&mut root, study, &pointer, &view),
    }
    view.frame = root.available_rect_before_wrap();
}

fn heading(ui: &mut Ui, study: &mut Study, view: &mut View) {
    let button = ui.add_sized(vec2(66.0, 32.0), egui::Button::new("Level"));
    let button =
        probe::note(ui, "Level", button).on_hover_text("Choose another. The editor's Simulate tab brings its draft.");
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().min_scrolled_height(480.0).max_height(480.0).show(ui, |ui| {
            let levels = study.levels.clone();
            for (level, encounter) in levels.encounters.iter().enumerate() {
                let row = Tile { label: &encounter.name, glyph: "book", ..default() }.row(ui, 280.0);
                if let Some(draft) = row.clicked().then(|| levels.draft(level)).flatten() {
                    *study = Study::new(levels.clone(), draft);
                    view.fit();
                }
            }
        });
    });
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(2.0);
        ui.add(egui::Label::new(theme::title(&study.encounter.name, 21.0)).truncate());
        let standing = match &study.replay {
            Some(replay) => replay.standing(),
            None => format!("{} · {}", study.encounter.rules().title(), study.encounter.goal.description()),
        };
        ui.add(egui::Label::new(theme::dim(standing)).truncate());
    });
}

fn findings(root: &mut Ui, study: &mut Study, pointer: &Pointer, view: &View) {
    let width = root.available_width();
    fixed(Panel::left("form"), 280.0).frame(theme::panel(16, 14)).show(root, |ui| {
        fixed(Panel::bottom("progress"), 76.0).frame(theme::panel(0, 0)).show(ui, |ui| progress(ui, study));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(sentence) = study.encounter.own_kinds.sentence() {
                ui.label(theme::dim(sentence).color(theme::GOLD));
            }
            study.form.show(ui, &study.encounter)
        });
    });
    // In a narrow window the table runs on under the figures.
    let is_narrow = width < 1240.0;
    if is_narrow {
        creatures(root, study);
    }
    fixed(Panel::right("figures"), (width * 0.24).clamp(300.0, 420.0)).frame(theme::panel(16, 14)).show(root, |ui| {
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| figures::show(ui, study));
    });
    if !is_narrow {
        creatures(root, study);
    }
    fixed(Panel::top("heat"), 70.0).frame(theme::panel(14, 6).fill(theme::WELL)).show(root, |ui| {
        heat::show(ui, study, pointer.square(), view);
    });
}

fn creatures(root: &mut Ui, study: &mut Study) {
    let most = study.results().into_iter().flat_map(|it| &it.tallies).map(|it| &it.encounter).chain([&study.encounter]);
    let height = table::height(most.map(|it| it.creatures.len()).max().unwrap_or(0)) + 16.0;
    let panel = fixed(Panel::bottom("creatures"), height.min(root.available_height() * 0.36));
    panel.frame(theme::panel(12, 8).fill(theme::WELL)).show(root, |ui| {
        let pointed = study.tally().and_then(|tally| table::show(ui, tally));
        study.highlight.creatures.extend(pointed);
    });
}

fn progress(ui: &mut Ui, study: &mut Study) {
    if let Some(Err(problem)) = study.job.report() {
        ui.colored_label(theme::DANGER, format!("{}.", capitalised(problem).trim_end_matches('.')));
        return;
    }
    let (done, wanted) = (study.results().map_or(0, Results::runs), study.form.runs);
    let (is_running, is_whole) = (study.job.is_running(), done >= wanted);
    ui.add_space(12.0);
    ui.horizontal(|ui| {
        ui.set_min_height(28.0);
        ui.label(match (is_running, is_whole) {
            (_, true) => format!("{done} fights played"),
            (true, _) => format!("{done} of {wanted} fights"),
            (false, _) => format!("Stopped at {done} of {wanted}"),
        });
        if !is_whole {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let label = if is_running { "Stop" } else { "Again" };
                let button = ui.button(label);
                match probe::note(ui, label, button).clicked() {
                    true if is_running => study.job.stop(),
                    true => study.job = default(),
                    false => {}
                }
            });
        }
    });
    ui.add(egui::ProgressBar::new(done as f32 / wanted as f32).desired_height(8.0).fill(theme::ACCENT));
}
