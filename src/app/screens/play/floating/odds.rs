//! The note in the dock: what a click would do, with its odds, or why it cannot.

use super::plate::Plate;
use crate::app::game::name_of;
use crate::app::screens::play::orders::{Intent, Order};
use crate::app::screens::play::preview::{Forecasts, Preview};
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::stealth::HIDE;
use crate::battle::{Action, Awareness, Fighter, Gait, Verb};
use crate::grid::Feet;
use crate::present::narrate;
use crate::present::paint::preview::words;

/// So many of those that a spell would catch are named.
const NAMED: usize = 8;

pub fn show(mut contexts: EguiContexts, mut play: Play, preview: Res<Preview>, view: Res<View>) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    // The panels have the first frame after a change, and the overlays the second.
    if play.playback.frames_at_rest < 2 {
        return;
    }
    let (forecasts, plate) = (&*play.forecasts, Plate::new(&view).clear_of([who.footprint()]));
    let Some(intent) = &preview.intent else {
        // A readied action has a plate of its own.
        if let Some(verb) = play.aiming.verb.filter(|_| play.aiming.when.is_none() || play.aiming.wants_destination()) {
            plate.note(ctx, "odds", |ui| {
                ui.label(theme::bold(name_of(who, verb), 14.0));
                description(ui, who, verb);
            });
        }
        return;
    };
    let marks =
        preview.marks.iter().chain(forecasts.marks(&play.settings)).chain(forecasts.vantages().into_iter().flatten());
    let plate = plate.clear_of([intent.place]).clear_of_marks(marks);
    if let Some(action) = play.aiming.unaimed(who) {
        let mut answer = None;
        plate.dialog(ctx, "confirm", |ui| {
            describe(ui, who, intent, &preview, forecasts, view.is_flat());
            answer = widgets::confirmation(ui, [if is_magic(action.verb) { "Use it" } else { "Do it" }, "Cancel"]);
        });
        match answer {
            Some(true) => drop(play.orders.write(Order::Act(action))),
            Some(false) => play.aiming.back_out(),
            None => {}
        }
        return;
    }
    plate.note(ctx, "odds", |ui| match forecasts.quarry.filter(|&quarry| intent.target == Some(quarry)) {
        Some(quarry) => vantages(ui, who.other(quarry), forecasts),
        None => describe(ui, who, intent, &preview, forecasts, view.is_flat()),
    });
}

fn is_magic(verb: Verb) -> bool {
    matches!(verb, Verb::Cast(_))
}

fn description(ui: &mut Ui, who: Fighter, verb: Verb) {
    ui.label(egui::RichText::new(narrate::verb(who, verb).help).size(12.5));
}

fn vantages(ui: &mut Ui, quarry: Fighter, forecasts: &Forecasts) {
    ui.label(theme::bold(format!("Where to attack {} from", quarry.name()), 14.0));
    ui.label(theme::dim(match forecasts.vantages().map(Vec::len) {
        None => "Trying each square…",
        Some(0 | 1) => "From none of them can it be sent over an edge or into a wall.",
        Some(_) => "Red: it may go over an edge. Gold: only into a wall.",
    }));
}

