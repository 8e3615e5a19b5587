//! `encounter-table`: the creatures that may be met, how often and where.

use std::str::FromStr;
use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{ChallengeRating, Creature, Rules, UnknownWord, choose, word_list};
use crate::grid::Land;

/// Each entry is as likely to be rolled as any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EncounterTable {
    pub entries: Vec<TableEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub creature: Arc<Creature>,
    pub frequency: Frequency,
    pub lands: Vec<Land>,
    /// What one of them is worth in `encounter-size`. Above 0.
    pub xp_value: i32,
    /// The largest band that they go about in.
    pub most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Frequency {
    Common,
    Uncommon,
    Rare,
    #[strum(serialize = "very rare")]
    VeryRare,
}
word_list!(Frequency);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the encounter table has nothing that lives {}", .0.whereabouts())]
pub struct NothingLives(pub Land);

impl Frequency {
    /// The least roll of a d8 on which it appears.
    pub const fn needs(self) -> i32 {
        [1, 5, 7, 8][self as usize]
    }
}

impl TableEntry {
    pub const MOST: usize = 100;
}

impl EncounterTable {
    pub fn covers(&self, land: Land) -> Result<(), NothingLives> {
        self.entries.iter().any(|entry| entry.lands.contains(&land)).then_some(()).ok_or(NothingLives(land))
    }
}

impl FromStr for Land {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Land, UnknownWord> {
        choose("a terrain", word, Land::named())
    }
}

/// SRD 5.1, for challenge ratings from 1 to 30.
const FIFTH_XP: [i32; 30] = [
    200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000, 11_500, 13_000, 15_000,
    18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

impl Creature {
    /// What it is worth in `encounter-size`, if its sheet says.
    pub fn xp_value(&self) -> Option<i32> {
        use ChallengeRating::{OneOver, Whole};
        match (self.rules(), self.challenge_rating) {
            (Rules::Undnd, _) => Some(self.undnd().xp_value).filter(|&value| value > 0),
            (_, None) => None,
            (_, Some(Whole(0))) => Some(10),
            // A normal encounter for four characters is then one creature whose rating is their level.
            (Rules::D20, Some(Whole(rating))) => Some(40 * i32::from(rating) * i32::from(rating.max(4))),
            (Rules::D20, Some(OneOver(part))) => Some(160 / i32::from(part)),
            (Rules::Fifth, Some(Whole(rating))) => Some(FIFTH_XP[usize::from(rating.min(30)) - 1]),
            (Rules::Fifth, Some(OneOver(part))) => Some(200 / i32::from(part)),
        }
    }
}
