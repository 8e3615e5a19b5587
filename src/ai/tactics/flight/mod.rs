//! For a creature that can fly: attacking on the wing, getting there, and where to be afterwards.

mod approach;
mod attack;
mod manner;
mod perch;

pub use manner::{Manner, can_shoot};

use crate::ai::wings::Wings;
use crate::ai::{Candidates, Survey};

pub fn propose(survey: &Survey, wings: &Wings, candidates: &mut Candidates) {
    if survey.budget.is_waiting || wings.range.0 <= 0 {
        return;
    }
    attack::propose(survey, wings, candidates);
    approach::propose(survey, wings, candidates);
    perch::propose(survey, wings, candidates);
}
