//! An attack's numbers, for the note on its target.

use bevy_egui::egui::{Color32, Ui};

use crate::app::theme;
use crate::battle::{Action, Fighter, Stat, Terms, Verb};
use crate::grid::Square;

/// `path` is where the action takes the attacker first. An action that is no attack shows nothing.
pub fn show(ui: &mut Ui, who: Fighter, action: &Action, path: &[Square]) {
    let weapon = match action.verb {
        Verb::Attack(weapon) | Verb::FullAttack(weapon) | Verb::Charge(weapon) | Verb::SpringAttack(weapon) => {
            Some(weapon)
        }
        Verb::NextAttack => who.rules().weapon(who),
        _ => None,
    };
    let (Some(weapon), Some(target)) = (weapon, action.target()) else { return };
    let from = who.footprint().moved_to(path.last().copied().unwrap_or(who.footprint().at));
    let Ok(appraisal) = who.rules().appraise(who, from, weapon, who.other(target)) else { return };

    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 20.0;
        figure(ui, format!("{}%", appraisal.hits * 5), "Hit", theme::TEXT);
        figure(ui, format!("{:.1}", appraisal.damage as f32 / 100.0), "Mean damage", theme::TEXT);
        if appraisal.can_push {
            figure(ui, "May".into(), "Knock back", theme::GOLD);
        }
    });
    ui.add_space(4.0);
    ui.label(format!("{} {:+} vs {}", who.weapon(weapon).name, appraisal.bonus.total(), appraisal.defense.total()));
    ui.label(theme::dim(format!("Attack: {}", arithmetic(&appraisal.bonus))).size(12.0));
    ui.label(theme::dim(format!("Defense: {}", arithmetic(&appraisal.defense))).size(12.0));
    if !matches!(action.verb, Verb::Attack(_)) {
        ui.label(theme::dim("As for a single attack, before this action's own bonus or penalty.").size(12.0));
    }
}

fn figure(ui: &mut Ui, value: String, label: &str, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = -2.0;
        ui.label(theme::bold(value, 22.0).color(colour));
        ui.label(theme::dim(label).size(12.0));
    });
}

fn arithmetic(terms: &Terms) -> String {
    Stat::sum("", terms, "").derivation
}
