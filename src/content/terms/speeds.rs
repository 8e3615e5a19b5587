//! The ways in which a creature moves, besides walking.

use strum::{VariantArray, VariantNames};

use crate::content::word_list;
use crate::grid::Feet;

/// Zero where it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speeds {
    pub fly: Feet,
    pub swim: Feet,
    pub climb: Feet,
    pub burrow: Feet,
    pub maneuverability: Maneuverability,
    /// It flies by magic or by its nature, and cannot be knocked out of the air.
    pub wingless: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Maneuverability {
    Clumsy,
    Poor,
    #[default]
    Average,
    Good,
    Perfect,
}
word_list!(Maneuverability);

impl Speeds {
    /// Those that it has, each with its key in a file.
    pub fn listed(self) -> impl Iterator<Item = (&'static str, Feet)> {
        let all = [("fly", self.fly), ("swim", self.swim), ("climb", self.climb), ("burrow", self.burrow)];
        all.into_iter().filter(|&(_, feet)| feet > Feet(0))
    }
}
