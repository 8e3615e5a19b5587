//! The nine sizes.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::word_list;
use crate::grid::Feet;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray, VariantNames,
)]
pub enum Size {
    Fine,
    Diminutive,
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
    Gargantuan,
    Colossal,
}
word_list!(Size);

impl Size {
    /// Categories above Medium; negative below it.
    pub const fn steps(self) -> i32 {
        self as i32 - Size::Medium as i32
    }

    /// That many categories larger, as far as there are any.
    #[must_use]
    pub fn grown(self, steps: i32) -> Size {
        Size::ALL[(self as i32 + steps).clamp(0, 8) as usize]
    }

    /// The space it takes in combat, in half feet so that every size's is whole.
    pub const fn space_in_half_feet(self) -> i32 {
        [1, 2, 5, 10, 10, 20, 30, 40, 60][self as usize]
    }

    /// Squares along a side of its footprint.
    pub const fn side(self) -> u8 {
        [1, 1, 1, 1, 1, 2, 3, 4, 6][self as usize]
    }

    /// Tiny and smaller creatures take only part of a square.
    pub const fn shares_squares(self) -> bool {
        (self as u8) < Size::Small as u8
    }

    /// The modifier to attack rolls and defense.
    pub const fn modifier(self) -> i32 {
        [8, 4, 2, 1, 0, -1, -2, -4, -8][self as usize]
    }

    /// The size multiplier of the house rules, in eighths so that every size's is whole.
    pub const fn multiplier_in_eighths(self) -> i32 {
        [1, 2, 4, 6, 8, 16, 32, 64, 128][self as usize]
    }

    /// The usual natural reach of a tall (upright) or a long creature.
    pub const fn reach(self, tall: bool) -> Feet {
        Feet(if tall { [0, 0, 0, 5, 5, 10, 15, 20, 30] } else { [0, 0, 0, 5, 5, 5, 10, 15, 20] }[self as usize])
    }
}
