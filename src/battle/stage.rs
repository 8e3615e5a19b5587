//! What never changes in a fight, and the map, which seldom does.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{CreatureId, Ruleset, Talents, Team, bearings};
use crate::content::{Creature, Encounter, Placement, SideId, Size};
use crate::grid::{Compass, Map};

pub(super) struct Stage {
    pub encounter: Arc<Encounter>,
    pub rules: &'static dyn Ruleset,
    pub quarry: Option<CreatureId>,
}

/// One creature's part.
pub(super) struct Role {
    pub creature: Arc<Creature>,
    /// By size, if anyone has magic that makes a creature one size smaller or larger.
    pub forms: Option<Box<[Arc<Creature>; Size::ALL.len()]>>,
    pub team: Team,
    pub compass: Compass,
    pub talents: Talents,
    /// Whether anyone at all has spells, potions or special attacks.
    pub meets_magic: bool,
}

impl Stage {
    pub fn new(encounter: Arc<Encounter>, rules: &'static dyn Ruleset) -> Self {
        Stage { quarry: encounter.quarry().map(|index| CreatureId(index as u16)), encounter, rules }
    }

    pub fn roles(&self) -> Vec<Role> {
        let creatures = self.encounter.creatures.iter().map(|placement| &placement.creature);
        let resizes = creatures.clone().any(|creature| creature.magic.changes_size());
        let meets_magic = creatures.clone().any(|creature| !creature.magic.powers.is_empty());
        let form = |creature: &Arc<Creature>, size: Size| match size.steps() - creature.size.steps() {
            -1 | 1 => Arc::new(creature.resized(size)),
            _ => creature.clone(),
        };
        let teams = Team::of_sides(&self.encounter);
        let compasses: Vec<_> =
            (0..teams.len() as u16).map(|side| bearings::compass(&self.encounter, SideId(side))).collect();
        let role = |Placement { creature, side, .. }: &Placement| Role {
            creature: creature.clone(),
            forms: resizes.then(|| Box::new(Size::ALL.map(|size| form(creature, size)))),
            team: teams[usize::from(side.0)],
            compass: compasses[usize::from(side.0)],
            talents: self.rules.talents(creature),
            meets_magic,
        };
        self.encounter.creatures.iter().map(role).collect()
    }
}

/// The map. Opening a door copies it, so a snapshot need only hold the pointer.
#[derive(Resource)]
pub(super) struct Board(pub Arc<Map>);
