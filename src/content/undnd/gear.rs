//! Armor, and what these rules add to a weapon.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::{ArmorWeight, word_list};
use crate::dice::Dice;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Armor {
    pub kind: String,
    pub name: String,
    /// Before its enhancement. Lower is better.
    pub armor_class: i32,
    pub enhancement: i32,
    pub gapless: bool,
    pub weight: Weight,
}

impl Armor {
    /// The armor class of bare skin.
    pub const NONE: i32 = 9;

    /// How heavy it looks.
    pub fn bulk(&self) -> ArmorWeight {
        match self.armor_class {
            6.. => ArmorWeight::Light,
            5 => ArmorWeight::Medium,
            _ => ArmorWeight::Heavy,
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Mastery {
    Unskilled,
    Basic,
    Skilled,
    Expert,
    Master,
    #[strum(serialize = "grand master")]
    GrandMaster,
}
word_list!(Mastery);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    Known(Mastery),
    /// On the table for NPCs, when the fight begins.
    Rolled,
}

impl Default for Training {
    fn default() -> Self {
        Training::Known(Mastery::Basic)
    }
}

impl Training {
    pub fn all() -> impl Iterator<Item = Training> + Clone {
        Mastery::ALL.into_iter().map(Training::Known).chain([Training::Rolled])
    }

    pub const fn name(self) -> &'static str {
        match self {
            Training::Known(mastery) => mastery.name(),
            Training::Rolled => "rolled",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponSheet {
    /// `None` is its wielder's usual one.
    pub mastery: Option<Training>,
    /// The damage to whoever it hurts, unless they save against poison.
    pub poison: Option<Dice>,
    /// The rounds for which it paralyzes whoever it hurts, unless they save.
    pub paralysis: Option<Dice>,
    pub weight: Weight,
}

/// Of a weapon or a suit of armor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    /// Of an ordinary one.
    pub coins: i32,
    /// It has the special power of weighing less.
    pub is_lightened: bool,
}

impl Weight {
    pub fn with(self, enhancement: i32) -> i32 {
        let fifths = if self.is_lightened { (5 - enhancement).clamp(0, 5) } else { 5 };
        self.coins * fifths / 5
    }
}
