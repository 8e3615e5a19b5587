//! The note at the cursor: what a click would do, with its odds, or why it cannot.

use super::hint::Hint;
use super::plate::Plate;
use crate::app::game::name_of;
use crate::app::screens::play::orders::{Intent, targets};
use crate::app::screens::play::preview::{Forecasts, Preview};
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Action, AimKind, Fighter};
use crate::present::paint::preview::words;

const WIDTH: f32 = 296.0;

pub fn show(
    mut contexts: EguiContexts,
    play: Play,
    hint: Res<Hint>,
    preview: Res<Preview>,
    pointer: Res<Pointer>,
    view: Res<View>,
) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    let (Some(intent), Some(_), forecasts) = (&preview.intent, pointer.at, &*play.forecasts) else { return };
    // The panels have the first frame after a change, and the overlays the second.
    if play.playback.frames_at_rest < 2 {
        return;
    }
    let marks =
        preview.marks.iter().chain(forecasts.marks(&play.settings)).chain(forecasts.vantages().into_iter().flatten());
    let others = who.others().filter(|other| other.is_active()).map(Fighter::footprint);
    let plate = Plate::beside(&view, intent.place).clear_of([who.footprint()]).clear_of_marks(marks);
    let plate = plate.shy_of(others.chain(preview.affected.squares.iter().copied().map(Footprint::single)));
    plate.clear_of_area(hint.area(ctx)).note(ctx, "hint", |ui| {
        ui.set_max_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 3.0;
        match forecasts.quarry.filter(|&quarry| intent.target == Some(quarry)) {
            Some(quarry) => vantages(ui, who.other(quarry), forecasts),
            None => describe(ui, who, intent, &preview, forecasts),
        }
    });
}

/// Says what the next click is for, while a verb is being aimed or the ruler is out.
pub fn guide(mut contexts: EguiContexts, play: Play, view: Res<View>) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    let (name, wanted) = match play.aiming.verb {
        None if play.aiming.ruler.is_some() => ("Ruler".to_owned(), "Click to measure from somewhere else."),
        None => return,
        Some(verb) => {
            let wanted = match who.rules().aim_kind(who, verb) {
                AimKind::Creature if targets(who, verb).next().is_some() => "Click a creature in a white ring.",
                AimKind::Creature => "There is no target for it. Point at a creature to see why.",
                AimKind::Square => "Click a square to aim at.",
                AimKind::Door => "Click a door.",
                AimKind::Trigger if !play.aiming.wants_destination() => return,
                _ => "Click the square to go to.",
            };
            (name_of(who, verb), wanted)
        }
    };
    let area = egui::Area::new("guide".into()).interactable(false).fade_in(false).pivot(Align2::CENTER_TOP);
    area.fixed_pos(view.frame.center_top()).show(ctx, |ui| {
        theme::plate().inner_margin(egui::Margin::symmetric(12, 2)).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal(|ui| {
                ui.label(theme::bold(name, 14.0));
                ui.label(wanted);
                if play.aiming.verb.is_some_and(|verb| who.rules().aim_kind(who, verb) == AimKind::Creature) {
                    ui.label(theme::dim(format!("{} goes to the next.", Control::NextTarget.key())));
                }
                ui.label(theme::dim(format!("{} cancels.", Control::Back.key())));
            });
        });
    });
}

fn vantages(ui: &mut Ui, quarry: Fighter, forecasts: &Forecasts) {
    ui.label(theme::bold(format!("Where to attack {} from", quarry.name()), 14.0));
    ui.label(theme::dim(match forecasts.vantages().map(Vec::len) {
        None => "Trying each square…",
        Some(0 | 1) => "From none of them can it be sent over an edge or into a wall.",
        Some(_) => "Red: it may go over an edge. Gold: only into a wall.",
    }));
}

fn describe(ui: &mut Ui, who: Fighter, intent: &Intent, preview: &Preview, forecasts: &Forecasts) {
    let mut heading = name_of(who, intent.verb);
    if let Some(target) = intent.target {
        heading += &format!(" · {}", who.other(target).name());
    }
    if !preview.path.is_empty() && intent.action.is_ok() {
        heading += &format!(" · {}", preview.distance).replace(" ft", "\u{a0}ft");
    }
    let forecast = forecasts.best().first().filter(|forecast| forecast.is_eventful());
    let heading = Label::new(theme::bold(heading, 14.0));
    match forecast.and_then(|forecast| words::matchup(&forecast.odds)) {
        Some(matchup) => drop(ui.horizontal_top(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                ui.label(theme::dim(matchup));
                ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(heading.wrap()));
            });
        })),
        None => drop(ui.add(heading)),
    }
    let action = match &intent.action {
        Ok(action) => action,
        Err(refusal) => return drop(ui.colored_label(theme::DANGER, refusal.0)),
    };
    for remark in who.rules().remarks(who, action) {
        ui.label(theme::dim(remark));
    }
    for &(enemy, square) in &preview.provokes {
        ui.colored_label(theme::GOLD, format!("Provokes {} at {square}", who.other(enemy).name()));
    }
    if let Some(forecast) = forecast {
        odds(ui, action, forecast);
        if forecasts.is_rough() {
            ui.label(theme::dim("Working out the rest…").size(12.0));
        }
    }
}

fn odds(ui: &mut Ui, action: &Action, forecast: &Forecast) {
    ui.set_width(WIDTH);
    let (odds, fate) = (&forecast.odds, forecast.odds.subject_fate());
    if odds.attacks > 0.0 || odds.journey.is_some() || (action.target().is_some() && fate.pushed > 0.0) {
        forecast.figures(ui);
        forecast.side_view(ui);
    }
    forecast.fates(ui);
    forecast.best_variation(ui);
    forecast.caveats(ui);
}
