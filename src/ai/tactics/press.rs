//! Closing the range, when shots have done nothing for rounds.

use super::advance;
use crate::ai::candidates::Candidates;
use crate::ai::route;
use crate::ai::survey::Survey;
use crate::grid::{Feet, Footprint, Reach};

/// From this near, neither range nor a far-off corner spoils a shot.
const CLOSE: Reach = Reach::natural(Feet(15));

/// In attacks. It comes before reloading.
const PRESSING: i32 = 4;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let is_shooting = survey.arms.as_ref().is_some_and(|arms| arms.reach.is_none() && !arms.targets.is_empty());
    if !is_shooting || survey.budget.is_waiting || survey.budget.stride == Feet(0) {
        return;
    }
    let is_close = |there: Footprint| survey.foes.iter().any(|foe| CLOSE.covers(survey.map.place(there), foe.place));
    let arrives = |there| (is_close(there) && survey.is_free(there)).then_some((0, 0));
    if !is_close(survey.here)
        && let Some(route) = route::shortest(survey, Some(CLOSE), arrives)
    {
        advance::follow(survey, &route, |walked| PRESSING * survey.prospect() + walked.0, candidates);
    }
}
