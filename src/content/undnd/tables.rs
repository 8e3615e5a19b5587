//! The tables that a user can replace: saving throws, experience, weapon mastery and fumbles.

use std::collections::BTreeMap;

use strum::{VariantArray, VariantNames};

use super::Mastery;
use crate::content::word_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Save {
    Poison,
    Wands,
    Paralysis,
    Breath,
    Spells,
}
word_list!(Save, key);

impl Save {
    pub const fn name(self) -> &'static str {
        ["Save vs poison", "Save vs wands", "Save vs paralysis", "Save vs breath", "Save vs spells"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveRow {
    /// The lowest that it holds for.
    pub level: i32,
    /// In the order of [`Save`].
    pub needs: [i32; 5],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExperienceTable {
    /// From the second level up.
    pub levels: Vec<i32>,
    /// For each level past those.
    pub then: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Fumble {
    Nothing,
    #[strum(serialize = "drop the weapon")]
    DropsWeapon,
    #[strum(serialize = "fall prone")]
    FallsProne,
    #[strum(serialize = "lose the next action")]
    LosesAction,
}
word_list!(Fumble);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// By kind. The rows are in the order of their levels.
    pub saves: BTreeMap<String, Vec<SaveRow>>,
    pub experience: BTreeMap<String, ExperienceTable>,
    /// To hit, in the order of [`Mastery`].
    pub mastery: [i32; 6],
    /// The highest d100 roll that gives each rank or a better one, in the order of [`Mastery`].
    pub mastery_rolls: [i32; 6],
    /// One for each face of the die.
    pub fumbles: Vec<Fumble>,
}

impl Tables {
    /// The table that monsters save on.
    pub const MONSTERS: &str = "fighter";

    /// A level below the first row uses that row.
    pub fn save(&self, table: &str, level: i32, save: Save) -> i32 {
        let rows = self.saves.get(table).map_or(&[][..], Vec::as_slice);
        rows.iter().rev().find(|row| row.level <= level).or(rows.first()).map_or(20, |row| row.needs[save as usize])
    }

    /// The least experience that the level takes.
    pub fn threshold(&self, table: &str, level: i32) -> i32 {
        let Some(ExperienceTable { levels, then }) = self.experience.get(table) else { return 0 };
        let listed = (level - 1).clamp(0, levels.len() as i32);
        levels[..listed as usize].last().unwrap_or(&0) + then * (level - 1 - listed).max(0)
    }

    pub fn rolled_mastery(&self, d100: i32) -> Mastery {
        let reached = Mastery::ALL.into_iter().rev().find(|&rank| d100 <= self.mastery_rolls[rank as usize]);
        reached.unwrap_or(Mastery::Unskilled)
    }
}
