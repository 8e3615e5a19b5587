//! Special attacks and qualities: a creature's own, and those that ride on a weapon's hit.

use strum::{VariantArray, VariantNames};

use crate::content::{Ability, DamageKinds, DamageType, Immunity, Size, word_list};
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resistance {
    Points(i32),
    Immune,
    /// Takes half as much again.
    Vulnerable,
    Half,
    /// It is healed instead.
    Absorbs,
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
pub struct Regeneration {
    pub amount: i32,
    /// What does it real harm.
    pub except: Vec<DamageType>,
    /// And the weapons that do, as for a reduction.
    pub weapons: Option<Reduction>,
}

/// What it carries besides its armor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Load {
    #[default]
    Light,
    Medium,
    Heavy,
    /// More than a heavy load, lifted or dragged.
    Over,
}
word_list!(Load);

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
    pub resistances: Vec<(DamageType, Resistance)>,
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
    pub energy: Option<(Dice, DamageType)>,
}
