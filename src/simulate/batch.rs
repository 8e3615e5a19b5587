//! Many fights of one encounter, shared among threads.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::{Tally, fight};
use crate::content::Encounter;
use crate::dice::Generator;
use crate::rules;

pub struct Batch {
    pub encounter: Arc<Encounter>,
    pub runs: u64,
    pub seed: u64,
}

impl Batch {
    /// `threads` is one for each core unless given. Each fight's seed comes from its index and a tally is only sums,
    /// so the result does not depend on which thread played what.
    pub fn run(&self, threads: Option<usize>, after_each: impl Fn() + Sync) -> Result<Tally, ThreadPoolBuildError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?;
        let next = AtomicU64::new(0);
        let shares = pool.broadcast(|_| self.play_share(&next, &after_each));
        Ok(shares.into_iter().fold(Tally::new(self.encounter.sides.len()), Tally::merged))
    }

    /// Takes fights until none is left, and plays them all in one world.
    fn play_share(&self, next: &AtomicU64, after_each: &impl Fn()) -> Tally {
        let mut battle = rules::start(self.encounter.clone());
        let start = battle.snapshot();
        let mut tally = Tally::new(self.encounter.sides.len());
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < self.runs) {
            battle.restore(&start);
            let Ok(outcome) = fight(&mut battle, Generator::seed_of_fight(self.seed, index), |battle| {
                drop(battle.take_events());
                Ok::<(), Infallible>(())
            });
            tally.count(outcome);
            after_each();
        }
        tally
    }
}
