//! One file for each kind of thing to do with a turn. Each proposes candidates.

pub mod advance;
pub mod bodies;
mod burrow;
mod charge;
pub mod climb;
mod errand;
pub mod flight;
mod grapple;
mod ground;
mod hit_and_run;
mod hold;
mod maneuver;
mod overhead;
mod places;
mod prepare;
mod skirmish;
mod spells;
mod stalemate;
pub mod strike;
mod swim;

pub use spells::{calling, disuse};
use spells::{dividing, magic, rally, spell_worth};

use super::{Candidates, Survey};

/// The order settles ties.
pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    prepare::propose_choice(survey, candidates.to("make the coming attack count for more"));
    hold::propose(survey, candidates);
    prepare::propose(survey, candidates.to("get ready to fight"));
    prepare::propose_freeing(survey, candidates.to("move freely again"));
    strike::propose(survey, candidates);
    magic::propose(survey, candidates.to("use magic where it does most, and harms no friend"));
    places::propose(survey, candidates);
    calling::propose(survey, candidates.to("get out of reach"));
    rally::propose(survey, candidates.to("bring another into the fight on its side"));
    charge::propose(survey, candidates.to("reach an enemy and strike in the same turn"));
    hit_and_run::propose(survey, candidates.to("strike and get out of reach again"));
    match &survey.wings {
        Some(wings) => flight::propose(survey, wings, candidates),
        None => climb::propose(survey, candidates.to("get at an enemy that no short walk leads to")),
    }
    if survey.me.has_fliers() && survey.wings.is_none() {
        overhead::propose(survey, candidates);
    }
    swim::propose(survey, candidates);
    burrow::propose(survey, candidates);
    advance::propose(survey, candidates.to("close with the enemy"));
    stalemate::propose(survey, candidates);
    errand::propose(survey, candidates.to("get to where it has to be"));
    maneuver::propose(survey, candidates);
    bodies::propose(survey, candidates);
    grapple::propose_seizing(survey, candidates.to("take hold, for what it can do then"));
    grapple::propose(survey, candidates.to("make the most of the grapple"));
    if survey.talents.skirmishes {
        skirmish::propose(survey, candidates);
    }
    ground::propose(survey, candidates.to("see to what is on the ground"));
}
