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
    let Some(arms) = survey.arms.as_ref().filter(|arms| arms.reach.is_none() && !arms.targets.is_empty()) else {
        return;
    };
    if survey.budget.is_waiting || survey.budget.stride == Feet(0) {
        return;
    }
    let is_close = |there: Footprint| survey.foes.iter().any(|foe| CLOSE.covers(survey.map.place(there), foe.place));
    let has_a_shot = |there| !survey.targets(there, arms.weapon, None).is_empty();
    let arrives = |there| (is_close(there) && survey.is_free(there) && has_a_shot(there)).then_some((0, 0));
    if !is_close(survey.here)
        && let Some(route) = route::shortest(survey, Some(CLOSE), arrives)
    {
        advance::follow(survey, &route, |walked| PRESSING * survey.prospect() + walked.0, candidates);
    }
}
