//! How an encounter is lit.

use strum::{VariantArray, VariantNames};

use crate::content::word_list;
use crate::grid::{Feet, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Light {
    Dark,
    Shadowy,
    #[default]
    Bright,
}
word_list!(Light);

/// A light that stands on the map. It is bright for `feet`, and shadowy for as far again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub at: Square,
    pub feet: Feet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lighting {
    /// Wherever no light reaches.
    pub ambient: Light,
    pub lamps: Vec<Lamp>,
}

impl Lamp {
    pub const TORCH: Feet = Feet(20);
    pub const MAX_FEET: Feet = Feet(300);
}

impl Lighting {
    pub const MAX_LAMPS: usize = 1000;
}
