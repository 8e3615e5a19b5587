//! What it takes to break a thing that an ability has made.

use crate::content::{DamageType, Scale};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breaks {
    /// Of each square of a wall, or of all that holds one creature.
    pub points: Scale,
    /// `None` cannot be missed.
    pub defense: Option<i32>,
    pub hardness: i32,
    /// The DC to burst it by Strength, if that differs from the DC to slip out.
    pub burst: Option<i32>,
    /// How much it takes of each type of damage, in quarters.
    pub quarters: [i32; DamageType::ALL.len()],
}

impl Breaks {
    pub fn takes(&self, kind: DamageType, damage: i32) -> i32 {
        (damage * self.quarters[kind as usize] / 4 - self.hardness).max(0)
    }

    pub fn burns(&self) -> bool {
        self.quarters[DamageType::Fire as usize] > self.quarters[DamageType::Electricity as usize]
    }
}
