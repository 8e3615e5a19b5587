//! One party on its way: where and when it is, and the orders that it takes.

use std::sync::Arc;

use super::state::State;
use super::{Camp, End, News, Passage};
use crate::battle::{Refusal, require};
use crate::content::{Expedition, Leg, Miles};
use crate::dice::Generator;
use crate::rules::travel::{Deed, Pace, Party, StoredMember};

/// A party that is this many hours late gives up.
const HOPELESS: u32 = 10 * 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// It ends early at a stop, at a fight, or when someone drops.
    March {
        pace: Pace,
        hours: u8,
    },
    Camp(Camp),
    Do(Deed),
    /// Leaves a locked door, and takes the long way.
    GoRound,
}

pub struct Journey {
    pub(super) party: Party,
    pub(super) state: State,
    /// Those not yet taken. `None` when nobody will read them.
    pub(super) passages: Option<Vec<Passage>>,
}

impl Journey {
    pub const LONGEST_MARCH: u8 = 16;

    pub fn new(expedition: Arc<Expedition>, seed: u64) -> Self {
        Journey::start(expedition, seed, Some(Vec::new()))
    }

    pub(super) fn start(expedition: Arc<Expedition>, seed: u64, passages: Option<Vec<Passage>>) -> Self {
        let state = State { seed, dice: seed, day: 1, ..State::default() };
        let party = crate::rules::gather(expedition.clone(), &StoredMember::of(&expedition)).expect("they are blank");
        let mut journey = Journey { party, state, passages };
        journey.step(|journey| journey.tell(News::SetsOut));
        journey
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn expedition(&self) -> &Arc<Expedition> {
        &self.party.expedition
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    pub fn walked(&self) -> Miles {
        self.state.walked
    }

    /// With any detour.
    pub fn to_go(&self) -> Miles {
        self.expedition().length().less(self.state.walked) + self.state.detour
    }

    /// How many of the stops have been reached.
    pub fn stops_reached(&self) -> usize {
        self.state.next_stop
    }

    /// The hours walked since the last night's camp.
    pub fn afoot(&self) -> u8 {
        self.state.afoot
    }

    pub fn fights(&self) -> u32 {
        self.state.fights
    }

    pub fn end(&self) -> Option<End> {
        self.state.end
    }

    /// The one that the party is on, or has just come to the end of.
    pub fn leg(&self) -> &Leg {
        self.expedition().leg_before(self.state.walked)
    }

    pub fn is_fighting(&self) -> bool {
        self.state.pending.is_some()
    }

    /// What has happened since this was last called.
    pub fn take_passages(&mut self) -> Vec<Passage> {
        self.passages.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// All that anyone could do just now.
    pub fn deeds(&self) -> Vec<Deed> {
        if self.is_free().is_ok() { self.party.travel().deeds(&self.party) } else { Vec::new() }
    }

    fn is_free(&self) -> Result<(), Refusal> {
        require(self.state.end.is_none(), "The expedition is over.")?;
        require(!self.is_fighting(), "There is a fight to settle first.")
    }

    /// The one check, for players and policies alike.
    pub fn allows(&self, order: &Order) -> Result<(), Refusal> {
        self.is_free()?;
        match order {
            &Order::March { pace, hours } => {
                require(!self.party.is_barred, "A locked door bars the way.")?;
                require(self.party.travel().paces().contains(&pace), "These rules have no such pace.")?;
                require(self.speed(pace) > Miles(0), "Nobody is fit to walk.")?;
                require((1..=Journey::LONGEST_MARCH).contains(&hours), "A march is from 1 to 16 hours.")
            }
            Order::Camp(camp) => {
                require(camp.berths.len() == self.party.members.len(), "That camp is for another party.")?;
                require((1..=Camp::LONGEST).contains(&camp.hours), "A camp is from 1 to 24 hours.")
            }
            Order::Do(deed) => require(self.deeds().contains(deed), "That cannot be done now."),
            Order::GoRound => require(self.party.is_barred, "Nothing bars the way."),
        }
    }

    pub fn obey(&mut self, order: &Order) -> Result<(), Refusal> {
        self.allows(order)?;
        self.step(|journey| match order {
            &Order::March { pace, hours } => journey.march(pace, hours),
            Order::Camp(camp) => journey.camp(camp),
            &Order::Do(deed) => journey.perform(deed),
            Order::GoRound => journey.go_round(),
        });
        Ok(())
    }

    /// Between two steps all that there is to know is plain data, so a journey goes on from a save as it would have.
    pub(super) fn step(&mut self, work: impl FnOnce(&mut Journey)) {
        self.party.dice = Generator::new(self.state.dice);
        work(self);
        self.party.regroup();
        self.reach_stop();
        self.state.dice = self.party.dice.seed();
        self.state.end = self.state.end.or_else(|| self.verdict());
        if let Some(end) = self.state.end {
            self.state.pending = None;
            self.tell(News::Ends { end, survivors: self.survivors() });
        }
    }

    pub fn survivors(&self) -> usize {
        if self.state.end == Some(End::Defeated) { 0 } else { self.party.members.len() }
    }

    fn verdict(&self) -> Option<End> {
        let (party, deadline) = (&self.party, self.expedition().deadline);
        let is_there = self.to_go() == Miles(0) && !self.is_fighting() && !party.is_barred;
        if party.members.is_empty() {
            Some(End::Defeated)
        } else if is_there {
            Some(if party.now <= deadline { End::InTime } else { End::Late })
        } else {
            (party.now >= deadline.after(HOPELESS)).then_some(End::GaveUp)
        }
    }

    /// With the events since the last news.
    pub(super) fn tell(&mut self, news: News) {
        let events = self.party.take_events();
        let (at, encounter) = (self.party.now, self.party.battle().encounter().clone());
        if let Some(passages) = &mut self.passages {
            passages.push(Passage { at, news, encounter, events });
        }
    }
}
