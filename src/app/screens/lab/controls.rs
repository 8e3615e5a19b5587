//! The left panel: the blow, the two creatures, and the rule options.

use std::sync::Arc;

use bevy_egui::egui::DragValue;

use super::scenario::{ActionKind, Role};
use super::state::Lab;
use crate::app::screens::prelude::*;
use crate::content::{Ability, Creature, Library, Size, Speeds, titled};
use crate::grid::{Feet, Map};

const FIELD: f32 = 150.0;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().button_padding.y = 2.0;
    if let Some(ruleset) = widgets::ruleset(ui, lab.scenario.encounter.rules()) {
        lab.scenario = lab.scenario.under(&lab.levels.library.of(ruleset));
    }
    action(ui, lab);
    ui.add_space(4.0);
    for (role, name) in [(Role::Attacker, "Attacker"), (Role::Target, "Target")] {
        let heading = format!("{name}: {}", lab.scenario.encounter.creatures[lab.scenario.index(role)].name);
        let grid = egui::Grid::new(name).num_columns(2).min_col_width(58.0).min_row_height(24.0);
        widgets::fold(ui, name, heading, |ui| drop(grid.show(ui, |ui| creature(ui, lab, role, name))));
    }
    widgets::fold(ui, "Rule options", "Chasms and rule options".to_owned(), |ui| options(ui, lab));
}

fn options(ui: &mut Ui, lab: &mut Lab) {
    ui.horizontal(|ui| {
        ui.label("Chasms are");
        if let Some(depth) = widgets::feet(ui, "Chasm depth", lab.scenario.encounter.map.chasm_depth, 5..=10_000) {
            Arc::make_mut(&mut lab.scenario.encounter.map).chasm_depth = depth;
        }
        ui.label("deep");
    });
    widgets::options(ui, &mut lab.scenario.encounter.options);
}

/// Only those that the attacker's ruleset has.
fn action(ui: &mut Ui, lab: &mut Lab) {
    let (scenario, Some(findings)) = (&mut lab.scenario, lab.findings.latest()) else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (kind, label) in
            [(ActionKind::Attack, "Attack"), (ActionKind::FullAttack, "Full attack"), (ActionKind::Charge, "Charge")]
        {
            let is_known = kind.verb().is_some_and(|verb| findings.verbs.contains(&verb));
            if is_known || [ActionKind::Attack, scenario.kind].contains(&kind) {
                widgets::choice(ui, "Blow", label, &mut scenario.kind, kind);
            }
        }
    });
    if !findings.others.is_empty() {
        let now = findings.others.iter().find(|(_, verb)| scenario.kind == ActionKind::Other(*verb));
        let now = now.map_or("A shove or a spell…", |(name, _)| name);
        let picked = widgets::pick(ui, "Other blow", now, 228.0, findings.others.iter().cloned());
        scenario.kind = picked.map_or(scenario.kind, ActionKind::Other);
    }
    ui.horizontal(|ui| {
        widgets::choice(ui, "Blow", &capitalised(findings.wording.inflicted), &mut scenario.kind, ActionKind::Wounds)
            .on_hover_text("Skip the attack, and deal this much.");
        if probe::add(ui, "Wounds dealt", DragValue::new(&mut scenario.wounds).range(0..=9999).speed(0.2)).changed() {
            scenario.kind = ActionKind::Wounds;
        }
    });
    if findings.has_balance {
        widgets::toggle(ui, "The target tries Balance", &mut scenario.balance, theme::GOLD);
    }
}

/// A row with a drop-down list. Gives what was picked from it.
fn pick<T>(ui: &mut Ui, [group, label]: [&str; 2], now: &str, choices: impl Iterator<Item = (String, T)>) -> Option<T> {
    ui.label(theme::dim(label));
    let picked = widgets::pick(ui, &format!("{group}: {label}"), now, FIELD, choices);
    ui.end_row();
    picked
}

fn sorted<T>(choices: impl Iterator<Item = (String, T)>) -> impl Iterator<Item = (String, T)> {
    let mut choices: Vec<_> = choices.collect();
    choices.sort_by(|one, other| one.0.cmp(&other.0));
    choices.into_iter()
}

