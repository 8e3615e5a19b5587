//! `climb-burrow`: going through the earth. The course is found and taken as a flight is, and the earth itself is the cover.

use crate::grid::{Medium, Passage, Travelled};
use crate::rules::common::prelude::*;

pub const RULE: RuleId = "climb-burrow";

/// What every ruleset asks of a burrower.
pub fn can_burrow(who: Fighter) -> Result<(), Refusal> {
    require(who.speeds().burrow > Feet(0), "It cannot burrow.")?;
    require(!who.is_flying(), "It is in the air.")?;
    require(!is_squeezed(who), "It is squeezed too tight to burrow.")?;
    let map = who.map().with_only(who.walls(Gait::Burrow));
    require(map.admits(Medium::Earth, who.footprint()), "There is no earth under it to dig.")
}

pub fn passage(who: Fighter, limit: Feet, spent: Travelled) -> Option<Passage> {
    can_burrow(who).ok().map(|()| Passage::new(Medium::Earth, limit, spent))
}
