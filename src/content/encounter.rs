//! A map with creatures on it, ready to be fought.

use std::sync::Arc;

use serde::Serialize;

use super::{Creature, Options, Start};
use crate::grid::{Map, Square};

/// A side's place in [`Encounter::sides`]. The first is the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct SideId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// With the encounter's overrides applied.
    pub creature: Arc<Creature>,
    /// Unique in the encounter: creatures that would share a name are numbered.
    pub name: String,
    pub side: SideId,
    /// Its top-left square.
    pub at: Square,
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub name: String,
    /// What the menu tells the player about it. May be empty.
    pub briefing: String,
    pub options: Options,
    pub map: Arc<Map>,
    /// Their names, in the order that they first appear.
    pub sides: Vec<String>,
    pub creatures: Vec<Placement>,
}

impl Placement {
    /// Unhurt, on its feet and under its own name.
    pub fn new(creature: Arc<Creature>, side: SideId, at: Square) -> Self {
        Placement { name: creature.name.clone(), creature, side, at, start: Start::default() }
    }
}

impl Encounter {
    /// With nobody on the map yet.
    pub fn new(name: &str, map: Map) -> Self {
        let (sides, creatures, options) = Default::default();
        Encounter { name: name.to_owned(), briefing: String::new(), options, map: Arc::new(map), sides, creatures }
    }
}
