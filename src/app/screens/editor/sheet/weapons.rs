//! A creature's weapons in a form, and as the RON that gives them back.

use super::form::Form;
use super::rows::{Fields, or_none};
use crate::app::screens::editor::fields::{FIELD, row};
use crate::app::screens::prelude::*;
use crate::content::{Creature, Grip, Keys, Library, Snippet, Weapon, fold};

/// Its kind, and each key in which it differs from that kind.
fn ron(weapon: &Weapon, creature: &Creature, library: &Library, own: &Fields) -> String {
    let kind = Keys::quote(&weapon.kind);
    let Some(plain) = library.weapons().find(|plain| plain.kind == weapon.kind) else { return kind };
    let plain = plain.resized(creature.size.steps());
    let keys = |weapon: &Weapon| {
        let grip = match weapon.grip {
            Grip::Light => "light",
            Grip::OneHanded => "one-handed",
            Grip::TwoHanded => "two-handed",
            Grip::Natural { secondary } => ["natural", "secondary"][usize::from(secondary)],
        };
        let shared = [
            ("enhancement", weapon.enhancement.to_string()),
            ("name", Keys::quote(&weapon.name)),
            ("damage", format!("\"{}\"", weapon.damage)),
            ("grip", Keys::quote(grip)),
            ("count", weapon.count.to_string()),
            ("range", or_none(weapon.missile.map(|(_, range)| range.0.to_string()))),
            ("reach", weapon.reach.map_or(weapon.reach_weapon.to_string(), |feet| feet.0.to_string())),
            ("attack_bonus", weapon.attack_bonus.to_string()),
            ("damage_bonus", weapon.damage_bonus.to_string()),
        ];
        shared.into_iter().chain((own.weapon_keys)(weapon))
    };
    let changed = keys(weapon).zip(keys(&plain)).filter(|(own, plain)| own != plain);
    let mut changes: String = changed.map(|((key, value), _)| format!(", {key}: {value}")).collect();
    let known: Vec<_> = keys(weapon).map(|(key, _)| key).chain(["kind", "size"]).map(fold).collect();
    for (key, value) in written(weapon, creature).into_iter().flatten().filter(|(key, _)| !known.contains(&fold(key))) {
        changes += &format!(", {key}: {}", value.ron());
    }
    if changes.is_empty() { kind } else { format!("(kind: {kind}{changes})") }
}

/// Its keys as they stand in the creature's file. Some, such as its specials, cannot be worked back from the weapon.
fn written(weapon: &Weapon, creature: &Creature) -> Option<Vec<(String, Snippet)>> {
    let place = creature.weapons.iter().position(|own| own == weapon)?;
    let entry = creature.as_written.get("weapons")?.items()?.into_iter().nth(place)?;
    (fold(&entry.get("kind")?.word()?) == fold(&weapon.kind)).then(|| entry.entries())?
}

pub fn list(weapons: &[Weapon], creature: &Creature, library: &Library, own: &Fields) -> String {
    format!("[{}]", weapons.iter().map(|weapon| ron(weapon, creature, library, own)).collect::<Vec<_>>().join(", "))
}

/// A list for each weapon, and one more to add another.
pub fn rows(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library, own: &Fields) {
    let mut table: Vec<_> = library.weapons().filter(|weapon| (own.may_wield)(creature, weapon)).collect();
    table.sort_by_key(|weapon| &weapon.name);
    let count = creature.weapons.len();
    for place in 0..(count + 1).min(Creature::MAX_WEAPONS) {
        let now = creature.weapons.get(place).map_or("Add…", |weapon| &weapon.name);
        let none = (count > 1 && place < count).then(|| ("None".to_owned(), None));
        let choices = none.into_iter().chain(table.iter().map(|weapon| (weapon.name.clone(), Some(*weapon))));
        let label = if place == 0 { "Weapons" } else { "" };
        if let Some(picked) =
            row(ui, label, |ui| widgets::pick(ui, &format!("Weapon {}", place + 1), now, FIELD, choices))
        {
            let mut weapons = creature.weapons.clone();
            weapons.splice(place..count.min(place + 1), picked.map(|weapon| weapon.resized(creature.size.steps())));
            form.set("weapons", Some(list(&weapons, creature, library, own)));
        }
    }
}
