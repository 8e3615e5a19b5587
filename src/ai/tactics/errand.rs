//! Making for the place that wins the fight, or going back to a post.

use super::{advance, climb};
use crate::ai::{Candidates, Survey, percent, routes};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Zone};

// In percent of an attack.
const ON_THE_WAY: i32 = 150;
const WINNING: i32 = 2000;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(zone) = survey.duty.errand.filter(|_| survey.budget.stride > Feet(0)) else { return };
    let me = survey.me;
    let Some(route) = routes::to_zone(survey, zone) else {
        let way = me.way_to(Feet(i32::MAX), |there| zone.meets(there));
        let first = way.and_then(|way| climb::first_move(survey, &way.legs));
        return first.into_iter().for_each(|action| candidates.act(percent(survey.one_attack(), ON_THE_WAY), action));
    };
    let share = share(survey, zone, route.effort <= survey.budget.stride);
    advance::follow(survey, &route, |walked| percent(survey.one_attack(), share) + walked.0, candidates);
}

/// In percent of an attack: a move toward the zone, which `arrives` there or not.
pub fn share(survey: &Survey, zone: Zone, arrives: bool) -> i32 {
    let is_goal = *survey.me.goal() == Goal::Reach(zone) && survey.me.placement().behaviour != Behaviour::Hold;
    if is_goal && arrives { WINNING } else { ON_THE_WAY }
}
