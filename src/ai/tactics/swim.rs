//! In deep water: getting ashore, for one that does not belong there, and lying in wait, for one that does.

use super::climb;
use crate::ai::{Candidates, Foe, Survey, percent, usual_blow};
use crate::battle::water::{DIVE, SURFACE};
use crate::battle::{Gait, Verb};
use crate::grid::{Feet, Footprint};

/// With no more rounds of breath than this, air comes first.
const SHORT_OF_BREATH: i32 = 6;

// In percent of an attack. Waiting is worth more than a charge up the bank.
const GASPING: i32 = 800;
const SURFACING: i32 = 120;
const WADING_OUT: i32 = 30;
const LURKING: i32 = 150;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if !me.is_afloat() || survey.budget.is_waiting {
        return;
    }
    let is_gasping = me.is_submerged() && me.breath_left().is_some_and(|rounds| rounds <= SHORT_OF_BREATH);
    if !me.has_swim_speed() {
        return propose_landing(survey, is_gasping, candidates.to("get out of the water"));
    }
    let has_no_blow = survey.choice.as_ref().is_none_or(|choice| choice.targets.is_empty());
    let is_beside = |foe: &Foe| foe.distance <= me.creature().reach.max(Feet::SQUARE);
    let has_a_way = survey.choice.as_ref().is_some_and(|choice| choice.route.is_some());
    let is_in_its_way =
        has_no_blow && survey.foes.iter().any(|foe| is_beside(foe) || !has_a_way && is_near(survey, foe));
    if is_gasping || is_in_its_way || !has_a_way && has_no_blow && !survey.is_patient() {
        let score = percent(one_attack(survey), if is_gasping { GASPING } else { SURFACING });
        candidates.to("come up").act(score, Verb::Own(SURFACE, 0).unaimed());
    } else if has_no_blow && can_wait(survey) {
        propose_lurking(survey, candidates.to("lie in wait in the water"));
    }
}

fn one_attack(survey: &Survey) -> i32 {
    survey.one_attack().max(usual_blow(survey.me))
}

/// One move would take it there.
fn is_near(survey: &Survey, foe: &Foe) -> bool {
    foe.distance <= survey.speed + survey.me.creature().reach
}

/// One that is crossing on purpose goes on, for as long as it has the breath.
fn propose_landing(survey: &Survey, is_gasping: bool, candidates: &mut Candidates) {
    let me = survey.me;
    let is_urgent = is_gasping || me.rules().swim_effort(me).is_none();
    if !is_urgent && (survey.choice.is_some() || survey.duty.errand.is_some() || survey.is_reckless()) {
        return;
    }
    let way = me.way_to(Feet(i32::MAX), |there| !survey.map.is_afloat(there));
    if let Some(action) = way.and_then(|way| climb::first_move(survey, &way.legs)) {
        candidates.act(percent(one_attack(survey), if is_urgent { GASPING } else { WADING_OUT }), action);
    }
}

/// Once it has been hurt, the water is no hiding place.
fn can_wait(survey: &Survey) -> bool {
    survey.is_aquatic()
        && survey.is_patient()
        && survey.duty.errand.is_none()
        && survey.me.pools().iter().flatten().all(|pool| pool.now == pool.max)
        && !survey.foes.iter().any(|foe| is_near(survey, foe) && is_by_the_water(survey, foe))
}

fn is_by_the_water(survey: &Survey, foe: &Foe) -> bool {
    foe.place.footprint.around(2).any(|square| survey.map.is_afloat(square.into()))
}

/// As near to its prey as the water goes, and under it if anyone shoots.
fn propose_lurking(survey: &Survey, candidates: &mut Candidates) {
    let (me, score) = (survey.me, percent(survey.one_attack(), LURKING) + survey.budget.stride.0);
    let Some(prey) = survey.foes.first() else { return };
    if survey.foes.iter().any(|foe| foe.reach.is_none()) {
        candidates.act(score + 2, Verb::Own(DIVE, 0).unaimed());
    }
    if survey.can(Verb::Move(Gait::Walk)) {
        let paths = me.rules().paths(me, Gait::Walk, &[]);
        let is_wet = |at| survey.map.is_afloat(survey.here.moved_to(at));
        let is_near_by = |&at: &_| paths.cost(at).is_some_and(|cost| cost.feet() <= survey.speed);
        let places = paths.reached().filter(is_near_by).filter(|&at| is_wet(at)).map(|at| survey.here.moved_to(at));
        let rank =
            |&there: &Footprint| (survey.distance(there, prey.place), paths.cost(there.at), survey.compass.rank(there));
        let best =
            places.filter(|&there| survey.is_free(there)).min_by_key(rank).filter(|it| rank(it).0 < prey.distance);
        if let Some(path) = best.and_then(|there| paths.path(there.at)) {
            candidates.act(score + 1, Gait::Walk.along(path));
        }
    }
    candidates.act(score, Verb::EndTurn.unaimed());
}
