//! Armor, shields, and what these rules add to a weapon.

use strum::{VariantArray, VariantNames};

use super::Riders;
use crate::content::word_list;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ArmorWeight {
    #[default]
    Light,
    Medium,
    Heavy,
}
word_list!(ArmorWeight);

/// How much of the body a suit covers, which sets its critical protection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Coverage {
    Partial,
    #[default]
    Full,
    Fitted,
}
word_list!(Coverage);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Armor {
    pub kind: String,
    pub name: String,
    /// The SRD's armor bonus, enhancement included.
    pub bonus: i32,
    pub max_dex: i32,
    /// Zero or negative.
    pub check_penalty: i32,
    pub weight: ArmorWeight,
    pub coverage: Coverage,
    pub metal: bool,
    pub is_magic: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shield {
    pub kind: String,
    pub name: String,
    /// Enhancement included.
    pub bonus: i32,
    pub max_dex: Option<i32>,
    /// Strapped to the arm, so that it stays in use with a bow or a crossbow.
    pub buckler: bool,
    /// To attack rolls while it is in use. Zero or negative.
    pub attack_penalty: i32,
    /// Zero or negative.
    pub check_penalty: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponSheet {
    /// The lowest face that threatens a critical hit.
    pub threat: i32,
    /// As the SRD lists it: 2, 3 or 4.
    pub multiplier: i32,
    /// Deals double damage when readied against a charge.
    pub braces: bool,
    /// A trip attack can be made with it, without provoking.
    pub tripping: bool,
    /// Its range is as far as it goes, with no penalty on the way.
    pub no_increment: bool,
    /// Rust and heat can ruin it.
    pub metal: bool,
    /// The hit points of each, for a natural weapon that can be severed.
    pub limb: Option<i32>,
    pub riders: Riders,
}

impl Default for WeaponSheet {
    fn default() -> Self {
        let riders = Riders::default();
        WeaponSheet {
            threat: 20,
            multiplier: 2,
            braces: false,
            tripping: false,
            no_increment: false,
            metal: true,
            limb: None,
            riders,
        }
    }
}
