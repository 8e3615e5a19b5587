//! What these rules are called, and their own words.

use super::prelude::*;

pub struct Undnd;

impl Ruleset for Undnd {
    fn name(&self) -> &'static str {
        "undnd"
    }

    fn wording(&self) -> Wording {
        Wording {
            defense: "Number needed",
            protection: "armor",
            initiative_die: "d6",
            critical: "a 20 always hits, for double damage",
            inflicted: "damage past armor",
            hold: "Save it",
            held: "saved",
        }
    }

    fn rolls_initiative_each_round(&self) -> bool {
        true
    }
}

impl Conditions for Undnd {}
