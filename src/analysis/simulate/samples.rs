//! The fights worth watching, picked without keeping them all.

use std::collections::BTreeMap;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::record::Record;
use crate::content::SideId;

/// Good and bad are as the first side sees them. Each one's comment is shown to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sample {
    /// Half of the fights went better for the first side, and half went worse.
    Typical,
    /// The first side ended furthest ahead.
    Best,
    /// The first side ended furthest behind.
    Worst,
    /// The sides ended with most nearly the same share of their health.
    Closest,
    /// It took the fewest rounds.
    Shortest,
    /// It took the most rounds.
    Longest,
}

impl Sample {
    pub const ALL: [Sample; Sample::VARIANTS.len()] = *Sample::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}

/// Enough to play a fight again, and to say how it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub seed: u64,
    pub winner: Option<SideId>,
    pub rounds: u32,
}

/// For each value, how many fights had it and the first that did.
type Histogram<K> = BTreeMap<K, (u64, Example)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Samples {
    /// By the first side's defeat (-1), draw or win, and then by the margin.
    fortunes: Histogram<(i8, i32)>,
    lengths: Histogram<u32>,
}

impl Samples {
    pub fn count(&mut self, record: &Record, seed: u64) {
        let example = Example { seed, winner: record.winner, rounds: record.rounds };
        let result = record.winner.map_or(0, |side| if side == SideId(0) { 1 } else { -1 });
        self.fortunes.entry((result, record.margin)).or_insert((0, example)).0 += 1;
        self.lengths.entry(record.rounds).or_insert((0, example)).0 += 1;
    }

    pub fn lengths(&self) -> impl Iterator<Item = (u32, u64)> {
        self.lengths.iter().map(|(&rounds, &(fights, _))| (rounds, fights))
    }

    pub fn pick(&self, sample: Sample) -> Option<Example> {
        let picked = match sample {
            Sample::Typical => {
                let (all, mut passed) = (self.fortunes.values().map(|(fights, _)| fights).sum::<u64>(), 0);
                self.fortunes.values().find(|(fights, _)| {
                    passed += fights;
                    2 * passed >= all
                })
            }
            Sample::Best => self.fortunes.values().next_back(),
            Sample::Worst => self.fortunes.values().next(),
            // A draw in which nobody met is even, but not close.
            Sample::Closest => {
                self.fortunes.iter().min_by_key(|((result, margin), _)| (*result == 0, margin.abs())).map(|(_, it)| it)
            }
            Sample::Shortest => self.lengths.values().next(),
            Sample::Longest => self.lengths.values().next_back(),
        };
        picked.map(|&(_, example)| example)
    }
}
