//! On the ground under a flier: a blow held for one that swoops, and shelter from one that it cannot hurt.

use super::{advance, flight};
use crate::ai::{Candidates, SCRATCH, Survey, percent, routes};
use crate::battle::{Plan, When};
use crate::grid::Feet;

// In percent of an attack.
const AWAITING: i32 = 80;
const SHELTERING: i32 = 70;

/// The squares that it would go for shelter.
const FARTHEST: i32 = 24;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    if let Some(choice) = survey.drawn().filter(|choice| choice.awaits && survey.budget.can_act) {
        let score = percent(survey.one_attack(), AWAITING) + survey.footing_here;
        let ready = Plan::Attack(choice.weapon).when(None, When::ComesWithinReach);
        candidates.to("strike the flier as it swoops").act(score, ready);
    } else if survey.choice.as_ref().is_none_or(|choice| choice.blow < SCRATCH) && survey.duty.errand.is_none() {
        propose_shelter(survey, candidates.to("take cover from a flier that it cannot hurt"));
    }
}

fn propose_shelter(survey: &Survey, candidates: &mut Candidates) {
    let map = survey.map;
    let shooters = survey.foes.iter().filter(|foe| foe.fighter.is_flying() && flight::can_shoot(foe.fighter));
    let is_seen = |there| shooters.clone().any(|foe| map.sees(foe.place, map.place(there)));
    // Once the fight has gone quiet, any way to do harm outbids this.
    if survey.budget.stride == Feet(0) || !is_seen(survey.here) {
        return;
    }
    let shelters = |there| {
        let is_near = survey.here.steps_to(there) <= FARTHEST && survey.is_free(there) && !is_seen(there);
        is_near.then_some((0, 0))
    };
    if let Some(route) = routes::shortest(survey, None, shelters) {
        advance::follow(survey, &route, |walked| percent(survey.one_attack(), SHELTERING) + walked.0, candidates);
    }
}
