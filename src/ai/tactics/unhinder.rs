//! Getting rid of a burden or of bonds.

use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;
use crate::ai::worth::percent;
use crate::battle::Verb;
use crate::content::Bonds;
use crate::grid::Feet;

/// A try at its bonds, in percent of an attack: worth less than a blow, and more than hobbling toward one.
const STRUGGLE: i32 = 90;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if survey.speed <= Feet::SQUARE && survey.can(Verb::DropBurden) {
        candidates.act(5 * survey.prospect(), Verb::DropBurden.unaimed());
    }
    // The bonds may be beyond it, so it gives up on them in the end if it can move at all.
    if me.placement().start.bonds != Bonds::Free && (survey.speed == Feet(0) || !survey.is_reckless()) {
        candidates.act(percent(survey.prospect(), STRUGGLE) + survey.footing_here, Verb::SlipBonds.unaimed());
    }
}
