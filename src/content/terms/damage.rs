//! The kinds of damage.

use serde::Serialize;
use strum::{VariantArray, VariantNames};

use crate::content::word_list;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum DamageType {
    Acid,
    Cold,
    Electricity,
    Fire,
    Sonic,
    Force,
    Negative,
    Positive,
    Poison,
    Psychic,
    #[default]
    Bludgeoning,
    Piercing,
    Slashing,
}
word_list!(DamageType);

impl DamageType {
    /// As the SRD 5.1 has it.
    pub const fn fifth_name(self) -> &'static str {
        match self {
            DamageType::Electricity => "lightning",
            DamageType::Sonic => "thunder",
            DamageType::Negative => "necrotic",
            DamageType::Positive => "radiant",
            _ => self.name(),
        }
    }
}

/// A set of the things that get past some damage reduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DamageKinds(pub u16);

impl DamageKinds {
    /// One for each bit, from the lowest.
    pub const NAMES: [&'static str; 11] = [
        "bludgeoning",
        "piercing",
        "slashing",
        "magic",
        "silver",
        "cold iron",
        "adamantine",
        "good",
        "evil",
        "lawful",
        "chaotic",
    ];
    pub const BLUDGEONING: DamageKinds = DamageKinds(1);
    pub const PIERCING: DamageKinds = DamageKinds(1 << 1);
    pub const SLASHING: DamageKinds = DamageKinds(1 << 2);
    pub const MAGIC: DamageKinds = DamageKinds(1 << 3);

    pub fn contains(self, other: DamageKinds) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}
