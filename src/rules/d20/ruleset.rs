//! The ruleset as the rest of the program knows it. Each of its traits is implemented beside the rules that answer it.

use super::prelude::*;

pub struct D20;

impl Ruleset for D20 {
    fn name(&self) -> &'static str {
        "d20"
    }

    fn wording(&self) -> Wording {
        Wording { inflicted: "wound damage", ..Wording::USUAL }
    }
}