fn creature(ui: &mut Ui, lab: &mut Lab, role: Role, group: &str) {
    let index = lab.scenario.index(role);
    let old = lab.scenario.encounter.creatures[index].creature.clone();
    if let Some(changed) = edit(ui, &old, &lab.levels.library.of(old.rules()), role, group) {
        lab.notice = lab.scenario.replace(index, changed).err().unwrap_or_default().into();
    }
    let placed = &lab.scenario.encounter.creatures[index];
    let (now, flies) = (placed.start.altitude, placed.creature.speeds.fly > Feet(0));
    ui.label(theme::dim("Altitude"));
    let field = |ui: &mut Ui| widgets::feet(ui, &format!("{group}: Altitude"), now, 0..=Map::MAX_ALTITUDE.0);
    let field = ui.add_enabled_ui(flies, field);
    field.response.on_disabled_hover_text("It has no fly speed.");
    if let Some(altitude) = field.inner {
        lab.notice = lab.scenario.set_altitude(index, altitude).err().unwrap_or_default().into();
    }
    ui.end_row();
    let pools = lab.findings.latest().and_then(|findings| findings.pools.get(index)).copied().unwrap_or_default();
    let start = &mut lab.scenario.encounter.creatures[index].start.pools;
    for (pool, set) in pools.into_iter().zip(start.iter_mut()).filter(|_| role == Role::Target) {
        let Some(pool) = pool else { continue };
        let mut now = set.unwrap_or(pool.max);
        ui.label(theme::dim(pool.name));
        let field = DragValue::new(&mut now).range(0..=pool.max).clamp_existing_to_range(false).speed(0.2);
        if probe::add(ui, pool.name, field.suffix(format!(" / {}", pool.max))).changed() {
            *set = Some(now);
        }
        ui.end_row();
    }
}

fn edit(ui: &mut Ui, old: &Creature, library: &Library, role: Role, group: &str) -> Option<Creature> {
    let kinds = library.creature_kinds().map(|kind| (titled(kind), kind));
    let kind = pick(ui, [group, "Creature"], &titled(&old.kind), kinds);
    let kind = kind.and_then(|kind| library.creature(kind)).map(Arc::unwrap_or_clone);
    let sizes = Size::ALL.into_iter().map(|size| (size.name().to_owned(), size));
    let size = pick(ui, [group, "Size"], old.size.name(), sizes).map(|size| old.resized(size));

    let gear = if role == Role::Attacker {
        let own = old.weapons.iter().map(|weapon| (weapon.name.clone(), weapon.clone()));
        let others = library.weapons().filter(|weapon| old.weapons.iter().all(|own| own.kind != weapon.kind));
        let others = sorted(others.map(|weapon| (weapon.name.clone(), weapon.resized(old.size.steps()))));
        pick(ui, [group, "Weapon"], &old.weapons[0].name, own.chain(others)).map(|weapon| {
            let rest = old.weapons.iter().filter(|own| **own != weapon).take(Creature::MAX_WEAPONS - 1).cloned();
            Creature { weapons: std::iter::once(weapon.clone()).chain(rest).collect(), ..old.clone() }
        })
    } else {
        let suits = old.armor_names(library).into_iter().map(|name| (name.clone(), name));
        pick(ui, [group, "Armor"], &old.armor_name(), suits).map(|name| old.wearing(&name, library))
    };

    let strength = old.abilities[Ability::Strength as usize].and_then(|mut score| {
        ui.label(theme::dim("Strength"));
        let field = ui.add(DragValue::new(&mut score).range(1..=100).speed(0.1));
        let changed = probe::note(ui, &format!("{group}: Strength"), field).changed();
        ui.end_row();
        let mut creature = changed.then(|| old.clone())?;
        creature.abilities[Ability::Strength as usize] = Some(score);
        Some(creature)
    });
    ui.label(theme::dim("Fly speed"));
    let fly = widgets::feet(ui, &format!("{group}: Fly speed"), old.speeds.fly, 0..=300);
    ui.end_row();
    let winged = fly.map(|fly| Creature { speeds: Speeds { fly, ..old.speeds }, ..old.clone() });
    kind.or(size).or(gear).or(strength).or(winged)
}
