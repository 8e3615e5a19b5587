//! Lays out the Lab: the board fills the window, and the controls, the results and the tools float round it.

use super::sample::Sample;
use super::scenario::{Role, Scenario};
use super::state::{Lab, Tool};
use super::{controls, findings, results};
use crate::app::board;
use crate::app::focus::stops::{ACTIONS, CARD, ICONS, LOG, ORDER, STRIP, TITLE};
use crate::app::game::EditorDraft;
use crate::app::screens::prelude::*;
use crate::platform::files;

const GAP: f32 = 10.0;
/// The widths of the contents of the panels on each side.
const LEFT: f32 = 236.0;
const RIGHT: f32 = 284.0;
/// The heights of the row at the top, and of the log of a throw.
const TOP: f32 = 46.0;
const LOG_HEIGHT: f32 = 230.0;
/// Of the controls and the results, until more of them is opened.
const USUAL_HEIGHTS: [f32; 2] = [270.0, 470.0];
const TOOL: Vec2 = vec2(64.0, 54.0);
/// A map that would be drawn with smaller squares is zoomed in on the blow.
const LEGIBLE: f32 = 44.0;

pub fn show(
    mut contexts: EguiContexts,
    mut lab: ResMut<Lab>,
    mut tabs: Tabs,
    (fight, draft): (Option<Res<Session>>, Res<EditorDraft>),
    controls: Controls,
    (mut view, mut margins): (ResMut<View>, Local<board::Margins>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (lab, room) = (&mut *lab, ctx.viewport_rect().shrink(GAP));
    let rolls = ctx.current_pass_index() == 0 && controls.just_pressed(&Control::EndTurn);
    lab.highlight = default();
    if view.frame == ctx.viewport_rect() && std::mem::take(&mut lab.is_out_of_view) {
        view.look_at(Point::centre(lab.scenario.footprint(lab.scenario.index(Role::Target))), LEGIBLE);
    }

    let title = panel(ctx, TITLE, Align2::LEFT_TOP, room, 1, |ui| {
        row(ui, |ui| {
            ui.label(theme::title("The Lab", 21.0));
            start_from(ui, lab, fight.as_deref(), &draft);
            ui.spacing_mut().item_spacing.x = 0.0;
            board::buttons(ui, &mut view);
        });
    });
    let icons = panel(ctx, ICONS, Align2::RIGHT_TOP, room, 1, |ui| row(ui, |ui| tabs.show(ui, fight.as_deref())));
    let below = room.with_min_y(room.top() + TOP);
    let mut left = below;
    if let Some(sample) = &lab.sample {
        let log = panel(ctx, ORDER, Align2::LEFT_BOTTOM, below, 9, |ui| {
            ui.set_min_size(vec2(LEFT, LOG_HEIGHT));
            ui.allocate_ui(vec2(LEFT, LOG_HEIGHT), |ui| lab.log.show(ui, &sample.log, &mut lab.highlight));
        });
        left.max.y = log.top() - GAP;
    }
    let left = column(ctx, CARD, Align2::LEFT_TOP, left, LEFT, |ui| controls::show(ui, lab));
    let right = column(ctx, LOG, Align2::RIGHT_TOP, below, RIGHT, |ui| results::show(ui, lab));
    let between = below.with_min_x(left.right() + GAP).with_max_x(right.left() - GAP);
    let place = |size| Align2::CENTER_BOTTOM.align_size_within_rect(size, between).min;
    let tools =
        widgets::float(ctx, ACTIONS, true, place, |ui| drop(ui.horizontal(|ui| tool_bar(ui, lab, between, rolls))));
    if !lab.notice.is_empty() {
        panel(ctx, STRIP, Align2::CENTER_TOP, between, 6, |ui| notice(ui, lab, between.width() - 130.0));
    }
    // The board stays where it is as the panels open and shut.
    let most = below.with_max_y(tools.top());
    let heights = if view.is_flat() { [room.height(); 2] } else { USUAL_HEIGHTS };
    let [left, right] = [(left, heights[0]), (right, heights[1])].map(|(it, height)| it.with_max_y(it.top() + height));
    view.frame = ctx.viewport_rect();
    margins.set(&mut view, most, [left, right, title, icons]);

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

fn panel(ctx: &Context, name: &str, corner: Align2, room: Rect, padding: i8, contents: impl FnOnce(&mut Ui)) -> Rect {
    let glass = theme::glass().inner_margin(egui::Margin::symmetric(12, padding));
    let place = |size| corner.align_size_within_rect(size, room).min;
    widgets::float(ctx, name, true, place, |ui| drop(glass.show(ui, contents)))
}

/// As tall as its contents, until they have to scroll.
fn column(ctx: &Context, name: &str, corner: Align2, room: Rect, width: f32, contents: impl FnOnce(&mut Ui)) -> Rect {
    panel(ctx, name, corner, room, 9, |ui| {
        let height = room.height() - 20.0;
        ui.set_width(width);
        ui.set_max_height(height);
        ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, contents);
    })
}

fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(0.0, 34.0), Layout::left_to_right(Align::Center), contents);
}

fn notice(ui: &mut Ui, lab: &mut Lab, width: f32) {
    ui.horizontal(|ui| {
        let text = ui.painter().layout(lab.notice.clone(), theme::font(Font::Sans, 13.0), theme::GOLD, width);
        ui.label(text);
        if lab.original.is_some()
            && widgets::button(ui, "Put it back")
            && let Some(original) = lab.original.take()
        {
            (lab.scenario, lab.notice, lab.is_out_of_view) = (original, String::new(), true);
        }
    });
}

fn start_from(ui: &mut Ui, lab: &mut Lab, fight: Option<&Session>, draft: &EditorDraft) {
    let mut picked = None;
    let button = ui.button("Start from…");
    Popup::menu(&probe::note(ui, "Start from", button)).show(|ui| {
        let row = |ui: &mut Ui, label: &str, glyph| Tile { label, glyph, ..default() }.row(ui, 240.0).clicked();
        let library = &lab.levels.library.of(lab.scenario.encounter.rules());
        if let Some(fight) = fight.filter(|_| row(ui, "The fight in progress", "attack")) {
            picked = Some(Scenario::of_fight(fight.battle(), library));
        }
        if let Some(draft) = draft.0.as_ref().filter(|_| row(ui, "The editor's draft", "pencil")) {
            picked = Some(Scenario::of_draft(draft, library));
        }
        if row(ui, "An empty floor", "plus") {
            // It is asked for as it is, to build on.
            (lab.scenario, lab.is_new, lab.is_out_of_view) = (Scenario::empty_floor(library), false, true);
            (lab.original, lab.notice) = default();
        }
        if row(ui, "A ledge", "fall") {
            picked = Some(Scenario::ledge(library));
        }
        ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            for level in &lab.levels.encounters {
                if row(ui, &level.name, "book") {
                    picked = Some(Scenario::of_level(level, library));
                }
            }
        });
    });
    picked.into_iter().for_each(|scenario| lab.start_from(scenario));
}

fn tool_bar(ui: &mut Ui, lab: &mut Lab, room: Rect, rolls: bool) {
    ui.spacing_mut().item_spacing.x = 5.0;
    let size = vec2(((room.width() - 12.0) / 9.0 - 5.0).floor().min(TOOL.x), TOOL.y);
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
