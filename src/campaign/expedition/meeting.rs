//! `ambush`: the fights of a journey, from the party's real state and back.

use std::sync::Arc;

use super::state::{Foes, Pending};
use super::{End, Journey, News};
use crate::battle::{Battle, Event, Outcome};
use crate::campaign::generate::{self, Layout};
use crate::content::{Creature, Encounter, Placement, Pose, SetFight, SideId, number_namesakes};
use crate::rules::travel::{Activity, Party};

/// Of every fight.
pub const SIDES: [&str; 2] = [Party::SIDE, "foes"];

/// The rounds that sleepers lose when a watch raises the alarm, and when nobody does.
pub(super) const SLUMBER: [u32; 2] = [1, 2];

/// Before initiative. The party is the first side.
pub struct Fight {
    pub battle: Battle,
    pub seed: u64,
}

impl Journey {
    /// Short enough to read off the screen.
    fn fight_seed(&mut self) -> u64 {
        self.party.dice.below(100_000_000) as u64
    }

    pub(super) fn face_set_fight(&mut self, stop: usize) {
        self.state.pending = Some(Pending { foes: Foes::Stop(stop), seed: self.fight_seed(), camp: Vec::new() });
    }

    pub(super) fn roll_meeting(&mut self, activities: &[Activity]) {
        let party: Vec<_> = self.party.living().map(|one| one.placement().creature.clone()).collect();
        let (table, land) = (self.leg().table.clone(), self.leg().land);
        let Ok(meeting) = generate::meet(&table, &party, land, &mut self.party.dice) else { return };
        let is_it = |creature| Arc::ptr_eq(creature, &meeting.creature);
        let entry = table.entries.iter().position(|entry| is_it(&entry.creature) && entry.most >= meeting.count);
        let is_hostile = meeting.count > 0 && !self.party.travel().parleys(&mut self.party, &meeting.creature);
        if let (Some(entry), count, true) = (entry, meeting.count, is_hostile) {
            let is_marching = activities.iter().any(|activity| matches!(activity, Activity::Walks(_)));
            // Ids change when the dead leave.
            let camp = self.party.living().filter(|_| !is_marching).map(|one| activities[one.id.index()]).collect();
            self.state.pending = Some(Pending { foes: Foes::Rolled { entry, count }, seed: self.fight_seed(), camp });
        }
        self.tell(News::Meets { kind: meeting.creature.kind.clone(), count: meeting.count, meeting });
    }

    /// The one that must be settled before anything else. It is the same each time that it is asked for.
    pub fn fight(&self) -> Option<Fight> {
        let pending = self.state.pending.as_ref()?;
        let mut party = self.party.placements(&pending.camp);
        let is_watched = pending.camp.is_empty() || pending.camp.contains(&Activity::Watches);
        for (placement, _) in party.iter_mut().zip(&pending.camp).filter(|(_, it)| **it != Activity::Watches) {
            placement.start.pose = Pose::Prone;
        }
        let mut encounter = self.field(pending, &party);
        for (placed, member) in encounter.creatures.iter_mut().zip(party) {
            *placed = Placement { at: placed.at, ..member };
        }
        number_namesakes(&mut encounter.creatures);
        (encounter.options, encounter.sides) = (self.expedition().options, SIDES.map(String::from).into());
        let battle = self.party.take_the_field(Arc::new(encounter), &pending.camp, SLUMBER[usize::from(!is_watched)]);
        Some(Fight { battle, seed: pending.seed })
    }

    /// With a square for each of the party, and its foes.
    fn field(&self, pending: &Pending, party: &[Placement]) -> Encounter {
        let generated = |foes: &[Arc<Creature>]| {
            let party: Vec<_> = party.iter().map(|one| one.creature.clone()).collect();
            let layout = if pending.camp.is_empty() { Layout::Meeting } else { Layout::Camp };
            generate::encounter(&party, foes, self.leg().land, layout, !pending.seed)
        };
        let stop = match pending.foes {
            Foes::Rolled { entry, count } => {
                return generated(&vec![self.leg().table.entries[entry].creature.clone(); count]);
            }
            Foes::Stop(stop) => &self.expedition().stops[stop],
        };
        let encounter = match stop.fight.as_ref().expect("only a stop with a fight is faced") {
            SetFight::Open(foes) => generated(foes),
            SetFight::Mapped { map, party: squares, foes } => {
                let members = party.iter().zip(&self.party.members);
                let placed = members.map(|(one, member)| Placement { at: squares[member.place], ..one.clone() });
                let creatures = placed.chain(foes.iter().cloned()).collect();
                Encounter { creatures, ..Encounter::new("", (**map).clone()) }
            }
        };
        Encounter { name: stop.name.clone(), briefing: stop.briefing.clone(), ..encounter }
    }

    /// Takes back the battle of [`Journey::fight`] once it is over, with its events. In a draw the party slips away.
    pub fn settle(&mut self, battle: &Battle, events: Vec<Event>) {
        let (Some(Outcome { winner, rounds }), true) = (battle.clock().outcome, self.is_fighting()) else { return };
        self.step(|journey| {
            journey.state.pending = None;
            journey.state.fights += 1;
            journey.party.hold_the_field(battle);
            let is_won = winner.map(|side| side == SideId(0));
            journey.tell(News::Fights { won: is_won, rounds });
            journey.passages.iter_mut().flat_map(|all| all.last_mut()).for_each(|last| last.events.clone_from(&events));
            if is_won == Some(false) {
                journey.state.end = Some(End::Defeated);
            } else {
                journey.party.travel().after_fight(&mut journey.party);
                journey.tell(News::Regroups);
            }
        });
    }
}
