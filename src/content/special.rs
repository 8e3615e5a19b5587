//! Special attacks and qualities: a creature's own, and those that ride on a weapon's hit.

use serde::Serialize;

use super::{Ability, Size};
use crate::dice::Dice;

/// Damage that is not a weapon's, so armor does nothing against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Energy {
    Acid,
    Cold,
    Electricity,
    Fire,
    Sonic,
    Force,
    Negative,
    Positive,
}

impl Energy {
    pub const ALL: [Energy; 8] = {
        use Energy::*;
        [Acid, Cold, Electricity, Fire, Sonic, Force, Negative, Positive]
    };

    pub const fn name(self) -> &'static str {
        ["acid", "cold", "electricity", "fire", "sonic", "force", "negative", "positive"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resistance {
    Points(i32),
    Immune,
    /// Takes half as much again.
    Vulnerable,
}

/// What a creature can be proof against, besides energy and what its type gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immunity {
    Poison,
    Paralysis,
    Sleep,
    Fear,
    Charm,
    Stunning,
    CriticalHits,
    Flanking,
    /// Any spell that allows spell resistance.
    Magic,
}

impl Immunity {
    pub const ALL: [Immunity; 9] = {
        use Immunity::*;
        [Poison, Paralysis, Sleep, Fear, Charm, Stunning, CriticalHits, Flanking, Magic]
    };

    pub const fn name(self) -> &'static str {
        ["poison", "paralysis", "sleep", "fear", "charm", "stunning", "critical hits", "flanking", "magic"]
            [self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regeneration {
    pub amount: i32,
    /// What does it real harm.
    pub except: Vec<Energy>,
}

/// What it carries besides its armor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Load {
    #[default]
    Light,
    Medium,
    Heavy,
    /// More than a heavy load, lifted or dragged.
    Over,
}

impl Load {
    pub const ALL: [Load; 4] = [Load::Light, Load::Medium, Load::Heavy, Load::Over];

    pub const fn name(self) -> &'static str {
        ["light", "medium", "heavy", "over"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Specials {
    pub sneak_attack: Option<Dice>,
    /// How many times a day it can rage.
    pub rages: i32,
    pub evasion: bool,
    pub uncanny_dodge: bool,
    /// A charge ends in a full attack.
    pub pounce: bool,
    /// The whole damage of its natural weapon at the end of a charge.
    pub powerful_charge: Option<Dice>,
    /// The whole extra damage when two claws hit one target in a turn.
    pub rend: Option<Dice>,
    /// The whole damage that it deals with each grapple check won.
    pub constrict: Option<Dice>,
    pub regeneration: Option<Regeneration>,
    pub fast_healing: i32,
    pub resistances: Vec<(Energy, Resistance)>,
    pub immunities: Vec<Immunity>,
    pub spell_resistance: i32,
    /// It has a move action or a standard action each turn, never both, as a zombie does.
    pub single_actions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poison {
    pub dc: i32,
    pub ability: Ability,
    pub damage: Dice,
    /// What a second failed save does, ten rounds later.
    pub secondary: Option<(Ability, Dice)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paralysis {
    pub dc: i32,
    pub rounds: Dice,
}

/// What a weapon does besides its damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Riders {
    /// Improved grab: a hit starts a grapple.
    pub grabs: bool,
    /// The largest size that it grabs, if that is not the usual one.
    pub grabs_up_to: Option<Size>,
    /// It grabs only once two of these have hit one target in a turn.
    pub grabs_with_both: bool,
    /// A hit gives a free attempt to trip, as a wolf's bite does.
    pub trips: bool,
    pub poison: Option<Poison>,
    pub paralysis: Option<Paralysis>,
    pub energy: Option<(Dice, Energy)>,
}
