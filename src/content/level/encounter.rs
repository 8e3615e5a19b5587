//! A map with creatures on it, ready to be fought.

use std::sync::Arc;

use crate::content::{
    Alignment, Axes, Background, Goal, Lighting, Note, Options, OwnKinds, Placement, Rules, SideId, Stance, fold,
};
use crate::grid::Map;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub name: String,
    /// What the menu tells the player about it. May be empty.
    pub briefing: String,
    /// With its ruleset, which is also that of each of its creatures.
    pub options: Options,
    pub map: Arc<Map>,
    pub lighting: Lighting,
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
            lighting: Lighting::default(),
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
            super::side::stance(&self.alignments, side)
        } else {
            self.stated_stance(side)
        }
    }

    pub(in crate::content) fn stated_stance(&self, side: SideId) -> Stance {
        self.stances.get(usize::from(side.0)).copied().unwrap_or_default()
    }
}
