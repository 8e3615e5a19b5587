//! What never changes in a fight, and the map, which seldom does.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::addresses::Addresses;
use super::{CreatureId, Ruleset, Talents, Team};
use crate::content::{Creature, Encounter};
use crate::grid::Map;

#[derive(Resource)]
pub(super) struct Stage {
    pub encounter: Arc<Encounter>,
    pub rules: &'static dyn Ruleset,
    pub addresses: Addresses,
    pub quarry: Option<CreatureId>,
    /// By [`CreatureId`], as are those below.
    pub teams: Vec<Team>,
    pub talents: Vec<Talents>,
    /// Each one size smaller and one larger. Empty when nobody has magic that changes size.
    pub forms: Vec<[Creature; 2]>,
    /// Whether anyone has spells, potions or special attacks.
    pub has_magic: bool,
}

impl Stage {
    pub fn new(encounter: Arc<Encounter>, rules: &'static dyn Ruleset, addresses: Addresses) -> Self {
        let creatures = encounter.creatures.iter().map(|placement| &placement.creature);
        let resizes = creatures.clone().any(|creature| creature.magic.changes_size());
        let forms = creatures.clone().filter(|_| resizes).map(|it| [-1, 1].map(|by| it.resized(it.size.grown(by))));
        Stage {
            quarry: encounter.quarry().map(|index| CreatureId(index as u16)),
            teams: Team::of_everyone(&encounter),
            talents: creatures.clone().map(|creature| rules.talents(creature)).collect(),
            forms: forms.collect(),
            has_magic: creatures.clone().any(|creature| !creature.magic.powers.is_empty()),
            encounter,
            rules,
            addresses,
        }
    }

    pub fn count(&self) -> u16 {
        self.teams.len() as u16
    }
}

/// The map. Opening a door copies it, so a snapshot need only hold the pointer.
#[derive(Resource)]
pub(super) struct Board(pub Arc<Map>);
