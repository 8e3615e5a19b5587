//! The fields of a `fifth` creature.

use super::form::Form;
use super::rows::{Fields, abilities, number, or_none, plain, some_of, words};
use crate::app::screens::editor::fields::{self, row};
use crate::app::screens::prelude::*;
use crate::content::fifth::{CONDITIONS, Skill, Trait, condition_name};
use crate::content::{Ability, ChallengeRating, Creature, DamageType, Keys, Library, Weapon};
use crate::dice::Dice;

pub const FIELDS: Fields = Fields { numbers, armor, rest, may_wield: |_, _| true, weapon_keys, has_bonds: true };

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    let sheet = creature.fifth();
    let (rank, most) = if sheet.is_character { (["Level", "level"], 20) } else { (["Hit Dice", "hit_dice"], 200) };
    let mut is_character = sheet.is_character;
    if row(ui, "", |ui| widgets::toggle(ui, "A player's character", &mut is_character, theme::GOLD)).clicked() {
        form.set(rank[1], None);
        form.set(if is_character { "level" } else { "hit_dice" }, Some(creature.hit_dice.min(20).to_string()));
    }
    if !sheet.is_character {
        text::<ChallengeRating>(ui, form, ["Challenge", "challenge_rating"], creature.challenge_rating);
    }
    number(ui, form, rank, creature.hit_dice, 1..=most);
    number(ui, form, ["Hit points", "hit_points"], sheet.hit_points, 1..=10_000);
    number(ui, form, ["Attacks", "attacks"], sheet.attacks, 1..=8);
    number(ui, form, ["Critical on", "critical"], sheet.critical, 2..=20);
    abilities(ui, form, creature, [const { 1..=30 }; 6]);
}

fn armor(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    number(ui, form, ["Armor class", "armor_class"], creature.fifth().armor_class, 1..=50);
}

fn rest(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    let sheet = creature.fifth();
    let weapons = creature.weapons.iter().map(|weapon| plain(&weapon.kind));
    words(ui, form, ["Multiattack", "multiattack"], sheet.multiattack.iter().map(plain).collect(), weapons);
    some_of(ui, form, ["Saves", "saves"], &sheet.saves, &Ability::ALL, Ability::name);
    some_of(ui, form, ["Skills", "skills"], &sheet.skills, &Skill::ALL, Skill::name);
    some_of(ui, form, ["Traits", "traits"], &sheet.traits, &Trait::ALL, Trait::name);
    text::<Dice>(ui, form, ["Sneak Attack", "sneak_attack"], sheet.sneak_attack);
    number(ui, form, ["Regeneration", "regeneration"], sheet.regeneration, 0..=100);
    for (names, held) in [
        (["Resists", "resistances"], &sheet.resistances),
        (["Immune to", "immunities"], &sheet.immunities),
        (["Vulnerable to", "vulnerabilities"], &sheet.vulnerabilities),
    ] {
        some_of(ui, form, names, held, &DamageType::ALL, DamageType::fifth_name);
    }
    some_of(ui, form, ["Is never", "condition_immunities"], &sheet.condition_immunities, &CONDITIONS, condition_name);
}

/// A value that it may lack, which is taken once what is typed can be read.
fn text<T: std::str::FromStr + ToString>(ui: &mut Ui, form: &mut Form, [label, key]: [&str; 2], now: Option<T>) {
    let now = now.map(|it| it.to_string()).unwrap_or_default();
    match row(ui, label, |ui| fields::text(ui, label, &now, 1, 60.0)).as_deref().map(str::trim) {
        Some("") => form.set(key, Some(or_none(None))),
        typed => form.word(key, typed.filter(|typed| typed.parse::<T>().is_ok())),
    }
}

fn weapon_keys(weapon: &Weapon) -> Vec<(&'static str, String)> {
    let sheet = weapon.fifth();
    let rider = sheet.on_hit.map(|it| {
        let (save, dc, condition) = (it.save.name(), it.dc, it.condition.map_or("prone", condition_name));
        let spares = or_none(it.spares.map(|spared| Keys::quote(spared.name())));
        format!("(save: {save:?}, dc: {dc}, condition: {condition:?}, spares: {spares})")
    });
    vec![
        ("type", Keys::quote(sheet.damage_type.fifth_name())),
        ("finesse", weapon.finesse.to_string()),
        ("long_range", or_none(sheet.long_range.map(|feet| feet.0.to_string()))),
        (
            "extra",
            or_none(sheet.extra.map(|(dice, kind)| format!("(damage: \"{dice}\", type: {:?})", kind.fifth_name()))),
        ),
        ("on_hit", or_none(rider)),
    ]
}
