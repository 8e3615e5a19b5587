//! The keys that a ruleset adds to those that all share.

use super::{d20, fifth, undnd};
use crate::content::{Creature, Library, Record, Rules, Spell, Weapon};

/// Each reader runs after the shared keys have been read.
pub struct RulesetKeys {
    /// The keys of a creature that have no default.
    pub required: &'static [&'static str],
    pub required_of_weapons: &'static [&'static str],
    /// Reads its own lists of kinds, such as armors, after the weapons and spells and before the creatures.
    pub define: fn(&mut [Record], &mut Library),
    pub creature: fn(&mut Creature, &mut Record, &Library),
    pub weapon: fn(&mut Weapon, &mut Record),
    pub spell: fn(&mut Spell, &mut Record),
}

pub fn of(rules: Rules) -> RulesetKeys {
    match rules {
        Rules::D20 => RulesetKeys {
            required: &["hit_points", "abilities", "weapons"],
            required_of_weapons: &["damage", "type"],
            define: d20::gear::lists,
            creature: d20::creature::creature,
            weapon: d20::gear::weapon,
            spell: d20::magic::spell,
        },
        Rules::Undnd => RulesetKeys {
            required: &["weapons"],
            required_of_weapons: &["damage"],
            define: undnd::lists,
            creature: undnd::creature::creature,
            weapon: undnd::gear::weapon,
            spell: undnd::magic::spell,
        },
        Rules::Fifth => RulesetKeys {
            required: &["hit_points", "armor_class", "weapons"],
            required_of_weapons: &["damage", "type"],
            define: |_, _| {},
            creature: fifth::creature::creature,
            weapon: fifth::gear::weapon,
            spell: fifth::magic::spell,
        },
    }
}
