//! Tunnelling toward an enemy, where nothing can touch it, and coming up beside it.

use super::climb;
use crate::ai::{Candidates, Foe, Survey, percent, usual_blow};
use crate::battle::{Action, Gait, Verb};
use crate::grid::{Feet, Footprint, Medium, Reach};

// In percent of an attack. A tunnel is worth more than any advance, and less than a blow this turn.
const ERUPTING: i32 = 95;
const TUNNELLING: i32 = 62;
const COMING_UP: i32 = 30;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if me.creature().shapes().all(|it| it.speeds.burrow == Feet(0))
        || survey.budget.is_waiting
        || !survey.can(Verb::Move(Gait::Burrow))
    {
        return;
    }
    let (speeds, is_under) = (me.speeds(), me.is_buried());
    let is_engaged = survey.choice.as_ref().is_some_and(|choice| !choice.targets.is_empty());
    let is_its_way = speeds.fly == Feet(0) && speeds.burrow * 2 >= survey.speed && survey.duty.errand.is_none();
    let blow = survey.one_attack().max(usual_blow(me));
    let weapon = survey.held.and_then(|weapon| Some((weapon, me.rules().reach(me, weapon)?)));
    if let Some((weapon, reach)) = weapon.filter(|_| is_under || is_its_way && !is_engaged && !survey.is_reckless()) {
        for foe in survey.foes.iter().take(3) {
            let serves = |there| survey.attack(there, weapon, foe).is_some();
            if let Some(action) = is_under.then(|| eruption(survey, foe, reach, serves)).flatten() {
                candidates.to("come up beside its prey").act(percent(blow, ERUPTING), action);
            }
        }
        if let Some(action) = survey.foes.first().filter(|_| is_its_way).and_then(|foe| tunnel(survey, foe)) {
            let score = percent(survey.one_attack(), TUNNELLING) + survey.budget.stride.0;
            return candidates.to("get near under the ground").act(score, action);
        }
    }
    // With its prey overhead and no action left, it waits for its next turn.
    let is_poised = is_its_way && !survey.budget.can_act && survey.foes.first().is_some_and(|foe| is_over(survey, foe));
    if is_under && !is_poised {
        let is_errand = |there| survey.duty.errand.map(|zone| zone.meets(there));
        let way = me.way_to(Feet(i32::MAX), |there| is_errand(there).unwrap_or_else(|| me.harm_from(there).is_some()));
        let way = way.or_else(|| me.way_to(Feet(i32::MAX), |_| true));
        if let Some(action) = way.and_then(|way| climb::first_move(survey, &way.legs)) {
            candidates.to("come up, and go on from there").act(percent(blow, COMING_UP), action);
        }
    }
}

fn is_over(survey: &Survey, foe: &Foe) -> bool {
    survey.here.steps_to(foe.place.footprint) <= 1
}

/// The shortest move to the surface that leaves it a blow at `foe` this turn.
fn eruption(survey: &Survey, foe: &Foe, reach: Reach, serves: impl Fn(Footprint) -> bool) -> Option<Action> {
    let (me, ground) = (survey.me, survey.here.grounded());
    let courses = me.courses(Gait::Burrow, &[]).filter(|_| survey.budget.can_act)?;
    let places = survey.compass.scan(ground.near(foe.place.footprint, reach.far.squares() as i16));
    let places = places.map(|at| ground.moved_to(at)).filter(|&there| survey.map.can_stand(there));
    let mut courses: Vec<_> = places.filter_map(|there| Some((courses.to(there)?, there))).collect();
    courses.sort_by_key(|(course, _)| course.cost);
    let (course, _) =
        courses.into_iter().find(|&(ref course, there)| course.cost.feet() <= me.speeds().burrow && serves(there))?;
    Some(Gait::Burrow.through(course.places))
}

/// As far as it can along the straight line to `foe`, if there is earth all the way.
fn tunnel(survey: &Survey, foe: &Foe) -> Option<Action> {
    let (me, map, ground) = (survey.me, survey.map, survey.here.grounded());
    let is_earth = |at, way| {
        map.slides(ground.moved_to(at), way) && map.span(Medium::Earth, ground.moved_to(at).toward(way)).is_some()
    };
    let end = ground.drawn_to(foe.place.footprint, 1).at;
    let line = survey.compass.straight_line(ground.at, end, is_earth).filter(|_| !foe.fighter.is_flying())?;
    let below = |at| ground.moved_to(at).at_height(map.surface(ground.moved_to(at)) - Feet::SQUARE);
    line.into_iter().rev().find_map(|at| me.course_to(Gait::Burrow, &[], below(at)).ok())
}
