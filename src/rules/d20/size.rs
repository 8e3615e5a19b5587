//! `size-multiplier`, `size-checks` and `space-scaling`.

use std::fmt;

use super::prelude::*;

/// The biped carrying multiplier, in eighths so that it stays exact.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SizeMultiplier(i32);

impl SizeMultiplier {
    pub fn of(size: Size) -> Self {
        SizeMultiplier(size.multiplier_in_eighths())
    }

    pub fn multiply(self, amount: i32) -> i32 {
        amount * self.0 / 8
    }

    pub fn divide(self, amount: i32) -> i32 {
        amount * 8 / self.0
    }
}

impl fmt::Display for SizeMultiplier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            6 => write!(f, "×3/4"),
            eighths @ ..8 => write!(f, "×1/{}", 8 / eighths),
            eighths => write!(f, "×{}", eighths / 8),
        }
    }
}

/// A DC of `base` plus damage, which counts for less the bigger the creature is.
pub fn damage_dc(who: Fighter, base: i32, why: &'static str, damage: i32) -> Terms {
    let felt = who.get::<SizeMultiplier>().divide(damage);
    Terms::of("base", base).and(why, damage).and("size", felt - damage)
}

/// A distance that a rule gives for a Medium creature, as it is for this one.
pub fn scaled(who: Fighter, distance: Feet) -> Feet {
    Feet(distance.0 * who.size().space_in_half_feet() / Size::Medium.space_in_half_feet())
}
