//! A map with creatures on it, ready to be fought.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Alignment, Axes, Background, Behaviour, Creature, Goal, Note, Options, OwnKinds, Rules, Stance, Start, fold,
};
use crate::grid::{Map, Square};

/// A side's place in [`Encounter::sides`]. The first is the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    pub behaviour: Behaviour,
    pub start: Start,
    /// The round in which it joins the fight, which is never the first. `None` if it is there from the start.
    pub arrives: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub name: String,
    /// What the menu tells the player about it. May be empty.
    pub briefing: String,
    /// With its ruleset, which is also that of each of its creatures.
    pub options: Options,
    pub map: Arc<Map>,
    /// Their names, as listed and then in the order that they first appear.
    pub sides: Vec<String>,
    /// Of the listed sides. The rest are enemies.
    pub stances: Vec<Stance>,
    pub axes: Axes,
    /// Of the listed sides. The rest hold to no pole.
    pub alignments: Vec<Alignment>,
    pub goal: Goal,
    pub creatures: Vec<Placement>,
    pub notes: Vec<Note>,
    pub background: Option<Background>,
    /// What the reader found odd in its file.
    pub warnings: Vec<String>,
    pub own_kinds: OwnKinds,
}

impl Placement {
    pub const LAST_ARRIVAL: u32 = 1000;

    /// Why its ruleset cannot play one of the cast as it is placed, wherever it stands.
    pub(super) fn fault_among(index: usize, cast: &[Placement]) -> Option<String> {
        let Placement { creature, name, at, .. } = &cast[index];
        let fault = (creature.rules() == Rules::Undnd).then(|| super::undnd::placement_fault(index, cast))??;
        Some(format!("{name} at {at} {fault}"))
    }

    /// Unhurt, on its feet and under its own name.
    pub fn new(creature: Arc<Creature>, side: SideId, at: Square) -> Self {
        Placement {
            name: creature.name.clone(),
            creature,
            side,
            at,
            behaviour: Behaviour::Attack,
            start: Start::default(),
            arrives: None,
        }
    }
}

impl Encounter {
    /// With nobody on the map yet.
    pub fn new(name: &str, map: Map) -> Self {
        let (briefing, options, sides, stances, axes, alignments, goal, creatures, notes, background, warnings) =
            Default::default();
        let (name, map) = (name.to_owned(), Arc::new(map));
        Encounter {
            name,
            briefing,
            options,
            map,
            sides,
            stances,
            axes,
            alignments,
            goal,
            creatures,
            notes,
            background,
            warnings,
            own_kinds: OwnKinds::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.options.rules()
    }

    /// The place among the creatures of the one that it is the goal to defeat.
    pub fn quarry(&self) -> Option<usize> {
        let Goal::Defeat(wanted) = &self.goal else { return None };
        let wanted = fold(wanted);
        self.creatures.iter().position(|placement| fold(&placement.name) == wanted)
    }

    pub fn has_two_sides(&self) -> bool {
        self.creatures.iter().any(|one| one.side != self.creatures[0].side)
    }

    /// As the option `stances` has it.
    pub fn stance(&self, side: SideId) -> Stance {
        if self.options.stances_by_alignment {
            super::alignment::stance(&self.alignments, side)
        } else {
            self.stated_stance(side)
        }
    }

    pub(super) fn stated_stance(&self, side: SideId) -> Stance {
        self.stances.get(usize::from(side.0)).copied().unwrap_or_default()
    }
}
