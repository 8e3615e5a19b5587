//! The fields of a `d20` creature.

use bevy_egui::egui::Ui;

use super::form::Form;
use super::rows::{Fields, abilities, kind_or_none, number, or_none, record};
use crate::app::screens::editor::fields::{self, row};
use crate::content::d20::Skill;
use crate::content::{Creature, Keys, Library, Weapon, fold};

pub const FIELDS: Fields = Fields { numbers, armor, rest, may_wield: |_, _| true, weapon_keys, has_bonds: true };

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    let sheet = creature.d20();
    number(ui, form, ["Hit points", "hit_points"], sheet.hit_points, 1..=10_000);
    number(ui, form, ["Hit Dice", "hit_dice"], creature.hit_dice, 1..=200);
    number(ui, form, ["Base attack", "base_attack"], sheet.base_attack, 0..=100);
    number(ui, form, ["Natural armor", "natural_armor"], sheet.natural_armor, 0..=100);
    abilities(ui, form, creature, [const { 0..=100 }; 6]);
    let (names, ranges) = (["fort", "ref", "will"], [const { -100..=100 }; 3]);
    record(ui, form, ["Base saves", "saves"], names, sheet.saves, ranges, |save| save.to_string());
}

fn armor(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let sheet = creature.d20();
    let (armor, shield) = (sheet.armor.as_ref().map(|it| &*it.name), sheet.shield.as_ref().map(|it| &*it.name));
    kind_or_none(ui, form, ["Armor", "armor"], armor, library.armors().map(|it| (&it.name, &it.kind)));
    kind_or_none(ui, form, ["Shield", "shield"], shield, library.shields().map(|it| (&it.name, &it.kind)));
}

fn rest(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    for skill in Skill::ALL {
        let label = format!("{} ranks", skill.name());
        let now = ranks(creature, skill).unwrap_or(0);
        if let Some(new) = row(ui, &label, |ui| fields::number(ui, &label, now, -100..=100)) {
            form.set("skills", Some(skills(creature, form.keys.get("skills").unwrap_or_default(), skill, new)));
        }
    }
}

fn ranks(creature: &Creature, skill: Skill) -> Option<i32> {
    creature.d20().skills.iter().find(|(known, _)| *known == skill).map(|&(_, ranks)| ranks)
}

/// With one changed. No ranks is untrained, which has to be said wherever it was `written`, or its kind's come back.
fn skills(creature: &Creature, written: &str, changed: Skill, new: i32) -> String {
    let now = |skill| if skill == changed { Some(new).filter(|&new| new != 0) } else { ranks(creature, skill) };
    let all =
        Skill::ALL.map(|skill| (skill.key(), now(skill))).into_iter().chain([("open_lock", creature.d20().open_lock)]);
    let said =
        all.filter(|&(key, ranks)| ranks.is_some() || key == changed.key() || fold(written).contains(&fold(key)));
    let entries: Vec<_> =
        said.map(|(key, ranks)| format!("{key}: {}", or_none(ranks.map(|it| it.to_string())))).collect();
    format!("({})", entries.join(", "))
}

fn weapon_keys(weapon: &Weapon) -> Vec<(&'static str, String)> {
    let (sheet, riders) = (weapon.d20(), weapon.d20().riders);
    let dice_of = |key: &str, dice, what: &str| format!("(damage: \"{dice}\", {key}: {what:?})");
    let poison = riders.poison.map(|it| {
        let secondary = it.secondary.map(|(ability, dice)| dice_of("ability", dice, ability.name()));
        let (dc, ability, damage) = (it.dc, it.ability.name(), it.damage);
        format!("(dc: {dc}, ability: {ability:?}, damage: \"{damage}\", secondary: {})", or_none(secondary))
    });
    vec![
        ("type", Keys::quote(&weapon.kinds.names().collect::<Vec<_>>().join(" and "))),
        ("threat", sheet.threat.to_string()),
        ("multiplier", sheet.multiplier.to_string()),
        ("sizes_smaller", weapon.handling.sizes_smaller.to_string()),
        ("off_hand", weapon.off_hand.to_string()),
        ("nonlethal", weapon.nonlethal.to_string()),
        ("grabs", riders.grabs.to_string()),
        ("grabs_up_to", or_none(riders.grabs_up_to.map(|size| Keys::quote(size.name())))),
        ("grabs_with_both", riders.grabs_with_both.to_string()),
        ("no_increment", sheet.no_increment.to_string()),
        ("trips", riders.trips.to_string()),
        ("energy", or_none(riders.energy.map(|(dice, energy)| dice_of("type", dice, energy.name())))),
        ("poison", or_none(poison)),
        ("paralysis", or_none(riders.paralysis.map(|it| format!("(dc: {}, rounds: \"{}\")", it.dc, it.rounds)))),
    ]
}
