//! What a creature is, and what it can be proof against.

use serde::{Deserialize, Serialize};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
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
    Disease,
    Petrification,
    Polymorph,
    Death,
    #[strum(serialize = "energy drain")]
    EnergyDrain,
    #[strum(serialize = "ability damage")]
    AbilityDamage,
    Curse,
    Tripping,
    Gazes,
}
word_list!(Immunity);

/// A finer sort than a type. The first four are also the parts of an alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Subtype {
    Good,
    Evil,
    Lawful,
    Chaotic,
    Air,
    Earth,
    Fire,
    Water,
    Cold,
    Aquatic,
    Angel,
    Archon,
    Demon,
    Devil,
    Celestial,
    Fiend,
    Extraplanar,
    Native,
    Incorporeal,
    Swarm,
    Shapechanger,
    Goblinoid,
    Reptilian,
    Dwarf,
    Elf,
    Gnoll,
    Gnome,
    Halfling,
    Human,
    Orc,
    Metallic,
    Stony,
}
word_list!(Subtype);

/// Where a kind of creature is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Habitat {
    Water,
    Desert,
    Forest,
    Hills,
    Marsh,
    Mountains,
    Plains,
    Underground,
    #[strum(serialize = "other planes")]
    OtherPlanes,
}
word_list!(Habitat);
