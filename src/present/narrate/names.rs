//! The names in a fight. None of them changes, so an event reads the same whenever it is told.

use std::sync::Arc;

use crate::battle::{Battle, CreatureId, Pools, RuleId, Ruleset, SpellId, Verb, WeaponId, Wording};
use crate::content::{Encounter, Power, SideId, Weapon};
use crate::grid::Diagonals;

#[derive(Clone)]
pub struct Names {
    encounter: Arc<Encounter>,
    rules: &'static dyn Ruleset,
    /// For each creature, the names of the pools that it has.
    pools: Vec<Pools<Option<&'static str>>>,
}

impl Names {
    pub fn of(battle: &Battle) -> Self {
        let pools =
            battle.with_everyone().fighters().map(|who| who.pools().map(|pool| pool.map(|pool| pool.name))).collect();
        Names { encounter: battle.encounter().clone(), rules: battle.rules(), pools }
    }

    pub fn title(&self) -> &str {
        &self.encounter.name
    }

    pub fn wording(&self) -> Wording {
        self.rules.wording()
    }

    pub fn diagonals(&self) -> Diagonals {
        self.rules.diagonals()
    }

    pub fn rule(&self, id: RuleId) -> RuleId {
        super::manual::section(self.rules.name(), id)
    }

    /// As its ruleset words it.
    pub fn verb(&self, verb: Verb) -> Verb {
        self.rules.renames(verb).map_or(verb, |own| Verb::Own(own, 0))
    }

    pub fn creature(&self, who: CreatureId) -> &str {
        &self.encounter.creatures[who.index()].name
    }

    pub fn side(&self, side: SideId) -> &str {
        &self.encounter.sides[usize::from(side.0)]
    }

    pub fn side_of(&self, who: CreatureId) -> &str {
        self.side(self.encounter.creatures[who.index()].side)
    }

    pub fn goal(&self) -> String {
        self.encounter.goal.description()
    }

    pub fn weapon(&self, who: CreatureId, weapon: WeaponId) -> &Weapon {
        self.encounter.creatures[who.index()].creature.weapon(weapon.0)
    }

    pub fn power(&self, who: CreatureId, spell: SpellId) -> &Power {
        &self.encounter.creatures[who.index()].creature.magic.powers[usize::from(spell.0)]
    }

    pub fn pools(&self, who: CreatureId) -> Pools<Option<&'static str>> {
        self.pools[who.index()]
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `A, B and C`. Of more than `most`, the last few are only counted: `A, B and 4 others`.
pub fn listed(names: &[&str], most: usize) -> String {
    match names {
        _ if names.len() > most => format!("{} and {} others", names[..most - 1].join(", "), names.len() + 1 - most),
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}
