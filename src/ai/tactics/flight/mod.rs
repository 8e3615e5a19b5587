//! For a creature that can fly: attacking on the wing, getting there, and where to be afterwards.

mod approach;
mod attack;
mod manner;
mod perch;

pub use manner::{Manner, can_shoot};

use crate::ai::wings::{Purpose, Wings};
use crate::ai::{Candidates, SCRATCH, Survey};

pub fn propose(survey: &Survey, wings: &Wings, candidates: &mut Candidates) {
    if survey.budget.is_waiting || wings.range.0 <= 0 {
        return;
    }
    attack::propose(survey, wings, candidates);
    approach::propose(survey, wings, candidates);
    perch::propose(survey, wings, candidates);
    // One that only hangs in the air comes down when there is nothing more to do from there.
    if wings.is_upright() && survey.me.is_flying() && !survey.manner.keeps_off {
        let lower = survey.in_the_air(survey.here, survey.map.elevation(survey.here) - wings.range);
        lower
            .into_iter()
            .for_each(|there| candidates.to("land").fly(survey.footing_here + SCRATCH, there, Purpose::Move));
    }
}
