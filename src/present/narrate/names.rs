//! The names in a fight. They change only with who is seen.

use std::sync::Arc;

use super::sightings;
use crate::battle::{Battle, Cast, CreatureId, Pools, RuleId, Ruleset, SpellId, Verb, WeaponId, Wording};
use crate::content::{Encounter, Power, SideId, Weapon, listed};
use crate::grid::{Diagonals, Footprint, Height, Square};

#[derive(Clone)]
pub struct Names {
    encounter: Arc<Encounter>,
    cast: Cast,
    /// The form that each has as the line in hand begins.
    pub forms: Vec<u8>,
    rules: &'static dyn Ruleset,
    /// For each creature, the names of the pools that it has.
    pools: Vec<Pools<Option<&'static str>>>,
    /// The side that the story is told to, if it is told only what that side perceives.
    pub reader: Option<SideId>,
    /// Those whom that side does not see as the line in hand begins.
    pub unseen: Vec<CreatureId>,
}

impl Names {
    pub fn of(battle: &Battle) -> Self {
        let pools =
            battle.with_reserve().fighters().map(|who| who.pools().map(|pool| pool.map(|pool| pool.name))).collect();
        let forms = battle.everyone().map(|who| who.position().form).collect();
        Names {
            encounter: battle.encounter().clone(),
            cast: battle.cast().clone(),
            forms,
            rules: battle.rules(),
            pools,
            reader: None,
            unseen: Vec::new(),
        }
    }

    fn body(&self, who: CreatureId) -> &crate::content::Creature {
        self.cast.creature(who, self.forms[who.index()])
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

    /// Such as "15 ft up", for a creature that an event puts off the ground.
    pub fn altitude(&self, who: CreatureId, at: Square, height: Option<Height>) -> Option<String> {
        let map = &self.encounter.map;
        let there = Footprint { at, side: self.body(who).size.side(), height: Some(height?) };
        Some(match map.altitude(there).0 {
            0 if map.is_over_chasm(there) => "level with the rim".to_owned(),
            0 => "skimming the ground".to_owned(),
            feet => format!("{} ft {}", feet.abs(), if feet > 0 { "up" } else { "down" }),
        })
    }

    /// Whether a creature on foot there would be in deep water.
    pub fn is_afloat(&self, who: CreatureId, at: Square) -> bool {
        self.encounter.map.is_afloat(Footprint::new(at, self.body(who).size.side()))
    }

    /// A square, with its altitude if that is off the ground.
    pub fn spot(&self, who: CreatureId, at: Square, height: Option<Height>) -> String {
        self.altitude(who, at, height).map_or(at.to_string(), |altitude| format!("{at}, {altitude}"))
    }

    pub fn rolls_initiative_each_round(&self) -> bool {
        self.rules.rolls_initiative_each_round()
    }

    pub fn rule(&self, id: RuleId) -> RuleId {
        super::manual::section(self.rules.name(), id)
    }

    /// As its ruleset words it.
    pub fn verb(&self, verb: Verb) -> Verb {
        self.rules.renames(verb).map_or(verb, |own| Verb::Own(own, 0))
    }

    pub fn creature(&self, who: CreatureId) -> &str {
        if self.unseen.contains(&who) { sightings::SOMETHING } else { self.proper(who) }
    }

    /// Whether or not it is seen.
    pub fn proper(&self, who: CreatureId) -> &str {
        &self.cast.placement(who).name
    }

    /// Its name, or a pronoun if it is `it`.
    pub fn object(&self, who: CreatureId, it: Option<CreatureId>) -> &str {
        if it == Some(who) { "it" } else { self.creature(who) }
    }

    pub fn side(&self, side: SideId) -> &str {
        &self.encounter.sides[usize::from(side.0)]
    }

    pub fn side_of(&self, who: CreatureId) -> &str {
        self.side(self.cast.placement(who).side)
    }

    pub fn goal(&self) -> String {
        self.encounter.goal.description()
    }

    pub fn weapon(&self, who: CreatureId, weapon: WeaponId) -> &Weapon {
        self.body(who).weapon(weapon.0)
    }

    pub fn power(&self, who: CreatureId, spell: SpellId) -> &Power {
        self.body(who).magic.get(spell.0).expect("it has that power")
    }

    pub fn pools(&self, who: CreatureId) -> Pools<Option<&'static str>> {
        self.pools[who.index()]
    }
}

/// `A, B and C`. Of more than `most`, the last few are only counted: `A, B and 4 others`.
pub fn roll_call(names: &[&str], most: usize) -> String {
    if names.len() <= most {
        return listed(names, "and");
    }
    format!("{} and {} others", names[..most - 1].join(", "), names.len() + 1 - most)
}

/// `11 vitality and 1 wound`.
pub fn points(names: &Names, who: CreatureId, amounts: Pools) -> String {
    let counted = |(pool, amount): (Option<&str>, i32)| {
        let pool = pool.filter(|_| amount != 0)?.to_lowercase();
        Some(format!("{amount} {}", if amount == 1 { pool.trim_end_matches('s') } else { &pool }))
    };
    let parts: Vec<String> = names.pools(who).into_iter().zip(amounts).filter_map(counted).collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(" and ") }
}
