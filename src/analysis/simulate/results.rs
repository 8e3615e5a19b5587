//! What a batch has found: a tally for each version of the encounter, and how two differ seed by seed.

use std::sync::Arc;

use super::record::Record;
use super::{Estimate, Tally};
use crate::content::{Encounter, SideId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub tallies: Vec<Tally>,
    /// For each ending, the seeds that had it only in the first version, and only in the second.
    turned: Vec<[u64; 2]>,
    /// The same for the seeds in which one of the first side dies.
    deaths: [u64; 2],
    /// Of the second version's rounds less the first's.
    rounds_sum: i64,
    rounds_squares: u64,
}

impl Results {
    pub(super) fn new(versions: &[Arc<Encounter>]) -> Self {
        let turned = vec![[0; 2]; versions[0].sides.len() + 1];
        let tallies = versions.iter().cloned().map(Tally::new).collect();
        Results { tallies, turned, deaths: [0; 2], rounds_sum: 0, rounds_squares: 0 }
    }

    /// One seed's fights: one of each version.
    pub(super) fn count(&mut self, records: &[Record], seed: u64) {
        self.tallies.iter_mut().zip(records).for_each(|(tally, record)| tally.count(record, seed));
        let [first, second] = records else { return };
        if first.winner != second.winner {
            self.turned[self.tallies[0].ending(first.winner)][0] += 1;
            self.turned[self.tallies[0].ending(second.winner)][1] += 1;
        }
        let dies = [0, 1].map(|version| records[version].has_death(&self.tallies[version].encounter, SideId(0)));
        self.deaths[usize::from(dies[1])] += u64::from(dies[0] != dies[1]);
        let longer = i64::from(second.rounds) - i64::from(first.rounds);
        self.rounds_sum += longer;
        self.rounds_squares += longer.unsigned_abs().pow(2);
    }

    /// Of each version.
    pub fn runs(&self) -> u64 {
        self.tallies[0].runs
    }

    /// The second version's rate less the first's. `None` is the rate of draws.
    pub fn change_in_wins(&self, winner: Option<SideId>) -> Estimate {
        let [lost, gained] = self.turned[self.tallies[0].ending(winner)];
        Estimate::change_of_rate(lost, gained, self.runs())
    }

    /// In the chance that one of the first side dies.
    pub fn change_in_deaths(&self) -> Estimate {
        Estimate::change_of_rate(self.deaths[0], self.deaths[1], self.runs())
    }

    pub fn change_in_rounds(&self) -> Estimate {
        Estimate::mean(self.rounds_sum, self.rounds_squares, self.runs())
    }
}