fn describe(ui: &mut Ui, who: Fighter, intent: &Intent, preview: &Preview, forecasts: &Forecasts, is_flat: bool) {
    let forecast = forecasts.best().first().filter(|forecast| forecast.is_eventful());
    heading(ui, who, intent, preview, forecast);
    // Where there is a target or a path, the odds come first.
    let is_described = is_magic(intent.verb) || intent.target.is_none() && !matches!(intent.verb, Verb::Move(_));
    if is_described {
        description(ui, who, intent.verb);
    }
    if matches!(intent.verb, Verb::Own(HIDE, _)) {
        let watchers = who.enemies().filter(|it| it.awareness() == Awareness::Seen);
        let chance = watchers.clone().next().map(|_| who.chance_to_hide_from(who.footprint(), watchers));
        let words = chance.map_or("No enemy is in sight.".into(), |it| format!("{it}% to elude every enemy in sight"));
        ui.label(theme::bold(words, 12.5).color(theme::GOLD));
    }
    let action = match &intent.action {
        Ok(action) => action,
        Err(refusal) => return drop(ui.colored_label(theme::DANGER, refusal.0)),
    };
    if is_magic(action.verb) && action.target().is_none() {
        affected(ui, who, preview);
    }
    for &(enemy, square) in &preview.provokes {
        ui.colored_label(theme::GOLD, format!("Provokes {} at {square}", who.other(enemy).name()));
    }
    if let Some(words) = stalling(who, preview) {
        ui.colored_label(if preview.stalls { theme::DANGER } else { theme::TEXT }, words);
    }
    if let Some(forecast) = forecast {
        odds(ui, action, forecast, is_flat);
    }
    // Anyone knows what a walk and a blow are.
    let is_plain = matches!(action.verb, Verb::Move(Gait::Walk | Gait::Fly) | Verb::Attack(_) | Verb::NextAttack);
    if !is_plain && !is_described {
        ui.label(theme::dim(narrate::verb(who, action.verb).help).size(11.5));
    }
    for remark in preview.approach.as_ref().map_or_else(|| who.rules().remarks(who, action), |it| it.remarks.clone()) {
        let is_about_sight = who.is_veiled() && intent.target.is_some();
        ui.label(if is_about_sight {
            theme::bold(remark, 12.0).color(theme::GOLD)
        } else {
            theme::dim(remark).size(11.5)
        });
    }
    if let Some(forecast) = forecast {
        forecast.caveats(ui);
        if forecasts.is_rough() {
            ui.label(theme::dim("Working out the rest…").size(12.0));
        }
    }
}

fn stalling(who: Fighter, preview: &Preview) -> Option<String> {
    let places = [&[who.footprint()], &preview.path[..]].concat();
    let loops = (1..places.len()).any(|step| places[..step].contains(&places[step]));
    match who.rules().owed(who, &preview.path) {
        owed if preview.stalls => Some(format!("It stalls unless it then flies {owed} more, or lands.")),
        _ if loops && who.owed() > Feet(0) && places[places.len() - 1].height.is_some() => {
            Some("It loops round, so as not to stall.".to_owned())
        }
        _ => None,
    }
}

fn heading(ui: &mut Ui, who: Fighter, intent: &Intent, preview: &Preview, forecast: Option<&Forecast>) {
    let heading = name_of(who, intent.verb);
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if let Some(matchup) = forecast.and_then(|forecast| words::matchup(&forecast.odds)) {
                ui.label(theme::dim(matchup));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(theme::bold(heading, 14.5)).wrap()));
        });
    });
    let target = intent.target.map(|target| format!("At {}", who.other(target).name()));
    let end = preview.path.last().filter(|_| intent.action.is_ok()).map(|&end| words::place_name(who.map(), end));
    let way = end.map(|end| match &preview.approach {
        Some(approach) if approach.walk.verb == Verb::Move(Gait::Adjust) => format!("after a step to {end}"),
        Some(_) => format!("after moving {} to {end}", preview.distance),
        None => format!("{} to {end}", preview.distance),
    });
    if target.is_some() || way.is_some() {
        let words = target.into_iter().chain(way).collect::<Vec<_>>().join(", ");
        ui.add_space(-3.0);
        ui.label(egui::RichText::new(words).size(12.5).color(theme::ACCENT));
    }
}

fn affected(ui: &mut Ui, who: Fighter, preview: &Preview) {
    let caught = &preview.affected.creatures;
    let mut names: Vec<String> = caught.iter().take(NAMED).map(|&id| who.other(id).name().to_owned()).collect();
    names.extend((caught.len() > NAMED).then(|| format!("and {} more", caught.len() - NAMED)));
    let names = if names.is_empty() { "nobody".to_owned() } else { names.join(", ") };
    ui.label(theme::bold(format!("Affects {names}"), 12.5).color(theme::GOLD));
}

fn odds(ui: &mut Ui, action: &Action, forecast: &Forecast, is_flat: bool) {
    let (odds, fate) = (&forecast.odds, forecast.odds.subject_fate());
    if odds.attacks > 0.0 || odds.journey.is_some() || (action.target().is_some() && fate.pushed + fate.falls > 0.0) {
        ui.add_space(2.0);
        forecast.figures(ui);
        ui.add_space(2.0);
    }
    if action.target().is_some() {
        forecast.histogram(ui);
    }
    // The board shows a push that ends on open ground, and from an angle it shows the drop too.
    if fate.falls_or_slams > 0.0 && (action.target().is_some() || odds.journey.is_some()) {
        if is_flat { forecast.side_view(ui) } else { forecast.worst_impact(ui) }
    }
    forecast.fates(ui);
    forecast.best_variation(ui);
}
