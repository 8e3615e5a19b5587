//! `casting-points` and `spell-access`: how much a caster can cast, and what.

use strum::{VariantArray, VariantNames};

use super::Save;
use crate::content::word_list;

/// The hours of a full night's sleep.
pub const NIGHT: i32 = 8;

/// The two ways to cast, each with its own list of spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Calling {
    Cleric,
    Mage,
}
word_list!(Calling);

impl Calling {
    pub fn highest_spell(self, level: i32) -> i32 {
        let row = match level {
            ..=1 => [0, 1],
            2 => [1, 1],
            3 => [1, 2],
            4 => [2, 2],
            5 => [2, 3],
            6 => [3, 3],
            7 | 8 => [3, 4],
            9 | 10 => [4, 5],
            11.. => [5, 6],
        };
        row[self as usize]
    }

    /// The levels that count toward its casting points.
    pub fn casting_levels(self, level: i32) -> i32 {
        level - i32::from(self == Calling::Cleric)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellSheet {
    /// Empty for what nobody can learn, such as a breath.
    pub lists: Vec<Calling>,
    pub save: Option<Save>,
    /// It does nothing to a creature of a higher level.
    pub strongest: Option<i32>,
}
