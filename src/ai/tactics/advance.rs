//! Following the route to an enemy, one move action at a time, and opening the doors on it.

use crate::ai::candidates::Candidates;
use crate::ai::route::Route;
use crate::ai::survey::Survey;
use crate::ai::worth::{Score, after_walking, percent};
use crate::battle::{Action, Aim, Gait, Verb};
use crate::grid::{Door, Feet, Footprint, Travelled};

/// In percent of an attack: getting to where it can make one next turn.
const ARRIVING: i32 = 55;

/// How many of the farthest places on the route it compares.
const STOPS: usize = 3;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(route) = survey.arms.as_ref().and_then(|arms| arms.route.as_ref()) else { return };
    if survey.is_waiting() {
        return;
    }
    let worth = |walked: Feet| {
        let rest = route.effort - walked + survey.speed;
        percent(percent(survey.prospect(), ARRIVING), after_walking(rest, survey.speed).max(20)) + walked.0
    };
    follow(survey, route, worth, candidates);
}

/// `worth` is that of having walked so far along it.
pub fn follow(survey: &Survey, route: &Route, worth: impl Fn(Feet) -> Score, candidates: &mut Candidates) {
    let pace = survey.me.rules().pace(survey.me, Gait::Walk);
    let (mut there, mut travelled) = (survey.here, Travelled::default());
    let mut stops = Vec::new();
    for (count, &next) in (1..).zip(&route.squares) {
        let step = there.at.direction_to(next).and_then(|way| pace.step(survey.map, there, way, travelled));
        let Some(further) = step else {
            if there == survey.here {
                open_doors(survey, there.moved_to(next), worth(survey.speed), candidates);
            }
            break;
        };
        (there, travelled) = (there.moved_to(next), further);
        // It spends both actions at once only to get past a queue or over bad ground.
        if travelled.feet() > survey.stride || travelled.feet() > survey.speed && !stops.is_empty() {
            break;
        }
        if survey.is_free(there) || survey.me.size().shares_squares() {
            stops.push((there, travelled.feet(), count));
        }
    }
    for &(there, walked, count) in stops.iter().rev().take(STOPS) {
        let within = if walked > survey.speed { survey.stride } else { survey.speed };
        candidates.follow(worth(walked) + survey.footing(there) / 2, &route.squares[..count], within);
    }
}

fn open_doors(survey: &Survey, next: Footprint, score: Score, candidates: &mut Candidates) {
    for door in survey.map.doors_beside(survey.here) {
        let is_in_the_way = match door {
            Door::In(square) => next.covers(square),
            Door::On(edge) => edge.squares().iter().any(|&square| next.covers(square) && !survey.here.covers(square)),
        };
        if is_in_the_way && survey.map.is_open(door) == Some(false) {
            candidates.act(score, Action { verb: Verb::UseDoor, aim: Aim::Door(door) });
        }
    }
}
