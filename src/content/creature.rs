//! A creature as a stat block gives it, before any house rule.

use serde::{Deserialize, Serialize};

use super::{ByRules, DamageKinds, Magic, Rules, Size, Weapon, d20, fifth, undnd};
use crate::grid::Feet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreatureType {
    Aberration,
    Animal,
    Construct,
    Dragon,
    Elemental,
    Fey,
    Giant,
    Humanoid,
    MagicalBeast,
    MonstrousHumanoid,
    Ooze,
    Outsider,
    Plant,
    Undead,
    Vermin,
}

impl CreatureType {
    pub const ALL: [CreatureType; 15] = {
        use CreatureType::*;
        [
            Aberration,
            Animal,
            Construct,
            Dragon,
            Elemental,
            Fey,
            Giant,
            Humanoid,
            MagicalBeast,
            MonstrousHumanoid,
            Ooze,
            Outsider,
            Plant,
            Undead,
            Vermin,
        ]
    };

    pub const fn name(self) -> &'static str {
        [
            "Aberration",
            "Animal",
            "Construct",
            "Dragon",
            "Elemental",
            "Fey",
            "Giant",
            "Humanoid",
            "Magical beast",
            "Monstrous humanoid",
            "Ooze",
            "Outsider",
            "Plant",
            "Undead",
            "Vermin",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ability {
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
}

impl Ability {
    pub const ALL: [Ability; 6] = {
        use Ability::*;
        [Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma]
    };

    pub const fn name(self) -> &'static str {
        ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"][self as usize]
    }
}

/// In the order of [`Ability`]. `None` where the creature lacks the score.
pub type Abilities = [Option<i32>; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Save {
    Fortitude,
    Reflex,
    Will,
}

impl Save {
    pub const ALL: [Save; 3] = {
        use Save::*;
        [Fortitude, Reflex, Will]
    };

    pub const fn name(self) -> &'static str {
        ["Fortitude", "Reflex", "Will"][self as usize]
    }
}

/// In the order of [`Save`], before abilities and feats.
pub type Saves = [i32; 3];

/// The skills that matter in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    Balance,
    Climb,
    Concentration,
    EscapeArtist,
    Heal,
    Jump,
    Tumble,
}

impl Skill {
    pub const ALL: [Skill; 7] = {
        use Skill::*;
        [Balance, Climb, Concentration, EscapeArtist, Heal, Jump, Tumble]
    };

    pub const fn name(self) -> &'static str {
        ["Balance", "Climb", "Concentration", "Escape Artist", "Heal", "Jump", "Tumble"][self as usize]
    }

    /// As files spell it.
    pub const fn key(self) -> &'static str {
        ["balance", "climb", "concentration", "escape_artist", "heal", "jump", "tumble"][self as usize]
    }
}

/// Damage reduction of the creature's own, such as 5/bludgeoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reduction {
    pub amount: i32,
    /// Empty when nothing gets past it.
    pub except: DamageKinds,
    /// A weapon needs all of `except`, not just one.
    pub needs_all: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Creature {
    pub kind: String,
    pub name: String,
    pub glyph: String,
    pub size: Size,
    pub creature_type: CreatureType,
    /// Upright, as against long and four-footed.
    pub tall: bool,
    pub reach: Feet,
    /// On land, before armor.
    pub speed: Feet,
    /// Or its level. As listed; a fraction of a die counts as one.
    pub hit_dice: i32,
    pub challenge_rating: Option<super::ChallengeRating>,
    pub abilities: Abilities,
    /// At most [`Creature::MAX_WEAPONS`]. The first is its main attack, and is in hand when a fight starts.
    pub weapons: Vec<Weapon>,
    pub magic: Magic,
    /// What its stat block has and the engine does not play. The sheet shows this.
    pub unmodelled: Vec<String>,
    pub sheet: ByRules<d20::Sheet, undnd::Sheet, fifth::Sheet>,
}

impl Creature {
    pub const MAX_WEAPONS: usize = 8;

    pub fn rules(&self) -> Rules {
        self.sheet.rules()
    }
}
