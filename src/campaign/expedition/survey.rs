//! Journeys that a policy and the opponents play: one, or many with their statistics.

use std::sync::Arc;

use rayon::prelude::*;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::{End, Fight, Journey, Policy};
use crate::ai::{Minds, Opponent};
use crate::analysis::odds::Cancel;
use crate::analysis::simulate::{self, Estimate};
use crate::content::Expedition;
use crate::dice::Generator;

/// Journeys between two looks at the progress.
const SHARE: u64 = 32;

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
pub struct Survey {
    pub expedition: Arc<Expedition>,
    pub policy: Policy,
    /// For the party, and for its foes.
    pub opponents: Vec<Opponent>,
    pub runs: u64,
    pub seed: u64,
}

/// Sums over the journeys so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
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

impl Survey {
    /// Each journey's seed comes from its index, so any number of threads gives the same census.
    pub fn run(
        &self,
        threads: Option<usize>,
        cancel: &Cancel,
        mut progress: impl FnMut(&Census),
    ) -> Result<Census, ThreadPoolBuildError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?;
        let mut census = Census { arrivals: vec![0; self.expedition.party.len()], ..Census::default() };
        let share = SHARE.max(4 * pool.current_num_threads() as u64);
        while census.runs < self.runs && !cancel.is_cancelled() {
            let indices = (census.runs..self.runs.min(census.runs + share)).into_par_iter();
            let played: Vec<_> =
                pool.install(|| indices.map(|index| crate::battle::unexplained(|| self.play(index, cancel))).collect());
            played.into_iter().map_while(|one| one).for_each(|one| census.add(&one));
            progress(&census);
        }
        Ok(census)
    }

    /// `None` if it is cancelled.
    fn play(&self, index: u64, cancel: &Cancel) -> Option<Census> {
        let mut journey = Journey::start(self.expedition.clone(), Generator::seed_of_fight(self.seed, index), None);
        let watch = |_: &mut Journey| if cancel.is_cancelled() { Err(()) } else { Ok(()) };
        let (end, draws) = play_out(&mut journey, self.policy, &mut Minds::new(self.opponents.clone()), watch).ok()?;
        let deaths = (end == End::Defeated || journey.company().living().count() < self.expedition.party.len()).into();
        let mut one = Census { runs: 1, deaths, fights: journey.fights().into(), draws, ..Census::default() };
        one.ends[end as usize] = 1;
        one.arrivals = vec![0; self.expedition.party.len()];
        if matches!(end, End::InTime | End::Late) {
            journey.company().members.iter().for_each(|member| one.arrivals[member.place] = 1);
            one.hours = self.expedition.start.hours_until(journey.company().now).into();
        }
        Some(one)
    }
}

impl Census {
    fn add(&mut self, more: &Census) {
        let counts = self.ends.iter_mut().zip(&more.ends).chain(self.arrivals.iter_mut().zip(&more.arrivals));
        counts.for_each(|(count, more)| *count += more);
        (self.runs, self.fights, self.hours) =
            (self.runs + more.runs, self.fights + more.fights, self.hours + more.hours);
        self.deaths += more.deaths;
        self.draws += more.draws;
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
