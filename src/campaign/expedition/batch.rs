//! Journeys that a policy and the opponents play: one, or many with their statistics.

use std::sync::Arc;

use super::{End, Fight, Journey, Policy};
use crate::ai::{Minds, Opponent};
use crate::analysis::simulate::{self, Estimate};
use crate::battle::unexplained;
use crate::content::Expedition;
use crate::dice::Generator;
use crate::platform::job::Cancel;
use crate::platform::parallel;

/// The fights that nobody won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draws {
    pub all: u64,
    /// Those in which the sides never came to blows.
    pub stalls: u64,
}

impl std::ops::AddAssign for Draws {
    fn add_assign(&mut self, more: Draws) {
        *self = Draws { all: self.all + more.all, stalls: self.stalls + more.stalls };
    }
}

/// `watch` is called after each order and each fight, and its error stops the journey.
pub fn play_out<E>(
    journey: &mut Journey,
    policy: Policy,
    minds: &mut Minds,
    mut watch: impl FnMut(&mut Journey) -> Result<(), E>,
) -> Result<(End, Draws), E> {
    let mut draws = Draws::default();
    loop {
        watch(journey)?;
        if let Some(end) = journey.end() {
            return Ok((end, draws));
        }
        if journey.is_fighting() {
            draws += journey.fight_it_out(minds);
        } else {
            journey.obey(&policy.order(journey)).expect("a policy gives only orders that are allowed");
        }
    }
}

impl Journey {
    /// Lets the opponents play both sides of the fight at hand.
    pub fn fight_it_out(&mut self, minds: &mut Minds) -> Draws {
        let Some(Fight { mut battle, seed }) = self.fight() else { return Draws::default() };
        let mut events = Vec::new();
        let Ok(outcome) = simulate::fight(&mut battle, minds, seed, |battle| {
            events.extend(battle.take_events());
            Ok::<(), std::convert::Infallible>(())
        });
        let is_draw = outcome.winner.is_none();
        let is_stall = is_draw && !simulate::came_to_blows(&battle, &events);
        self.settle(&battle, events);
        Draws { all: is_draw.into(), stalls: is_stall.into() }
    }
}

#[derive(Clone, Debug)]
pub struct JourneyBatch {
    pub expedition: Arc<Expedition>,
    pub policy: Policy,
    /// For the party, and for its foes.
    pub opponents: Vec<Opponent>,
    pub runs: u64,
    pub seed: u64,
}

/// Sums over the journeys so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub runs: u64,
    /// In the order of [`End`].
    ends: [u64; 4],
    /// For each of the party: the journeys that it came through to the end of the road.
    pub arrivals: Vec<u64>,
    /// The journeys that not all of the party lived through.
    pub deaths: u64,
    pub fights: u64,
    pub draws: Draws,
    /// On the way, by the parties that arrived.
    pub hours: u64,
}

impl JourneyBatch {
    /// Each journey's seed comes from its index, so any number of threads gives the same totals.
    pub fn run(&self, threads: Option<usize>, cancel: &Cancel, mut progress: impl FnMut(&Totals) + Send) -> Totals {
        let mut totals = Totals { arrivals: vec![0; self.expedition.party.len()], ..Totals::default() };
        let play = |index| {
            let mut journey = Journey::start(self.expedition.clone(), Generator::seed_of_fight(self.seed, index), None);
            let watch = |_: &mut Journey| if cancel.is_cancelled() { Err(()) } else { Ok(()) };
            let played = play_out(&mut journey, self.policy, &mut Minds::new(self.opponents.clone()), watch);
            played.ok().map(|ending| (journey, ending))
        };
        let new_worker = || |index| unexplained(|| play(index));
        parallel::in_order(self.runs, threads, new_worker, |(journey, (end, draws))| {
            totals.add(&journey, end, draws);
            progress(&totals);
        });
        totals
    }
}

impl Totals {
    fn add(&mut self, journey: &Journey, end: End, draws: Draws) {
        let (party, expedition) = (journey.party(), journey.expedition());
        self.runs += 1;
        self.ends[end as usize] += 1;
        self.deaths += u64::from(end == End::Defeated || party.living().count() < expedition.party.len());
        self.fights += u64::from(journey.fights());
        self.draws += draws;
        if matches!(end, End::InTime | End::Late) {
            party.members.iter().for_each(|member| self.arrivals[member.place] += 1);
            self.hours += u64::from(expedition.start.hours_until(party.now));
        }
    }

    pub fn count(&self, end: End) -> u64 {
        self.ends[end as usize]
    }

    /// In time or late.
    pub fn arrived(&self) -> u64 {
        self.count(End::InTime) + self.count(End::Late)
    }

    pub fn rate(&self, count: u64) -> Estimate {
        Estimate::rate(count, self.runs)
    }
}
