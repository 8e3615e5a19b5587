//! Lays out the Lab: the top bar, the controls, the results and the tools, with the board in what is left.

use super::sample::Sample;
use super::scenario::Scenario;
use super::state::{Lab, Tool};
use super::{controls, findings, results};
use crate::app::screens::prelude::*;
use crate::platform::files;

pub fn show(
    mut contexts: EguiContexts,
    mut lab: ResMut<Lab>,
    mut tabs: Tabs,
    fight: Option<Res<Session>>,
    controls: Controls,
    mut view: ResMut<View>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, lab) = (widgets::root(ctx), &mut *lab);
    let width = root.available_width();
    let rolls = ctx.current_pass_index() == 0 && controls.just_pressed(&Control::EndTurn);
    lab.highlight = default();

    widgets::top_bar(&mut root, |ui| {
        ui.horizontal_centered(|ui| {
            ui.label(theme::title("Knockback and reach", 21.0));
            ui.add_space(12.0);
            start_from(ui, lab, fight.as_deref());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tabs.show(ui, fight.as_deref());
                widgets::notice(ui, &lab.notice);
            });
        });
    });
    widgets::fixed(Panel::left("scenario"), 272.0).frame(theme::panel(16, 16)).show(&mut root, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| controls::show(ui, lab));
    });
    let side = (width * 0.23).clamp(320.0, 440.0);
    widgets::fixed(Panel::right("results"), side).frame(theme::panel(14, 12)).show(&mut root, |ui| {
        if let Some(sample) = &lab.sample {
            let log = widgets::fixed(Panel::bottom("sample"), ui.available_height() * 0.55);
            log.frame(theme::panel(0, 8)).show(ui, |ui| lab.log.show(ui, &sample.log, &mut lab.highlight));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| results::show(ui, lab));
    });
    widgets::fixed(Panel::bottom("tools"), 84.0).frame(theme::panel(14, 12).fill(theme::FRAME)).show(&mut root, |ui| {
        ui.horizontal(|ui| tool_bar(ui, lab, rolls));
    });
    view.frame = root.available_rect_before_wrap();

    lab.dialog.update(ctx);
    if let Some(findings) = lab.findings.answer()
        && let Some(mut path) = lab.dialog.take_picked()
    {
        if path.extension().is_none() {
            path.set_extension("png");
            // The browser has asked about the name as it was typed, but not about this one.
            if files::exists(&path) {
                lab.notice = format!("{} is there already; choose it by its full name to replace it", path.display());
                return;
            }
        }
        let saved = files::write(&path, &findings::picture(&lab.scenario, findings));
        lab.notice = saved.map_or_else(|error| error.to_string(), |()| format!("Saved {}", path.display()));
    }
}

fn start_from(ui: &mut Ui, lab: &mut Lab, fight: Option<&Session>) {
    let button = ui.button("Start from…");
    Popup::menu(&probe::note(ui, "Start from", button)).show(|ui| {
        let row = |ui: &mut Ui, label: &str, glyph| Tile { label, glyph, ..default() }.row(ui, 240.0).clicked();
        let library = &lab.levels.library.of(lab.scenario.encounter.rules());
        if let Some(fight) = fight.filter(|_| row(ui, "The fight in progress", "attack")) {
            lab.scenario = Scenario::of_fight(fight.battle(), library);
        }
        if row(ui, "An empty floor", "plus") {
            lab.scenario = Scenario::empty_floor(library);
        }
        if row(ui, "A ledge", "fall") {
            lab.scenario = Scenario::ledge(library);
        }
        ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            for level in &lab.levels.encounters {
                if row(ui, &level.name, "book") {
                    lab.scenario = Scenario::of_level(level, library);
                }
            }
        });
    });
}

fn tool_bar(ui: &mut Ui, lab: &mut Lab, rolls: bool) {
    const GAP: f32 = 5.0;
    ui.spacing_mut().item_spacing.x = GAP;
    let size = vec2(((ui.available_width() - 12.0 + GAP) / 9.0 - GAP).floor(), 60.0);
    widgets::tools(ui, size, &mut lab.tool, &Tool::ALL);
    ui.add_space(12.0);

    let refusal = lab.findings.latest().and_then(|findings| findings.forecast.as_ref().err()).map(|refusal| refusal.0);
    let (key, help) =
        (Control::EndTurn.key(), &format!("Throw the dice once, and watch. {} clears it away.", Control::Back.key()));
    let roll = Tile { label: "Roll it", glyph: "dice", help, key: &key, refusal, ..default() };
    if roll.upright(ui, size).clicked() || rolls && refusal.is_none() {
        (lab.sample, lab.log) = (Some(Sample::roll(&lab.scenario)), default());
    }
    let (selected, help) = (lab.pinned.is_some(), "Keep this set-up, to compare the next with it.");
    let pin = Tile { label: if selected { "Unpin" } else { "Pin" }, glyph: "pin", help, selected, ..default() };
    if pin.upright(ui, size).clicked() && lab.pinned.take().is_none() && !lab.pin() {
        lab.notice = "The odds are still being worked out.".into();
    }
    let save = Tile { label: "Save PNG", glyph: "camera", help: "A picture for a handout.", ..default() };
    if save.upright(ui, size).clicked() {
        lab.dialog.save_file();
    }
}
