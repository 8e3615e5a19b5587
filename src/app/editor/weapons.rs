//! A creature's weapons in a form, and as the RON that gives them back.

use bevy_egui::egui::Ui;

use super::fields::row;
use super::inspector::FIELD;
use super::sheet::Form;
use crate::app::widgets;
use crate::content::{Creature, Grip, Keys, Library, Weapon};

/// Its kind, and each key in which it differs from that kind.
fn ron(weapon: &Weapon, creature: &Creature, library: &Library) -> String {
    let kind = Keys::quote(&weapon.kind);
    let Some(plain) = library.weapons().find(|plain| plain.kind == weapon.kind) else { return kind };
    let plain = plain.resized(creature.size.steps());
    let keys = |weapon: &Weapon| {
        let riders = weapon.d20().riders;
        let dice_of = |key: &str, dice, what: &str| format!("(damage: \"{dice}\", {key}: {what:?})");
        let poison = riders.poison.map(|it| {
            let secondary = it.secondary.map(|(ability, dice)| dice_of("ability", dice, ability.name()));
            let (dc, ability, damage) = (it.dc, it.ability.name(), it.damage);
            format!("(dc: {dc}, ability: {ability:?}, damage: \"{damage}\", secondary: {})", or_none(secondary))
        });
        let grip = match weapon.grip {
            Grip::Light => "light",
            Grip::OneHanded => "one-handed",
            Grip::TwoHanded => "two-handed",
            Grip::Natural { secondary } => ["natural", "secondary"][usize::from(secondary)],
        };
        [
            ("enhancement", weapon.enhancement.to_string()),
            ("name", Keys::quote(&weapon.name)),
            ("damage", format!("\"{}\"", weapon.damage)),
            ("type", Keys::quote(&weapon.kinds.names().collect::<Vec<_>>().join(" and "))),
            ("threat", weapon.d20().threat.to_string()),
            ("multiplier", weapon.d20().multiplier.to_string()),
            ("grip", Keys::quote(grip)),
            ("sizes_smaller", weapon.handling.sizes_smaller.to_string()),
            ("count", weapon.count.to_string()),
            ("range", or_none(weapon.missile.map(|(_, range)| range.0.to_string()))),
            ("reach", weapon.reach_weapon.to_string()),
            ("attack_bonus", weapon.attack_bonus.to_string()),
            ("damage_bonus", weapon.damage_bonus.to_string()),
            ("off_hand", weapon.off_hand.to_string()),
            ("nonlethal", weapon.nonlethal.to_string()),
            ("grabs", riders.grabs.to_string()),
            ("trips", riders.trips.to_string()),
            ("energy", or_none(riders.energy.map(|(dice, energy)| dice_of("type", dice, energy.name())))),
            ("poison", or_none(poison)),
            ("paralysis", or_none(riders.paralysis.map(|it| format!("(dc: {}, rounds: \"{}\")", it.dc, it.rounds)))),
        ]
    };
    let changed = keys(weapon).into_iter().zip(keys(&plain)).filter(|(own, plain)| own != plain);
    let changes: String = changed.map(|((key, value), _)| format!(", {key}: {value}")).collect();
    if changes.is_empty() { kind } else { format!("(kind: {kind}{changes})") }
}

fn or_none(ron: Option<String>) -> String {
    ron.unwrap_or_else(|| "None".to_owned())
}

fn list(weapons: &[Weapon], creature: &Creature, library: &Library) -> String {
    format!("[{}]", weapons.iter().map(|weapon| ron(weapon, creature, library)).collect::<Vec<_>>().join(", "))
}

/// A list for each weapon, and one more to add another.
pub fn rows(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let mut table: Vec<_> = library.weapons().collect();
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
            form.set("weapons", Some(list(&weapons, creature, library)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Figure, SideId};
    use crate::grid::Square;

    /// Changing one weapon writes out all the others, which must lose nothing by it.
    #[test]
    fn every_shipped_creature_s_weapons_are_written_as_they_are() {
        let library = Library::shipped();
        for creature in library.creatures() {
            let mut figure = Figure::new(&creature.kind, SideId(0), Square::new(0, 0));
            figure.keys.set("weapons", &list(&creature.weapons, creature, library)).unwrap();
            assert_eq!(figure.resolve(library).unwrap().creature.weapons, creature.weapons, "{}", creature.kind);
        }
    }
}
