//! How a rule reads the fight.

use bevy::ecs::prelude::*;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemParam;

use super::battlefield::{Battlefield, Combatant, ZoneId};
use super::ruleset::Source;
use super::{Clock, CreatureId, Fighter};
use crate::content::Encounter;
use crate::grid::Map;

/// The creatures, the map and the clock, to read. Only a `FightMut` gives leave to change any of it.
#[derive(SystemParam)]
pub struct Fight<'w, 's> {
    pub(super) creatures: Query<'w, 's, EntityMut<'static>, (With<Combatant>, Without<ZoneId>, Without<IsResource>)>,
    pub(super) field: ResMut<'w, Battlefield>,
    pub(super) clock: ResMut<'w, Clock>,
}

impl Source for Fight<'_, '_> {
    fn entity(&self, entity: Entity) -> EntityRef<'_> {
        self.creatures.get(entity).expect("the battlefield lists only creatures")
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }
}

impl Fight<'_, '_> {
    pub fn fighter(&self, id: CreatureId) -> Fighter<'_> {
        Fighter::new(id, &self.field, self)
    }

    /// Everyone who is here, the dead too, in the encounter's order.
    pub fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.cast().filter(|one| one.is_here())
    }

    /// The same, to go through while changing them.
    pub fn ids(&self) -> Vec<CreatureId> {
        self.fighters().map(|one| one.id).collect()
    }

    /// All of the encounter's creatures, whether or not they are here.
    pub fn cast(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        Fighter::all(&self.field, self)
    }

    pub fn encounter(&self) -> &Encounter {
        &self.field.encounter
    }

    pub fn has_fliers(&self) -> bool {
        self.field.has_fliers
    }

    pub fn map(&self) -> &Map {
        &self.field.map
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }
}
