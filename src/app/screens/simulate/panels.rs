//! Lays out the screen: the top bar, the form, the figures and the table, with the board in what is left.

use super::replay::Exit;
use super::state::Simulation;
use super::{figures, heat, table};
use crate::analysis::simulate::Results;
use crate::app::screens::prelude::*;

pub fn show(
    mut commands: Commands,
    mut contexts: EguiContexts,
    (mut sim, mut settings): (ResMut<Simulation>, ResMut<Settings>),
    (mut tabs, fight): (Tabs, Option<Res<Session>>),
    (controls, pointer): (Controls, Res<Pointer>),
    mut view: ResMut<View>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let keys = if ctx.current_pass_index() == 0 { controls.get_just_pressed() } else { Vec::new() };
    let (mut root, sim) = (widgets::root(ctx), &mut *sim);
    sim.highlight = default();
    widgets::top_bar(&mut root, |ui| {
        ui.horizontal_centered(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tabs.show(ui, fight.as_deref());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| heading(ui, sim, &mut view));
            });
        });
    });
    match &mut sim.replay {
        Some(replay) => {
            let exit = replay.show(&mut root, &mut settings, &keys, pointer.square(), &mut sim.highlight);
            sim.replay.take_if(|_| exit.is_some());
            if let Some(Exit::TakeOver(setup)) = exit {
                commands.insert_resource(*setup);
                tabs.go(Screen::Play);
            }
        }
        None => findings(&mut root, sim, &pointer, &view),
    }
    view.frame = root.available_rect_before_wrap();
}

fn heading(ui: &mut Ui, sim: &mut Simulation, view: &mut View) {
    let button = ui.add_sized(vec2(66.0, 32.0), Button::new("Level"));
    let button =
        probe::note(ui, "Level", button).on_hover_text("Choose another. The editor's Simulate tab brings its draft.");
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().min_scrolled_height(480.0).max_height(480.0).show(ui, |ui| {
            let levels = sim.levels.clone();
            for (level, encounter) in levels.encounters.iter().enumerate() {
                let row = Tile { label: &encounter.name, glyph: "book", ..default() }.row(ui, 280.0);
                if let Some(draft) = row.clicked().then(|| levels.draft(level)).flatten() {
                    *sim = Simulation::new(levels.clone(), draft);
                    view.fit();
                }
            }
        });
    });

    let standing = match &sim.replay {
        Some(replay) => replay.standing(),
        None => format!("{} · {}", sim.encounter.rules().title(), sim.encounter.goal.description()),
    };
    ui.vertical(|ui| widgets::heading(ui, &sim.encounter.name, standing));
}

fn findings(root: &mut Ui, sim: &mut Simulation, pointer: &Pointer, view: &View) {
    let width = root.available_width();
    fixed(Panel::left("form"), 280.0).frame(theme::panel(16, 14)).show(root, |ui| {
        fixed(Panel::bottom("progress"), 76.0).frame(theme::panel(0, 0)).show(ui, |ui| progress(ui, sim));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(sentence) = sim.encounter.own_kinds.sentence() {
                ui.label(theme::dim(sentence).color(theme::GOLD));
            }
            sim.form.show(ui, &sim.encounter)
        });
    });
    // In a narrow window the table runs on under the figures.
    let is_narrow = width < 1240.0;
    if is_narrow {
        creatures(root, sim);
    }
    fixed(Panel::right("figures"), (width * 0.24).clamp(300.0, 420.0)).frame(theme::panel(16, 14)).show(root, |ui| {
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| figures::show(ui, sim));
    });
    if !is_narrow {
        creatures(root, sim);
    }
    fixed(Panel::top("heat"), 70.0).frame(theme::panel(14, 6).fill(theme::WELL)).show(root, |ui| {
        heat::show(ui, sim, pointer.square(), view);
    });
}

fn creatures(root: &mut Ui, sim: &mut Simulation) {
    let most = sim.results().into_iter().flat_map(|it| &it.tallies).map(|it| &it.encounter).chain([&sim.encounter]);
    let height = table::height(most.map(|it| it.creatures.len()).max().unwrap_or(0)) + 16.0;
    let panel = fixed(Panel::bottom("creatures"), height.min(root.available_height() * 0.36));
    panel.frame(theme::panel(12, 8).fill(theme::WELL)).show(root, |ui| {
        let pointed = sim.tally().and_then(|tally| table::show(ui, tally));
        sim.highlight.creatures.extend(pointed);
    });
}

fn progress(ui: &mut Ui, sim: &mut Simulation) {
    if let Some(Err(problem)) = sim.job.latest() {
        ui.colored_label(theme::DANGER, format!("{}.", capitalised(problem).trim_end_matches('.')));
        return;
    }
    let (done, wanted) = (sim.results().map_or(0, Results::runs), sim.form.runs);
    let (is_running, is_whole) = (sim.job.is_running(), done >= wanted);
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
                match widgets::button(ui, label) {
                    true if is_running => sim.job.stop(),
                    true => sim.job = default(),
                    false => {}
                }
            });
        }
    });
    ui.add(egui::ProgressBar::new(done as f32 / wanted as f32).desired_height(8.0).fill(theme::ACCENT));
}
