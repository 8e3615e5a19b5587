//! Armor, magic items, and what these rules add to a weapon.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Form, Weight};
use crate::content::Spell;
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// A wand or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: String,
    pub name: String,
    /// `None` only in a faulty file.
    pub spell: Option<Arc<Spell>>,
    pub form: Form,
    pub uses: u8,
    pub caster_level: i32,
    /// The kinds of the classes that can use it. Empty for all.
    pub classes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mastery {
    Unskilled,
    Basic,
    Skilled,
    Expert,
    Master,
    GrandMaster,
}

impl Mastery {
    pub const ALL: [Mastery; 6] = {
        use Mastery::*;
        [Unskilled, Basic, Skilled, Expert, Master, GrandMaster]
    };

    pub const fn name(self) -> &'static str {
        ["unskilled", "basic", "skilled", "expert", "master", "grand master"][self as usize]
    }
}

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
