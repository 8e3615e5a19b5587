//! One party on its way: where and when it is, and the orders that it takes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::meeting::Pending;
use super::{Camp, News, Passage};
use crate::battle::{Refusal, require};
use crate::content::{Expedition, Leg, Miles};
use crate::dice::Generator;
use crate::rules::travel::{Deed, Pace, Party};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    InTime,
    Late,
    Defeated,
    GaveUp,
}

/// What a journey knows besides its company.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub seed: u64,
    /// What the generator goes on from at the next order.
    pub dice: u64,
    pub walked: Miles,
    /// To be walked before the route goes on.
    pub detour: Miles,
    pub next_stop: usize,
    /// The last day whose morning has come.
    pub day: u32,
    /// The hours walked since the last night's camp.
    pub afoot: u8,
    pub fights: u32,
    pub pending: Option<Pending>,
    pub end: Option<End>,
}

pub struct Journey {
    pub(super) company: Party,
    pub(super) progress: Progress,
    /// Those not yet taken. `None` when nobody will read them.
    pub(super) passages: Option<Vec<Passage>>,
}

impl Journey {
    pub const LONGEST_MARCH: u8 = 16;

    pub fn new(expedition: Arc<Expedition>, seed: u64) -> Self {
        Journey::start(expedition, seed, Some(Vec::new()))
    }

    pub(super) fn start(expedition: Arc<Expedition>, seed: u64, passages: Option<Vec<Passage>>) -> Self {
        let progress = Progress { seed, dice: seed, day: 1, ..Progress::default() };
        let mut journey = Journey { company: Party::new(expedition), progress, passages };
        journey.step(|journey| journey.tell(News::SetsOut));
        journey
    }

    pub fn company(&self) -> &Party {
        &self.company
    }

    pub fn expedition(&self) -> &Arc<Expedition> {
        &self.company.expedition
    }

    pub fn seed(&self) -> u64 {
        self.progress.seed
    }

    pub fn walked(&self) -> Miles {
        self.progress.walked
    }

    /// With any detour.
    pub fn to_go(&self) -> Miles {
        self.expedition().length().less(self.progress.walked) + self.progress.detour
    }

    /// How many of the stops have been reached.
    pub fn stops_reached(&self) -> usize {
        self.progress.next_stop
    }

    /// The hours walked since the last night's camp.
    pub fn afoot(&self) -> u8 {
        self.progress.afoot
    }

    pub fn fights(&self) -> u32 {
        self.progress.fights
    }

    pub fn end(&self) -> Option<End> {
        self.progress.end
    }

    /// The one that the party is on, or has just come to the end of.
    pub fn leg(&self) -> &Leg {
        self.expedition().leg_before(self.progress.walked)
    }

    pub fn is_fighting(&self) -> bool {
        self.progress.pending.is_some()
    }

    /// What has happened since this was last called.
    pub fn take_passages(&mut self) -> Vec<Passage> {
        self.passages.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// All that anyone could do just now.
    pub fn deeds(&self) -> Vec<Deed> {
        if self.is_free().is_ok() { self.company.travel().deeds(&self.company) } else { Vec::new() }
    }

    fn is_free(&self) -> Result<(), Refusal> {
        require(self.progress.end.is_none(), "The expedition is over.")?;
        require(!self.is_fighting(), "There is a fight to settle first.")
    }

    /// The one check, for players and policies alike.
    pub fn allows(&self, order: &Order) -> Result<(), Refusal> {
        self.is_free()?;
        match order {
            &Order::March { pace, hours } => {
                require(!self.company.is_barred, "A locked door bars the way.")?;
                require(self.company.travel().paces().contains(&pace), "These rules have no such pace.")?;
                require(self.speed(pace) > Miles(0), "Nobody is fit to walk.")?;
                require((1..=Journey::LONGEST_MARCH).contains(&hours), "A march is from 1 to 16 hours.")
            }
            Order::Camp(camp) => {
                require(camp.berths.len() == self.company.members.len(), "That camp is for another party.")?;
                require((1..=Camp::LONGEST).contains(&camp.hours), "A camp is from 1 to 24 hours.")
            }
            Order::Do(deed) => require(self.deeds().contains(deed), "That cannot be done now."),
            Order::GoRound => require(self.company.is_barred, "Nothing bars the way."),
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
        self.company.dice = Generator::new(self.progress.dice);
        work(self);
        self.company.regroup();
        self.reach_stop();
        self.progress.dice = self.company.dice.seed();
        self.progress.end = self.progress.end.or_else(|| self.verdict());
        if let Some(end) = self.progress.end {
            self.progress.pending = None;
            self.tell(News::Ends { end, survivors: self.survivors() });
        }
    }

    pub fn survivors(&self) -> usize {
        if self.progress.end == Some(End::Defeated) { 0 } else { self.company.members.len() }
    }

    fn verdict(&self) -> Option<End> {
        let (company, deadline) = (&self.company, self.expedition().deadline);
        let is_there = self.to_go() == Miles(0) && !self.is_fighting() && !company.is_barred;
        if company.members.is_empty() {
            Some(End::Defeated)
        } else if is_there {
            Some(if company.now <= deadline { End::InTime } else { End::Late })
        } else {
            (company.now >= deadline.after(HOPELESS)).then_some(End::GaveUp)
        }
    }

    /// With the events since the last news.
    pub(super) fn tell(&mut self, news: News) {
        let events = self.company.take_events();
        let (at, encounter) = (self.company.now, self.company.battle().encounter().clone());
        if let Some(passages) = &mut self.passages {
            passages.push(Passage { at, news, encounter, events });
        }
    }
}
