//! The six abilities, and the three saves.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::word_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
pub enum Ability {
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
}
word_list!(Ability);

/// In the order of [`Ability`]. `None` where the creature lacks the score.
pub type Abilities = [Option<i32>; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
pub enum Save {
    Fortitude,
    Reflex,
    Will,
}
word_list!(Save);

/// In the order of [`Save`], before abilities and feats.
pub type Saves = [i32; 3];
