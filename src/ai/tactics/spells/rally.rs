//! Bringing another into the fight on its side: a friend that sleeps, or an enemy that it has charmed.

use crate::ai::tactics::magic::approach;
use crate::ai::{Candidates, Stake, Survey, percent};
use crate::grid::Feet;

/// In percent of dropping such a creature. One that has been woken has yet to get up.
const JOINS: i32 = 60;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    for (action, chance) in me.rules().rallies(me) {
        let Some(other) = action.target().map(|it| me.other(it)) else { continue };
        let worth = percent(Stake::of(other).dropped(), JOINS * chance / 100);
        if me.legal(&action).is_ok() {
            candidates.act(worth + survey.footing_here, action);
        } else if let Some(there) = approach(survey, other, Feet::SQUARE).filter(|_| survey.has_whole_turn()) {
            candidates.walk(worth + survey.footing(there), there.at, survey.budget.approach);
        }
    }
}
