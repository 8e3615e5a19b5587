//! What these rules are called, and their own words.

use super::prelude::*;
use crate::grid::Diagonals;

pub struct Fifth;

impl Ruleset for Fifth {
    fn name(&self) -> &'static str {
        "fifth"
    }

    fn diagonals(&self) -> Diagonals {
        Diagonals::Even
    }

    fn wording(&self) -> Wording {
        Wording { defense: "AC", protection: "immunities", critical: "a critical hit", ..Wording::USUAL }
    }
}
