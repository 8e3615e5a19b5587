//! The note at the cursor: what a click would do, with its odds, or why it cannot.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, Ui};

use super::aiming::Intent;
use super::outlook::Outlook;
use super::panels::Play;
use super::plate::Plate;
use super::preview::Preview;
use crate::app::board::{Pointer, View};
use crate::app::theme;
use crate::app::widgets::Forecast;
use crate::battle::{Action, Fighter, Gait, Stat, Verb};
use crate::narrate;
use crate::paint::preview::words;

const WIDTH: f32 = 296.0;

pub fn show(mut contexts: EguiContexts, play: Play, preview: Res<Preview>, pointer: Res<Pointer>, view: Res<View>) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    let (Some(intent), Some(_), outlook) = (&preview.intent, pointer.at, &*play.outlook) else { return };
    let marks =
        preview.marks.iter().chain(outlook.marks(&play.settings)).chain(outlook.vantages().into_iter().flatten());
    let plate = Plate::beside(&view, intent.place).clear_of([who.footprint()]).clear_of_marks(marks);
    plate.note(ctx, "hint", |ui| {
        ui.set_max_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 3.0;
        match outlook.quarry.filter(|&quarry| intent.target == Some(quarry)) {
            Some(quarry) => vantages(ui, who.other(quarry), outlook),
            None => describe(ui, who, intent, &preview, outlook),
        }
    });
}

fn vantages(ui: &mut Ui, quarry: Fighter, outlook: &Outlook) {
    ui.label(theme::bold(format!("Where to attack {} from", quarry.name()), 14.0));
    ui.label(theme::dim(match outlook.vantages().map(Vec::len) {
        None => "Trying each square…",
        Some(0 | 1) => "From none of them can it be sent over an edge or into a wall.",
        Some(_) => "Red: it may go over an edge. Gold: only into a wall.",
    }));
}

fn describe(ui: &mut Ui, who: Fighter, intent: &Intent, preview: &Preview, outlook: &Outlook) {
    let mut heading = narrate::verb(who, intent.verb).name;
    if !preview.path.is_empty() && intent.action.is_ok() {
        heading += &format!(" {}", preview.distance);
    }
    if let Some(target) = intent.target {
        heading += &format!(" · {}", who.other(target).name());
    }
    let forecast = outlook.forecasts().first().filter(|forecast| forecast.is_eventful());
    let heading = egui::Label::new(theme::bold(heading, 14.0));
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
    if let Verb::Move(Gait::Walk | Gait::Squeeze | Gait::Tumble) = intent.verb {
        let is_double = preview.distance > who.rules().speed(who);
        ui.label(theme::dim(if is_double { "Takes both actions" } else { "Takes one action" }));
    }
    for &(enemy, square) in &preview.provokes {
        ui.colored_label(theme::GOLD, format!("Provokes {} at {square}", who.other(enemy).name()));
    }
    if let Some(forecast) = forecast {
        odds(ui, who, action, forecast);
        if outlook.is_rough() {
            ui.label(theme::dim("Working out the rest…").size(12.0));
        }
    }
}

fn odds(ui: &mut Ui, who: Fighter, action: &Action, forecast: &Forecast) {
    ui.set_width(WIDTH);
    let has_subject = action.target().is_some() || forecast.odds.journey.is_some();
    if has_subject {
        forecast.figures(ui);
        forecast.side_view(ui);
    }
    forecast.fates(ui);
    arithmetic(ui, who, action);
    forecast.caveats(ui);
}

/// Only a plain attack is made with the very numbers of the appraisal.
fn arithmetic(ui: &mut Ui, who: Fighter, action: &Action) {
    let (Verb::Attack(weapon), Some(target)) = (action.verb, action.target()) else { return };
    let Ok(appraisal) = who.rules().appraise(who, who.footprint(), weapon, who.other(target)) else { return };
    let [attack, defense] = [&appraisal.bonus, &appraisal.defense].map(|terms| Stat::sum("", terms, "").derivation);
    ui.label(theme::dim(format!("Attack: {attack}. Defense: {defense}.")).size(12.0));
}
