//! The note on what enemies could do next, and the card's line about it.

use super::plate::Plate;
use crate::analysis::threats::{Risk, Threat};
use crate::app::game::name_of;
use crate::app::screens::play::preview::threats::{Pointed, Sweep, ThreatPreview};
use crate::app::screens::play::preview::{Forecasts, Preview};
use crate::app::screens::prelude::*;
use crate::battle::{Fighter, Verb, WeaponId};
use crate::present::paint::preview::threats::{odds, summary};
use crate::present::paint::preview::words::percent;

/// How many enemies, or attacks of one enemy, are listed.
const ROWS: usize = 5;

pub fn show(
    mut contexts: EguiContexts,
    (session, settings): (Res<Session>, Res<Settings>),
    (threats, forecasts, preview): (Res<ThreatPreview>, Res<Forecasts>, Res<Preview>),
    view: Res<View>,
) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), session.actor(&settings)) else { return };
    let (Some((risk, _)), Some(there)) = (threats.risk(), threats.there) else { return };
    let plate =
        Plate::new(&view).clear_of([there]).clear_of_marks(preview.marks.iter().chain(forecasts.marks(&settings)));
    match (threats.pointed, threats.sweep()) {
        (Pointed::Enemy(enemy), Some(sweep)) => {
            plate.clear_of([who.other(enemy).footprint()]).note(ctx, "threats", |ui| {
                let aim =
                    if there == who.footprint() { "at you".to_owned() } else { format!("at you on {}", there.at) };
                heading(ui, format!("{}, next turn", who.other(enemy).name()), aim);
                attacks(ui, who.other(enemy), sweep, risk.enemies.first().map_or(&[], Vec::as_slice));
            })
        }
        (Pointed::Square, _) if !risk.enemies.is_empty() => plate.note(ctx, "threats", |ui| {
            heading(ui, format!("Who could hit you on {}", there.at), String::new());
            enemies(ui, who, risk);
        }),
        _ => {}
    }
}

/// For the card of the creature that is to act.
pub fn line(ui: &mut Ui, threats: &ThreatPreview) {
    if threats.there.is_some() && !matches!(threats.pointed, Pointed::Enemy(_)) {
        let unknown = Risk::default();
        let (risk, is_complete) = threats.risk().unwrap_or((&unknown, false));
        let colour = if risk.enemies.is_empty() { theme::DIM } else { theme::colour(palette::MENACE) };
        let text = summary(risk, is_complete);
        // A second line would make the card jump as the pointer moves.
        let fitting = (2.0 * ui.available_width() / Font::Bold.width(&text, 1.0)).floor() / 2.0;
        ui.label(theme::bold(text, fitting.clamp(9.5, 12.5)).color(colour));
    }
}

fn heading(ui: &mut Ui, title: String, aside: String) {
    columns(ui, theme::bold(title, 14.0).color(theme::colour(palette::MENACE)), [theme::dim(aside)]);
}

/// What is on the right keeps its room, and the first of it is outermost.
fn columns<const N: usize>(ui: &mut Ui, left: egui::RichText, right: [egui::RichText; N]) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right.into_iter().for_each(|text| drop(ui.label(text)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(left).truncate()));
        });
    });
}

fn row(ui: &mut Ui, name: String, threat: &Threat) {
    let least = if threat.unexplored >= 0.005 { "+" } else { "" };
    let loss = if threat.loss > 0.0 { format!("−{:.1}{least}", threat.loss) } else { String::new() };
    columns(ui, egui::RichText::new(name).size(12.5), [theme::dim(loss).size(12.5), theme::bold(odds(threat), 12.5)]);
}

fn fall(ui: &mut Ui, name: String, threat: &Threat) {
    let danger = |text: egui::RichText| text.color(theme::DANGER);
    let chance = theme::bold(format!("{} · a fall", percent(threat.falls)), 12.5);
    columns(ui, danger(egui::RichText::new(name).size(12.5)), [danger(chance)]);
}

fn attack_name(enemy: Fighter, verb: Verb) -> String {
    if let Verb::Attack(weapon) = verb { enemy.weapon(weapon).name.clone() } else { name_of(enemy, verb) }
}

fn more(ui: &mut Ui, all: usize) {
    if all > ROWS {
        ui.label(theme::dim(format!("And {} more.", all - ROWS)).size(12.0));
    }
}

/// The worst attack of each, and under it its best chance to cause a fall.
fn enemies(ui: &mut Ui, who: Fighter, risk: &Risk) {
    for threats in risk.enemies.iter().take(ROWS) {
        let (worst, push, enemy) = (&threats[0], Risk::push(threats), who.other(threats[0].enemy));
        row(ui, format!("{} · {}", enemy.name(), attack_name(enemy, worst.verb).to_lowercase()), worst);
        if push.falls > 0.0 && (push != worst || worst.dice.is_some()) {
            fall(ui, format!("    {}", attack_name(enemy, push.verb).to_lowercase()), push);
        }
    }
    more(ui, risk.enemies.len());
}

/// Those that could get to the creature, and then the rest.
fn attacks(ui: &mut Ui, enemy: Fighter, sweep: &Sweep, threats: &[Threat]) {
    if sweep.verbs.is_empty() {
        return drop(ui.label(theme::dim("It will not be able to attack.")));
    }
    // Anyone has fists, and can shove.
    let is_own = |verb: Verb| verb.weapon() != Some(WeaponId::UNARMED);
    let shown: Vec<_> = threats.iter().filter(|it| is_own(it.verb) || it.verb == threats[0].verb).collect();
    let mut idle: Vec<Verb> = Vec::new();
    for verb in sweep.verbs.iter().map(|verb| verb.plainly()) {
        let is_listed = idle.contains(&verb) || shown.iter().any(|it| it.verb.plainly() == verb);
        idle.extend((!is_listed && is_own(verb) && !matches!(verb, Verb::Maneuver(_))).then_some(verb));
    }
    for threat in shown.iter().take(ROWS) {
        row(ui, attack_name(enemy, threat.verb), threat);
        if threat.falls > 0.0 && threat.dice.is_some() {
            fall(ui, String::new(), threat);
        }
    }
    for &verb in idle.iter().take(ROWS.saturating_sub(shown.len())) {
        let dice = enemy.rules().dice(enemy, verb).map(|dice| format!(" · {dice}")).unwrap_or_default();
        columns(
            ui,
            theme::dim(attack_name(enemy, verb)).size(12.5),
            [theme::dim(format!("no threat{dice}")).size(12.5)],
        );
    }
    more(ui, shown.len() + idle.len());
}
