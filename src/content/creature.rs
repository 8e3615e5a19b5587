//! A creature as a stat block gives it, before any house rule.

use super::{Armor, DamageKinds, Feat, Load, Magic, Shield, Size, Specials, Weapon};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// As listed; a fraction of a die counts as one.
    pub hit_dice: i32,
    /// A published monster's are as listed. Anyone else's are before Toughness and size.
    pub hit_points: i32,
    /// From a monster book, whose hit points already allow for size and feats.
    pub published: bool,
    pub challenge_rating: Option<super::ChallengeRating>,
    pub abilities: Abilities,
    pub base_attack: i32,
    pub saves: Saves,
    /// Ranks and racial bonuses, before ability and armor. A skill that is listed is trained.
    pub skills: Vec<(Skill, i32)>,
    pub natural_armor: i32,
    pub deflection: i32,
    pub armor: Option<Armor>,
    pub shield: Option<Shield>,
    /// At most [`Creature::MAX_WEAPONS`]. The first is its main attack, and is in hand when a fight starts.
    pub weapons: Vec<Weapon>,
    pub feats: Vec<Feat>,
    pub reduction: Option<Reduction>,
    pub specials: Specials,
    pub magic: Magic,
    pub load: Load,
    /// Without Constitution, it goes inert at vitality 0 instead of being destroyed.
    pub unkillable: bool,
    /// What its stat block has and the engine does not play. The sheet shows this.
    pub unmodelled: Vec<String>,
}

impl Creature {
    pub const MAX_WEAPONS: usize = 8;

    pub fn has(&self, feat: &Feat) -> bool {
        self.feats.contains(feat)
    }

    pub fn times_taken(&self, feat: &Feat) -> i32 {
        self.feats.iter().filter(|taken| *taken == feat).count() as i32
    }
}
