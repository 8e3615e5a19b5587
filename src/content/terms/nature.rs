//! What a creature is, and what it can be proof against.

use strum::{VariantArray, VariantNames};

use crate::content::word_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
pub enum CreatureType {
    Aberration,
    Animal,
    Construct,
    Dragon,
    Elemental,
    Fey,
    Giant,
    Humanoid,
    #[strum(serialize = "Magical beast")]
    MagicalBeast,
    #[strum(serialize = "Monstrous humanoid")]
    MonstrousHumanoid,
    Ooze,
    Outsider,
    Plant,
    Undead,
    Vermin,
}
word_list!(CreatureType);

/// What a creature can be proof against, besides energy and what its type gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Immunity {
    Poison,
    Paralysis,
    Sleep,
    Fear,
    Charm,
    Stunning,
    #[strum(serialize = "critical hits")]
    CriticalHits,
    Flanking,
    /// Any spell that allows spell resistance.
    Magic,
}
word_list!(Immunity);
