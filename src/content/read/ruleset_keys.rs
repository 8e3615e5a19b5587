//! The keys that a ruleset adds to those that all share.

use super::record::Record;
use crate::content::{Creature, Library, Rules, Spell, Weapon};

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

pub fn of(rules: Rules) -> &'static RulesetKeys {
    match rules {
        Rules::D20 => &super::d20::DIALECT,
        Rules::Undnd => &super::undnd::DIALECT,
        Rules::Fifth => &super::fifth::DIALECT,
    }
}
