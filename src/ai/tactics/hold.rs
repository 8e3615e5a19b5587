//! Standing its ground: readying a blow, guarding, stepping to a safer square, and ending the turn.

use crate::ai::arms::Arms;
use crate::ai::candidates::Candidates;
use crate::ai::survey::{Foe, Survey};
use crate::ai::worth::{Score, percent};
use crate::battle::{Gait, Plan, Verb, When};
use crate::grid::{Feet, Footprint, Reach};

// A readied blow, in percent of an attack made now.
/// In place of a second move, which would hand the enemy the first blow.
const AFTER_MOVING: i32 = 70;
/// Where the ground or its reach favours it, in place of going out to attack.
const FROM_STRENGTH: i32 = 125;

/// What a step after attacking must gain, in percent of an attack.
const SIDESTEP: i32 = 5;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let footing = survey.footing_here;
    candidates.act(footing, Verb::EndTurn.unaimed());
    let Some(arms) = &survey.arms else {
        return candidates.act(footing + 1, Verb::TotalDefense.unaimed());
    };
    if !survey.can_act && !survey.can(Verb::NextAttack) && !survey.is_waiting() {
        propose_sidesteps(survey, arms, footing, candidates);
    }
    let Some(reach) = arms.reach.filter(|_| arms.is_drawn) else { return };
    if survey.foes.iter().any(|foe| is_near(foe, reach)) {
        candidates.act(footing + 1, Verb::Guard.unaimed());
    }
    if let Some(route) = arms.route.as_ref().filter(|_| survey.can_act) {
        let share = readiness(survey, reach, route.effort);
        let score = percent(survey.prospect(), share) + footing + 2;
        candidates.act(score, Plan::Attack(arms.weapon).when(None, When::ComesWithinReach));
    }
}

/// Whether it could come within `reach` on its next turn.
fn is_near(foe: &Foe, reach: Reach) -> bool {
    foe.distance <= foe.speed * 2 + reach.far
}

/// What a readied blow is worth, in percent of an attack, when the `way` to the enemy is this long.
fn readiness(survey: &Survey, reach: Reach, way: Feet) -> i32 {
    let allies = || survey.allies().map(|ally| survey.map.place(ally));
    let is_busy = |foe: &Foe| foe.reach.is_none_or(|own| allies().any(|ally| foe.place.distance(ally) <= own.far));
    let is_coming = |foe: &&Foe| {
        let can_be_met = foe.reach.is_some_and(|own| own.far <= reach.far && foe.distance > own.far);
        can_be_met && foe.distance > reach.far && is_near(foe, reach) && way <= foe.speed * 2 && !is_busy(foe)
    };
    let Some(comer) = survey.foes.iter().find(is_coming).filter(|_| survey.is_patient()) else { return 0 };
    // Waiting is no use while anyone shoots, or while an ally fights alone.
    if survey.foes.iter().any(is_busy) {
        return 0;
    }
    if comer.reach.is_some_and(|own| own.far < reach.far) || survey.holds_a_choke() {
        FROM_STRENGTH
    } else if survey.has_whole_turn() {
        0
    } else {
        AFTER_MOVING
    }
}

/// Steps that take its back from an edge or keep its distance, without letting go of its enemy.
fn propose_sidesteps(survey: &Survey, arms: &Arms, footing: Score, candidates: &mut Candidates) {
    let margin = percent(survey.prospect(), SIDESTEP);
    if -footing <= margin {
        return;
    }
    let covers = |from, reach: Reach| survey.foes.iter().any(|foe| reach.covers(survey.map.place(from), foe.place));
    let keeps_contact =
        |there: Footprint| arms.reach.is_none_or(|reach| covers(there, reach) || !covers(survey.here, reach));
    for &there in survey.sidesteps.iter().filter(|&&there| keeps_contact(there)) {
        candidates.act(survey.footing(there) - margin, Gait::Adjust.along([there.at]));
    }
}
