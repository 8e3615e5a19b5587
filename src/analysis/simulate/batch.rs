//! Many fights, shared among threads and counted in order.

use std::sync::Arc;

use super::record::{Record, Recorder};
use super::{Results, fight};
use crate::ai::{Minds, Opponent};
use crate::battle::{Battle, Snapshot, unexplained};
use crate::content::Encounter;
use crate::dice::Generator;
use crate::platform::job::Cancel;
use crate::platform::parallel;
use crate::rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// An encounter, or two with the same sides that are to be compared on the same seeds.
    pub versions: Vec<Arc<Encounter>>,
    /// By side.
    pub opponents: Vec<Opponent>,
    pub runs: u64,
    pub seed: u64,
}

impl Batch {
    /// `threads` is one for each core unless given. Each fight's seed comes from its index and the fights are counted
    /// in that order. So what `progress` sees, and what is returned when cancelled, is what a shorter batch would give.
    pub fn run(&self, threads: Option<usize>, cancel: &Cancel, mut progress: impl FnMut(&Results) + Send) -> Results {
        let (mut results, seed) = (Results::new(&self.versions), |index| Generator::seed_of_fight(self.seed, index));
        progress(&results);
        let new_worker = || {
            let mut arenas: Vec<_> = self.versions.iter().map(|version| Arena::new(version, &self.opponents)).collect();
            move |index| unexplained(|| arenas.iter_mut().map(|arena| arena.play(seed(index), cancel)).collect())
        };
        parallel::in_order(self.runs, threads, new_worker, |records: Vec<Record>| {
            results.count(&records, seed(results.runs()));
            progress(&results);
        });
        results
    }
}

/// One thread's world for one encounter.
struct Arena {
    battle: Battle,
    start: Snapshot,
    minds: Minds,
    recorder: Recorder,
}

impl Arena {
    fn new(encounter: &Arc<Encounter>, opponents: &[Opponent]) -> Self {
        // A copy of its own, so that threads do not fight over the counts of the map's references.
        let map = Arc::new((*encounter.map).clone());
        let mut battle = rules::start(Arc::new(Encounter { map, ..(**encounter).clone() }));
        let minds = Minds::new(opponents.to_vec());
        battle.leave_turns_to(minds.autopilots());
        Arena { start: battle.snapshot(), minds, recorder: Recorder::new(&battle), battle }
    }

    /// `None` if it is cancelled.
    fn play(&mut self, seed: u64, cancel: &Cancel) -> Option<Record> {
        self.battle.restore(&self.start);
        let mut recorder = self.recorder.clone();
        let outcome = fight(&mut self.battle, &mut self.minds, seed, |battle| {
            battle.take_events().as_slice().iter().for_each(|event| recorder.note(event));
            if cancel.is_cancelled() { Err(()) } else { Ok(()) }
        });
        Some(recorder.finish(&self.battle, outcome.ok()?))
    }
}
