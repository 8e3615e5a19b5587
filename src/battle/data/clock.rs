//! Rounds, the order of turns, and how the fight ended.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::CreatureId;
use crate::content::SideId;
use crate::grid::{Feet, Footprint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<SideId>,
    pub rounds: u32,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clock {
    /// From 1; 0 until the first turn.
    pub round: u32,
    /// Everyone, by initiative. Empty until it is rolled.
    pub order: Vec<CreatureId>,
    /// The place in `order` of the creature whose turn it is.
    pub turn: usize,
    /// The last round in which someone was hurt or a side gained ground.
    pub lively: u32,
    /// For each side, the nearest that it has been to its enemies since someone was last hurt, and then the same for
    /// the first side and its goal.
    pub nearest: Vec<Feet>,
    /// The last round of a lull in which someone got farther along its way, or tried what could have worked.
    pub tried: u32,
    /// For each creature in a lull: where it stood as the last round ended, and the least of its way that it has had left.
    pub ways: Vec<Option<(Footprint, Feet)>>,
    /// In a very long fight: the least that everyone's pools have come to at a count.
    pub least_left: Option<i32>,
    /// The pairs of teams that an attack on a neutral has made enemies.
    pub grudges: Vec<[SideId; 2]>,
    /// Those who were told to wait, and wait no longer.
    pub roused: Vec<CreatureId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rising: Vec<Rising>,
    pub outcome: Option<Outcome>,
}

/// A corpse that is to rise as another creature, as that round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rising {
    pub who: CreatureId,
    pub corpse: CreatureId,
    pub round: u32,
}

/// Who has put a creature under a status, and for how many more rounds.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub source: CreatureId,
    /// The source's, if one laid it.
    pub power: Option<super::SpellId>,
    pub rounds: u32,
}

impl Clock {
    pub fn current(&self) -> Option<CreatureId> {
        self.order.get(self.turn).copied().filter(|_| self.round > 0)
    }

    /// Since anyone was hurt or a side gained ground.
    pub fn quiet_rounds(&self) -> u32 {
        self.round.saturating_sub(self.lively)
    }

    pub fn note_harm(&mut self) {
        self.lively = self.round;
        self.nearest.clear();
        self.ways.clear();
    }
}
