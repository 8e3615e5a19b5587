//! `encounter-size`: how many creatures a party meets.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Might;
use crate::content::{ByRules, Creature};

/// For each range of the d10: its name, and its multiplier in eighths.
pub const MULTIPLIERS: [(RangeInclusive<i32>, &str, i64); 5] =
    [(1..=1, "feeble", 1), (2..=3, "weak", 2), (4..=7, "normal", 4), (8..=9, "challenging", 8), (10..=10, "major", 16)];

/// One character of a party, by its strength. It is written as its level, with `+` if strong or `-` if weak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member(i64);

impl Member {
    fn new(level: i64, might: Might) -> Self {
        Member(level * level * [10, 20, 40][might as usize])
    }

    /// Under any ruleset.
    pub fn of(creature: &Creature) -> Self {
        let might = if let ByRules::Undnd(sheet) = &creature.sheet { sheet.might } else { Might::Usual };
        Member::new(creature.hit_dice.into(), might)
    }
}

impl FromStr for Member {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (level, might) = match text.char_indices().next_back() {
            Some((end, '+')) => (&text[..end], Might::Strong),
            Some((end, '-')) => (&text[..end], Might::Weak),
            _ => (text, Might::Usual),
        };
        let level: Option<i64> = level.parse().ok().filter(|level| (1..=36).contains(level));
        level.map(|level| Member::new(level, might)).ok_or("a level is from 1 to 36, with + if strong or - if weak")
    }
}

pub fn party_strength(party: &[Member]) -> i64 {
    party.iter().map(|member| member.0).sum()
}

/// 0 is a sighting. `xp_value` is above 0.
pub fn encounter_size(party: &[Member], xp_value: i32, d10: i32) -> i64 {
    let eighths = MULTIPLIERS.iter().find(|(faces, ..)| faces.contains(&d10)).map_or(0, |&(.., eighths)| eighths);
    let each = 8 * i64::from(xp_value);
    (party_strength(party) * eighths + each / 2) / each
}
