//! The sums of many fights of one encounter. Its size does not grow with their number.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::counts::{Count, Counts, Mishap};
use super::record::Record;
use super::samples::{Example, Sample, Samples};
use super::{Estimate, Rates};
use crate::battle::Team;
use crate::content::{Encounter, SideId};
use crate::grid::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub encounter: Arc<Encounter>,
    pub runs: u64,
    /// In the order of the encounter's sides, and then the draws.
    endings: Vec<u64>,
    stalls: u64,
    /// By side: the fights in which any of it dies.
    deaths: Vec<u64>,
    /// In the order of the encounter's creatures.
    creatures: Vec<Counts>,
    /// In the order of [`Mishap::ALL`].
    squares: BTreeMap<Square, [u64; 4]>,
    /// The fights in which anyone had each, in the order of [`Count::KNOCKBACK`].
    eventful: [u64; 2],
    samples: Samples,
}

impl Tally {
    pub fn new(encounter: Arc<Encounter>) -> Self {
        let (endings, creatures) =
            (vec![0; encounter.sides.len() + 1], vec![Counts::default(); encounter.creatures.len()]);
        let ((squares, eventful, samples), deaths) = (Default::default(), vec![0; encounter.sides.len()]);
        Tally { encounter, runs: 0, endings, stalls: 0, deaths, creatures, squares, eventful, samples }
    }

    /// Where a side's wins are kept in a list of endings.
    pub(super) fn ending(&self, winner: Option<SideId>) -> usize {
        winner.map_or(self.encounter.sides.len(), |side| side.0.into())
    }

    pub fn count(&mut self, record: &Record, seed: u64) {
        let ending = self.ending(record.winner);
        self.runs += 1;
        self.endings[ending] += 1;
        self.stalls += u64::from(record.winner.is_none() && !record.came_to_blows);
        for (side, deaths) in (0..).map(SideId).zip(&mut self.deaths) {
            *deaths += u64::from(record.has_death(&self.encounter, side));
        }
        self.creatures.iter_mut().zip(&record.creatures).for_each(|(sums, counts)| *sums += counts);
        for &(mishap, footprint) in &record.mishaps {
            footprint.squares().for_each(|square| self.squares.entry(square).or_default()[mishap as usize] += 1);
        }
        for (fights, count) in self.eventful.iter_mut().zip(Count::KNOCKBACK) {
            *fights += u64::from(record.creatures.iter().any(|counts| counts[count] > 0));
        }
        self.samples.count(record, seed);
    }

    /// The side that is credited when this one wins: itself, or the earliest of its allies.
    pub fn lead(&self, side: SideId) -> SideId {
        Team::of_sides(&self.encounter)[usize::from(side.0)].lead
    }

    /// Each side that can be credited with a win, named together with its allies.
    pub fn contenders(&self) -> Vec<(SideId, String)> {
        let sides = || self.encounter.sides.iter().zip(Team::of_sides(&self.encounter));
        let team = |lead| sides().filter(|(_, it)| it.lead == lead).map(|(name, _)| &**name).collect::<Vec<_>>();
        let teams = (0..).map(SideId).take(self.encounter.sides.len()).map(|side| (side, team(side).join(" and ")));
        teams.filter(|(_, names)| !names.is_empty()).collect()
    }

    /// `None` counts the draws.
    pub fn wins(&self, winner: Option<SideId>) -> u64 {
        self.endings[self.ending(winner)]
    }

    pub fn rate(&self, winner: Option<SideId>) -> Estimate {
        Estimate::rate(self.wins(winner), self.runs)
    }

    /// A side wins and loses with its allies, and its deaths are its own.
    pub fn rates(&self, side: SideId) -> Rates {
        // An encounter with no creatures may have no sides either.
        let deaths = self.deaths.get(usize::from(side.0));
        let (wins, draws) = (deaths.map_or(0, |_| self.wins(Some(self.lead(side)))), self.wins(None));
        Rates { wins, losses: self.runs - wins - draws, draws, stalls: self.stalls, deaths: *deaths.unwrap_or(&0) }
    }

    fn per_fight(&self, sum: u64) -> f64 {
        sum as f64 / self.runs.max(1) as f64
    }

    /// Each length in rounds, shortest first, with the number of fights that had it.
    pub fn lengths(&self) -> impl Iterator<Item = (u32, u64)> {
        self.samples.lengths()
    }

    pub fn mean_rounds(&self) -> f64 {
        self.per_fight(self.lengths().map(|(rounds, fights)| u64::from(rounds) * fights).sum())
    }

    /// For one fight, of the creature at that place in the encounter's list.
    pub fn mean(&self, creature: usize, count: Count) -> f64 {
        self.per_fight(self.creatures[creature][count])
    }

    /// The shares of the fights in which anyone is pushed, and in which anyone falls.
    pub fn knockback(&self) -> [f64; 2] {
        self.eventful.map(|fights| self.per_fight(fights))
    }

    /// That as a sentence.
    pub fn knockback_in_words(&self) -> String {
        let [pushed, falls] = self.knockback().map(|share| share * 100.0);
        format!("Someone is pushed in {pushed:.0}% of the fights, and someone falls in {falls:.0}%.")
    }

    /// The squares where it has happened, with how often in one fight. A big creature marks all that it covers.
    pub fn heat(&self, mishap: Mishap) -> impl Iterator<Item = (Square, f64)> {
        let marked = self.squares.iter().filter(move |(_, times)| times[mishap as usize] > 0);
        marked.map(move |(&square, times)| (square, self.per_fight(times[mishap as usize])))
    }

    /// `None` until a fight is over.
    pub fn sample(&self, sample: Sample) -> Option<Example> {
        self.samples.pick(sample)
    }
}
