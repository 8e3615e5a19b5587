//! Which creatures are wanted.

use std::sync::Arc;

use crate::battle::{CreatureId, Stat};
use crate::content::{ChallengeRating, Creature, CreatureType, Habitat, fold};
use crate::rules;

/// The sections of a sheet that hold abilities.
const SECTIONS: [&str; 6] = ["Special attacks", "Special qualities", "Traits", "Magic", "Feats", "Maneuvers"];

/// Whatever is left empty lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub lowest: Option<ChallengeRating>,
    pub highest: Option<ChallengeRating>,
    pub creature_type: Option<CreatureType>,
    pub habitat: Option<Habitat>,
    /// Part of the name of one of its abilities, or of what that does.
    pub ability: String,
}

/// Its lines on the sheet, but for the bonuses that every creature has.
pub fn abilities(creature: &Arc<Creature>) -> Vec<Stat> {
    let battle = rules::alone(creature.clone());
    let sections = battle.rules().sheet(battle.fighter(CreatureId(0))).into_iter();
    sections
        .filter(|it| SECTIONS.contains(&it.title))
        .flat_map(|it| it.stats)
        .filter(|it| it.number.is_none())
        .collect()
}

impl Filter {
    /// `abilities` is asked last, and only if one is wanted, since a sheet is dear.
    pub fn admits<A: AsRef<[Stat]>>(&self, creature: &Creature, abilities: impl FnOnce() -> A) -> bool {
        let (rating, wanted) = (creature.challenge_rating.map(ChallengeRating::thousandths), fold(&self.ability));
        let names = |stat: &Stat| [&stat.label, &stat.text].iter().any(|it| fold(it).contains(&wanted));
        self.lowest.is_none_or(|it| rating >= Some(it.thousandths()))
            && self.highest.is_none_or(|it| rating.is_some_and(|rating| rating <= it.thousandths()))
            && self.creature_type.is_none_or(|it| it == creature.creature_type)
            && self.habitat.is_none_or(|it| creature.habitats.is_empty() || creature.habitats.contains(&it))
            && (wanted.is_empty() || abilities().as_ref().iter().any(names))
    }
}
