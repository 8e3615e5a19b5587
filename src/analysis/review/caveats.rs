//! What a rate does not tell: the warnings about the encounter, and what is not played of its creatures.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::content::{Creature, Encounter, Expedition, Light, SetFight, SideId, Surroundings};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caveats {
    /// Those of `check`.
    pub warnings: Vec<String>,
    /// Each different creature that has anything, by its name. The enemies come first, and the mightiest of them.
    pub not_played: Vec<(String, Vec<String>)>,
}

impl Caveats {
    pub fn of(encounter: &Arc<Encounter>) -> Self {
        let found = super::encounter(encounter.clone()).into_iter().map(|warning| warning.text);
        let creatures = encounter.creatures.iter().map(|one| (one.side == SideId(0), &*one.creature));
        Caveats::new(
            encounter.warnings.iter().cloned().chain(found).collect(),
            creatures.collect(),
            Surroundings::of(encounter),
        )
    }

    /// With every creature that may be met on the way.
    pub fn of_expedition(expedition: &Expedition) -> Self {
        let mut creatures: Vec<_> = expedition.party.iter().map(|one| (true, &*one.placement.creature)).collect();
        let mut around = Surroundings::default();
        for fight in expedition.stops.iter().filter_map(|stop| stop.fight.as_ref()) {
            match fight {
                SetFight::Open(foes) => creatures.extend(foes.iter().map(|foe| (false, &**foe))),
                SetFight::Mapped { map, foes, .. } => {
                    creatures.extend(foes.iter().map(|foe| (false, &*foe.creature)));
                    let here = Surroundings::new(Light::Bright, map, foes);
                    around.has_unseen |= here.has_unseen;
                    around.has_deep_water |= here.has_deep_water;
                }
            }
        }
        for leg in expedition.legs.iter().filter(|leg| leg.road_chance + leg.camp_chance > 0) {
            let natives = leg.table.entries.iter().filter(|entry| entry.lands.contains(&leg.land));
            creatures.extend(natives.map(|entry| (false, &*entry.creature)));
        }
        around.has_unseen |= creatures.iter().any(|(_, creature)| creature.invisible);
        Caveats::new(expedition.warnings.clone(), creatures, around)
    }

    /// Each creature comes with whether it is a character.
    fn new(warnings: Vec<String>, mut creatures: Vec<(bool, &Creature)>, around: Surroundings) -> Self {
        creatures.sort_by_key(|&(is_character, creature)| (is_character, Reverse(creature.hit_dice)));
        let mut not_played = Vec::new();
        for entry in creatures.into_iter().map(|(_, creature)| (creature.name.clone(), creature.not_played(around))) {
            not_played.extend((!entry.1.is_empty() && !not_played.contains(&entry)).then_some(entry));
        }
        Caveats { warnings, not_played }
    }

    /// Each list that has anything in it, under its heading.
    pub fn sections(&self) -> impl Iterator<Item = (&'static str, Vec<String>)> {
        let not_played = self.not_played.iter().map(|(name, all)| format!("{name}: {}", all.join(", ")));
        let sections = [("Warnings", self.warnings.clone()), ("Not played", not_played.collect())];
        sections.into_iter().filter(|(_, lines)| !lines.is_empty())
    }
}
