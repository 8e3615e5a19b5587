//! Following the route to an enemy, one move at a time, and opening the doors on it.

use smallvec::SmallVec;

use crate::ai::{Candidates, Route, Scene, Score, Survey, after_walking, percent};
use crate::battle::{Action, Aim, Verb};
use crate::grid::{Door, Feet, Footprint};

/// In percent of an attack: getting to where it can make one next turn.
const ARRIVING: i32 = 55;

/// How many of the farthest places on the route it compares.
const STOPS: usize = 3;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(route) = route(survey).filter(|_| !survey.budget.is_waiting) else { return };
    // Whenever a walk can end in a blow, that is worth more.
    candidates.later(worth(survey, route, survey.budget.stride.max(survey.speed)), |survey, candidates| {
        if let Some(route) = self::route(survey) {
            follow(survey, route, |walked| worth(survey, route, walked), candidates);
        }
    });
}

fn route<'a>(survey: &'a Survey) -> Option<&'a Route> {
    survey.choice.as_ref()?.route.as_ref()
}

fn worth(survey: &Survey, route: &Route, walked: Feet) -> Score {
    arriving(survey, route.effort - walked, survey.speed) + walked.0
}

/// What it is worth to have this far still to go.
pub fn arriving(survey: &Survey, rest: Feet, speed: Feet) -> Score {
    percent(percent(survey.one_attack(), ARRIVING), after_walking(rest + speed, speed).max(20))
}

/// `worth` is that of having walked so far along it.
pub fn follow(survey: &Survey, route: &Route, worth: impl Fn(Feet) -> Score, candidates: &mut Candidates) {
    let stops = stops(survey, route);
    let mut rated = SmallVec::<[(Score, &Stop); STOPS]>::new();
    for stop in stops.iter().rev().take(STOPS) {
        // A nearer stop can win only by its footing.
        let could_lead = rated.iter().all(|&(score, _)| score < worth(stop.walked));
        let footing =
            if could_lead || survey.is_thorough { survey.footing(stop.there) / 2 } else { -survey.one_attack() / 4 };
        rated.push((worth(stop.walked) + footing, stop));
    }
    rated.sort_by_key(|&(score, _)| -score);
    for (place, (score, stop)) in rated.into_iter().enumerate() {
        let within = if stop.walked > survey.speed { survey.budget.stride } else { survey.speed };
        match place {
            0 => candidates.follow(score, &route.squares[..stop.count], within),
            _ => candidates.walk(score, stop.there.at, within),
        }
    }
    if stops.is_empty() {
        doors_on(survey, route).for_each(|door| candidates.act(worth(survey.speed), door));
    }
}

/// A place on a route where one move could end.
pub struct Stop {
    there: Footprint,
    walked: Feet,
    /// The squares of the route up to it.
    pub count: usize,
}

pub fn stops(scene: &Scene, route: &Route) -> SmallVec<[Stop; 8]> {
    let pace = scene.pace();
    let (mut there, mut travelled, mut stops) = (scene.here, scene.budget.remainder, SmallVec::new());
    for (count, &next) in (1..).zip(&route.squares) {
        let step = there.at.direction_to(next).and_then(|way| pace.step(scene.map, there, way, travelled));
        let Some(further) = step else { break };
        (there, travelled) = (there.moved_to(next), further);
        // It spends both actions at once only to get past a queue or over bad ground.
        if travelled.feet() > scene.budget.stride || travelled.feet() > scene.speed && !stops.is_empty() {
            break;
        }
        if scene.is_free(there) || scene.me.shares_squares() {
            stops.push(Stop { there, walked: travelled.feet(), count });
        }
    }
    stops
}

/// Opening each door that bars the route's first step.
pub fn doors_on(scene: &Scene, route: &Route) -> impl Iterator<Item = Action> {
    doors(scene, scene.here.moved_to(route.squares.first().copied().unwrap_or(scene.here.at)))
}

/// Opening each door that bars a step to `next`.
pub fn doors(scene: &Scene, next: Footprint) -> impl Iterator<Item = Action> + use<> {
    let beyond = |door: &Door| match *door {
        Door::In(square) => Some(square).filter(|&square| next.covers(square)),
        Door::On(edge) => edge.squares().into_iter().find(|&square| next.covers(square) && !scene.here.covers(square)),
    };
    let mut shut = scene.map.with_doors_open().map(|_| scene.map.doors_beside(scene.here)).unwrap_or_default();
    shut.retain(|door| beyond(door).is_some() && scene.map.is_open(*door) == Some(false));
    shut.sort_by_key(|door| beyond(door).map(|square| scene.compass.rank(Footprint::single(square))));
    shut.into_iter().map(|door| Action { verb: Verb::UseDoor, aim: Aim::Door(door) })
}
