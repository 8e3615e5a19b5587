//! What a side knows, and how that is read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::groping::Groping;
use super::ground::Ground;
use crate::battle::*;
use crate::content::SideId;
use crate::grid::{Door, Feet, Footprint, Map, Square};

#[derive(Clone, Debug)]
pub struct Fog {
    /// Before any door was used.
    pub(super) start: Arc<Map>,
    pub(super) doors: Arc<[Door]>,
    /// One for each team. A believed fight has only that of the team that believes it, and it never changes.
    pub(super) teams: Vec<Knowledge>,
    pub(super) is_believed: bool,
    pub(super) groping: Option<Groping>,
}

/// Shared by a side and its allies.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub(super) lead: SideId,
    /// By [`CreatureId`].
    pub(super) contacts: Vec<Contact>,
    pub(super) flames: Vec<Flame>,
    pub(super) ground: Arc<Ground>,
    /// By square: the last round in which one of them had a close look at it, or 0.
    pub(super) searched: Arc<Vec<u32>>,
    /// The clock's own, as far as they can tell: the last round in which someone was hurt or came nearer than this.
    pub(super) lively: u32,
    pub(super) nearest: Option<Feet>,
    /// Sums up where their eyes and the lights were when they last looked at the ground, to spare looking again.
    pub(super) viewpoint: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Contact {
    pub awareness: Awareness,
    pub last: Option<Glimpse>,
    /// They have since made sure that it is there no longer.
    pub has_left: bool,
}

impl Knowledge {
    pub fn of(&self, who: CreatureId) -> Awareness {
        self.contacts[who.index()].awareness
    }

    /// Of one that they have lost.
    pub fn last_seen(&self, who: CreatureId) -> Option<&Glimpse> {
        self.contacts[who.index()].last.as_ref().filter(|_| self.of(who) == Awareness::Unknown)
    }

    /// The same, if it could still be there.
    pub fn trail(&self, who: CreatureId) -> Option<&Glimpse> {
        self.last_seen(who).filter(|_| !self.contacts[who.index()].has_left)
    }

    /// Whether they know what is on a square.
    pub fn has_explored(&self, square: Square) -> bool {
        self.ground.is_explored(square)
    }

    /// The last round in which one of them had a close look at the square with this [`Map::index`], or 0.
    pub fn searched(&self, index: usize) -> u32 {
        self.searched[index]
    }
}

impl Fog {
    pub fn is_true(&self) -> bool {
        !self.is_believed
    }

    fn of(&self, team: Team) -> Option<&Knowledge> {
        self.teams.iter().find(|it| it.lead == team.lead)
    }

    /// Every side sees the doors and the lights as they are, and nobody else yet.
    pub(super) fn new(battle: &Battle) -> Fog {
        let (encounter, map) = (battle.encounter(), battle.map());
        let start = match *encounter.map == **map {
            true => map.clone(),
            false => Arc::new(Ground::unused(&encounter.map, map)),
        };
        let mut leads: Vec<_> = Team::of_sides(encounter).iter().map(|team| team.lead).collect();
        leads.sort_unstable();
        leads.dedup();
        let doors: Arc<[Door]> = map.doors().collect();
        let knowledge = |lead| Knowledge {
            lead,
            contacts: vec![Contact::default(); battle.cast().placements().len()],
            flames: battle.field().flames.iter().map(|it| it.1).collect(),
            ground: Arc::new(Ground::new(encounter, lead, map, &doors, battle.areas())),
            searched: Arc::new(vec![0; map.area()]),
            lively: battle.clock().lively,
            nearest: None,
            viewpoint: 0,
        };
        let teams = leads.into_iter().map(knowledge).collect();
        Fog { start, teams, doors, is_believed: false, groping: None }
    }
}

impl<'w> Fighter<'w> {
    /// Its side's. `None` without fog, and for the other sides of a believed fight.
    pub fn knowledge(self) -> Option<&'w Knowledge> {
        self.field.fog.as_ref()?.of(self.team())
    }

    /// Whether this is a fight as one side believes it.
    pub fn is_believed(self) -> bool {
        self.field.fog.as_ref().is_some_and(|fog| fog.is_believed)
    }

    /// Of the side that believes this fight. In a true one nothing is kept back.
    pub fn awareness(self) -> Awareness {
        self.field.fog.as_ref().filter(|fog| fog.is_believed).map_or(Awareness::Seen, |fog| fog.teams[0].of(self.id))
    }

    /// Whether the believing side could tell that it is ready to strike. If not, it is believed not to be.
    pub fn shows_its_guard(self) -> bool {
        self.awareness() == Awareness::Seen
    }

    /// Whether it only stands in, off the map, for a creature that the believing side does not perceive.
    pub fn is_unknown(self) -> bool {
        self.awareness() == Awareness::Unknown
    }

    /// What its side would call `other`.
    pub fn name_for(self, other: CreatureId) -> &'w str {
        let is_seen = self.knowledge().is_none_or(|known| known.of(other) == Awareness::Seen);
        if is_seen { self.other(other).name() } else { UNSEEN }
    }

    /// Whether it is next to a square, with nothing between.
    pub(super) fn touches(self, square: Square) -> bool {
        let (map, here, there) = (self.map(), self.footprint(), Footprint::single(square));
        let is_open = || !map.fits(there) || map.sees(map.place(here.grounded()), map.place(there));
        here.covers(square) || here.steps_to(there) == 1 && is_open()
    }
}

impl Battle {
    /// True of a believed fight too.
    pub fn has_fog(&self) -> bool {
        self.field().fog.is_some()
    }

    /// Whether it is a true fight, of which a side may not know everything.
    pub fn has_secrets(&self) -> bool {
        self.has_secrets
    }

    pub fn knowledge(&self, side: SideId) -> Option<&Knowledge> {
        self.field().fog.as_ref()?.of(*Team::of_sides(self.encounter()).get(usize::from(side.0))?)
    }

    pub(in crate::battle) fn set_fog(&mut self, fog: Option<Arc<Fog>>) {
        self.has_secrets = fog.as_deref().is_some_and(Fog::is_true);
        self.field_mut().fog = fog;
    }
}
