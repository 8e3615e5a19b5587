//! Journeys that a policy and the opponents play: one, or many with their statistics.

use std::sync::Arc;

use rayon::prelude::*;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::{End, Fight, Journey, Policy};
use crate::ai::{Minds, Opponent};
use crate::content::Expedition;
use crate::dice::Generator;
use crate::odds::Cancel;
use crate::simulate::{self, Estimate};

/// Journeys between two looks at the progress.
const SHARE: u64 = 32;

/// `watch` is called after each order and each fight, and its error stops the journey.
pub fn play_out<E>(
    journey: &mut Journey,
    policy: Policy,
    minds: &mut Minds,
    mut watch: impl FnMut(&mut Journey) -> Result<(), E>,
) -> Result<End, E> {
    loop {
        watch(journey)?;
        if let Some(end) = journey.end() {
            return Ok(end);
        }
        if journey.is_fighting() {
            journey.fight_it_out(minds);
        } else {
            journey.obey(&policy.order(journey)).expect("a policy gives only orders that are allowed");
        }
    }
}

impl Journey {
    /// Lets the opponents play both sides of the fight at hand.
    pub fn fight_it_out(&mut self, minds: &mut Minds) {
        let Some(Fight { mut battle, seed }) = self.fight() else { return };
        let (mut events, is_told) = (Vec::new(), self.passages.is_some());
        let Ok(_) = simulate::fight(&mut battle, minds, seed, |battle| {
            events.extend(battle.take_events().filter(|_| is_told));
            Ok::<(), std::convert::Infallible>(())
        });
        self.settle(&battle, events);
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
    pub fights: u64,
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
        let end = play_out(&mut journey, self.policy, &mut Minds::new(self.opponents.clone()), watch).ok()?;
        let mut one = Census { runs: 1, fights: journey.fights().into(), ..Census::default() };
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
