//! `incorporeal` and `swarms`: creatures with no body, or with thousands.

use crate::content::{Quality, Subtype};
use crate::rules::d20::prelude::*;

pub fn is_incorporeal(who: Fighter) -> bool {
    who.creature().subtypes.contains(&Subtype::Incorporeal)
}

pub fn is_swarm(who: Fighter) -> bool {
    who.creature().subtypes.contains(&Subtype::Swarm)
}

/// It has nothing that could be held, pushed or knocked down.
pub fn is_formless(who: Fighter) -> bool {
    is_incorporeal(who) || is_swarm(who)
}

/// Nothing can hold it fast.
pub fn slips_free(who: Fighter) -> bool {
    is_formless(who) || effects::has(who, Status::Gaseous) || who.has_quality(Quality::FreedomOfMovement)
}
