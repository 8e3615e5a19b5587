//! Many fights, shared among threads and counted in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::record::{Record, Recorder};
use super::{Results, fight};
use crate::ai::{Minds, Opponent};
use crate::analysis::odds::Cancel;
use crate::battle::{Battle, Snapshot, unexplained};
use crate::content::Encounter;
use crate::dice::Generator;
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
    pub fn run(
        &self,
        threads: Option<usize>,
        cancel: &Cancel,
        mut progress: impl FnMut(&Results) + Send,
    ) -> Result<Results, ThreadPoolBuildError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?;
        let mut ledger = Ledger { results: Results::new(&self.versions), early: VecDeque::new(), spare: Vec::new() };
        progress(&ledger.results);
        let (next, shared) = (AtomicU64::new(0), Mutex::new((&mut ledger, &mut progress)));
        pool.broadcast(|_| {
            self.play_share(&next, cancel, |index, records| {
                let (ledger, progress) = &mut *shared.lock().ok()?;
                let spare = ledger.enter(self.seed, index, records);
                progress(&ledger.results);
                Some(spare)
            })
        });
        Ok(ledger.results)
    }

    /// Takes fights until none is left. `hand_in` gives back records to fill next.
    fn play_share(
        &self,
        next: &AtomicU64,
        cancel: &Cancel,
        hand_in: impl Fn(u64, Vec<Record>) -> Option<Vec<Record>>,
    ) -> Option<()> {
        let (mut arenas, mut records) = (Vec::new(), Vec::new());
        loop {
            let index = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < self.runs)?;
            if arenas.is_empty() {
                arenas.extend(self.versions.iter().map(|encounter| Arena::new(encounter, &self.opponents)));
            }
            records.resize_with(arenas.len(), Record::default);
            for (arena, record) in arenas.iter_mut().zip(&mut records) {
                unexplained(|| arena.play(Generator::seed_of_fight(self.seed, index), cancel, record))?;
            }
            records = hand_in(index, records)?;
        }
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
    fn play(&mut self, seed: u64, cancel: &Cancel, record: &mut Record) -> Option<()> {
        self.battle.restore(&self.start);
        self.recorder.begin(record);
        let outcome = fight(&mut self.battle, &mut self.minds, seed, |battle| {
            battle.take_events().as_slice().iter().for_each(|event| self.recorder.note(event, record));
            if cancel.is_cancelled() { Err(()) } else { Ok(()) }
        });
        record.end(&self.battle, outcome.ok()?);
        Some(())
    }
}

struct Ledger {
    results: Results,
    /// From the next index to count: the fights that have finished ahead of their turn.
    early: VecDeque<Option<Vec<Record>>>,
    /// Records that have been counted, to be filled again.
    spare: Vec<Vec<Record>>,
}

impl Ledger {
    fn enter(&mut self, seed: u64, index: u64, records: Vec<Record>) -> Vec<Record> {
        let place = (index - self.results.runs()) as usize;
        self.early.resize(self.early.len().max(place + 1), None);
        self.early[place] = Some(records);
        while let Some(records) = self.early.front_mut().and_then(Option::take) {
            self.early.pop_front();
            self.results.count(&records, Generator::seed_of_fight(seed, self.results.runs()));
            self.spare.push(records);
        }
        self.spare.pop().unwrap_or_default()
    }
}
