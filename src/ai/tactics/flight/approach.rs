//! Flying toward an enemy that it cannot yet attack, or to the place that it has to get to.

use crate::ai::tactics::{advance, climb, errand};
use crate::ai::wings::{Purpose, Wings};
use crate::ai::{Candidates, Foe, Score, Survey, percent};
use crate::grid::{Feet, Footprint, Zone};

/// The squares that it stops short by, if it means to keep out of reach.
const STANDING_OFF: i16 = 3;

/// The places over a way that it tries, if it means to keep out of reach.
const WAYPOINTS: i32 = 5;

/// Of an errand's places, the nearest that it tries.
const PLACES_TRIED: usize = 3;

pub fn propose(survey: &Survey, wings: &Wings, candidates: &mut Candidates) {
    if let Some(zone) = survey.duty.errand {
        return propose_errand(survey, wings, zone, candidates.to("get to where it has to be"));
    }
    let marked = survey.foes.iter().find(|foe| survey.duty.mark == Some(foe.fighter.id));
    let (Some(foe), Some(choice)) = (marked.or(survey.foes.first()), &survey.choice) else { return };
    let has_acted = !survey.budget.can_act && !survey.budget.has_attacks_left;
    let is_engaged = choice.reach.map_or(has_acted, |reach| survey.reaches_a_foe(survey.here, reach));
    let is_in_range = || survey.manner.missile.is_some_and(|it| survey.attack(survey.here, it, foe) > Some(0));
    let is_close_enough =
        survey.manner.keeps_off && has_acted && (foe.distance <= wings.speed - Feet(20) || is_in_range());
    if is_engaged || is_close_enough || !choice.targets.is_empty() {
        return;
    }
    let perch =
        survey.manner.keeps_off.then(|| (0..=STANDING_OFF).rev().find_map(|gap| survey.perch_by(foe, gap))).flatten();
    let beside = || survey.in_the_air(survey.here.drawn_to(foe.place.footprint, 1), foe.place.elevation);
    let worth = |rest| advance::arriving(survey, rest, wings.speed);
    candidates.to("fly toward the enemy");
    let has_a_line = perch.or_else(beside).is_some_and(|goal| follow_the_line(survey, wings, goal, worth, candidates));
    if !has_a_line && choice.route.is_none() {
        follow_a_way(survey, wings, |there| is_beside(survey, there, foe), worth(wings.speed), candidates);
    }
}

fn is_beside(survey: &Survey, there: Footprint, foe: &Foe) -> bool {
    there.steps_to(foe.place.footprint) <= 1 && survey.map.sees(survey.map.place(there), foe.place)
}

/// Whether there is any stop on it. `worth` is that of having so far still to go.
fn follow_the_line(
    survey: &Survey,
    wings: &Wings,
    goal: Footprint,
    worth: impl Fn(Feet) -> Score,
    candidates: &mut Candidates,
) -> bool {
    let (whole, top) = (survey.flying_distance(survey.here, goal), survey.map.elevation(goal));
    let floors = [Some(Feet(i16::MIN.into())), survey.manner.keeps_off.then_some(top)];
    let stops = floors.into_iter().flatten().filter_map(|floor| survey.stops_toward(goal, floor, wings.one_move()));
    let mut has_any = whole == Feet(0);
    for there in stops.flatten() {
        let rest = survey.flying_distance(there, goal);
        if rest < whole {
            candidates.fly(worth(rest) + (whole - rest).0 + survey.footing(there) / 2, there, Purpose::Move);
            has_any = true;
        }
    }
    has_any
}

/// Round walls, where no straight line serves.
fn follow_a_way(
    survey: &Survey,
    wings: &Wings,
    ends: impl Fn(Footprint) -> bool,
    score: Score,
    candidates: &mut Candidates,
) {
    let Some(way) = survey.me.way_to(Feet(climb::FARTHEST), ends) else { return };
    let over_it = way.legs.iter().filter_map(|leg| survey.out_of_reach(leg.0).filter(|_| survey.manner.keeps_off));
    let in_range = over_it
        .filter(|&there| there.at != survey.here.at && survey.flying_distance(survey.here, there) <= wings.range);
    // Every other square will do, since a place that is out of range takes a search to refuse.
    for (there, behind) in in_range.rev().step_by(2).zip(0..WAYPOINTS) {
        candidates.fly(score - behind + survey.footing(there) / 2, there, Purpose::Move);
    }
    let Some(action) = climb::first_move(survey, &way.legs) else { return };
    let end = survey.me.rules().course_of(survey.me, &action).pop().unwrap_or(survey.here);
    candidates.act(score + (survey.footing(end) / 2).max(-score / 2) - WAYPOINTS, action);
}

fn propose_errand(survey: &Survey, wings: &Wings, zone: Zone, candidates: &mut Candidates) {
    let ground = survey.here.grounded();
    // Any of its squares will do, and a place goes by its first.
    let spare = 1 - i16::from(ground.side);
    let places =
        survey.compass.scan(Zone::new(zone.first.offset(spare, spare), zone.last)).map(|at| ground.moved_to(at));
    let mut places: Vec<_> = places
        .filter(|&there| survey.map.holds(there) && survey.map.can_stand(there) && survey.is_free(there))
        .collect();
    places.sort_by_key(|&there| survey.flying_distance(survey.here, there));
    for &there in places.iter().take(PLACES_TRIED).filter(|&&there| there != survey.here) {
        candidates.fly(percent(survey.one_attack(), errand::share(survey, zone, true)), there, Purpose::Move);
    }
    let score = percent(survey.one_attack(), errand::share(survey, zone, false));
    let has_a_line = places.first().is_some_and(|&goal| follow_the_line(survey, wings, goal, |_| score, candidates));
    if !has_a_line && survey.me.is_flying() {
        follow_a_way(survey, wings, |there| there.height.is_none() && zone.meets(there), score, candidates);
    }
}
