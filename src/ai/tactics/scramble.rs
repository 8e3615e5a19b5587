//! Squeezing, climbing and jumping down, when no walk gets to an enemy or every walk is much longer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ai::arms::Arms;
use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;
use crate::ai::worth::percent;
use crate::battle::{Action, Gait, Verb, WeaponId};
use crate::grid::{Direction, Feet, Footprint, Pace, Reach, Square, Travelled};

/// In percent of an attack. With its speed added, this is more than any walk along the long way is worth.
const SCRAMBLING: i32 = 60;

/// A shot worth less than this many percent of its usual blow is not worth staying for.
const FUTILE: i32 = 20;

// Detours, in feet, that it would take to avoid each of these.
const SQUEEZE: i32 = 30;
const DIE_OF_FALLING: i32 = 40;

/// It gives up looking beyond this many feet, so that a large map with no way across stays cheap.
const FARTHEST: i32 = 600;

/// A place, and how it is entered.
type Leg = (Footprint, Gait);

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    let Some(foe) = survey.foes.first().filter(|_| survey.budget.stride > Feet(0)) else { return };
    if survey.budget.is_waiting {
        return;
    }
    let (weapon, bound, prospect) = match &survey.arms {
        Some(arms @ Arms { reach: None, stranded, .. }) => {
            let usual = survey.stake.usual_blow();
            let is_futile = survey.is_reckless() || arms.blow < percent(usual, FUTILE);
            (stranded.filter(|_| is_futile), FARTHEST, usual.max(survey.prospect() * 100 / FUTILE))
        }
        Some(arms) => {
            let walk = Feet::from_squares(arms.route.as_ref().map_or(0, |route| route.squares.len() as i32));
            (Some(arms.weapon).filter(|_| walk > foe.distance + survey.speed * 2), walk.0, survey.prospect())
        }
        None => {
            let weapons = me.rules().weapon(me).into_iter().chain(me.weapons().map(|(id, _)| id));
            let mut at_hand = weapons.filter(|&id| me.rules().dropped(me, id).is_none());
            (at_hand.find(|&id| me.rules().reach(me, id).is_some()), FARTHEST, survey.prospect())
        }
    };
    let Some((weapon, reach)) = weapon.and_then(|weapon| Some((weapon, me.rules().reach(me, weapon)?))) else { return };
    let legs = search(survey, weapon, reach, bound);
    if legs.iter().any(|&(_, gait)| gait != Gait::Walk)
        && let Some(action) = first_move(survey, &legs)
    {
        candidates.act(percent(prospect, SCRAMBLING) + 2 * survey.speed.0, action);
    }
}

/// As far along as one action goes, or two where one gets it nowhere.
fn first_move(survey: &Survey, legs: &[Leg]) -> Option<Action> {
    let (me, gait) = (survey.me, legs.first()?.1);
    let squares: Vec<Square> = match gait {
        // Drawing itself in is not a step.
        Gait::Squeeze => legs[1..].iter().take_while(|leg| leg.1 == Gait::Walk).map(|leg| leg.0.at).collect(),
        Gait::Walk => legs.iter().take_while(|leg| leg.1 == Gait::Walk).map(|leg| leg.0.at).collect(),
        _ => vec![legs[0].0.at],
    };
    me.available(Verb::Move(gait)).ok()?;
    let counts = 1..=squares.len().min(survey.budget.stride.squares() as usize);
    let moves = counts.map(|count| gait.along(&squares[..count])).filter(|action| me.legal(action).is_ok());
    moves.reduce(|near, far| if me.rules().distance(me, &far) <= survey.speed { far } else { near })
}

/// The cheapest way to a place to attack from, or none if that costs `bound` feet or more.
fn search(survey: &Survey, weapon: WeaponId, reach: Reach, bound: i32) -> Vec<Leg> {
    let start = survey.here;
    let mut visited = FxHashMap::default();
    visited.insert(start, (0, start, Gait::Walk));
    let mut open = BinaryHeap::from([Reverse((0, start.at, start.side))]);
    while let Some(Reverse((cost, at, side))) = open.pop() {
        let here = Footprint::new(at, side);
        if visited[&here].0 < cost {
            continue;
        }
        if survey.is_free(here) && !survey.targets(here, weapon, Some(reach)).is_empty() {
            let back = std::iter::successors(Some(here), |there| Some(visited[there].1));
            let mut legs: Vec<Leg> =
                back.take_while(|&there| there != start).map(|there| (there, visited[&there].2)).collect();
            legs.reverse();
            return legs;
        }
        for ((there, gait), more) in ways_on(survey, here) {
            let cost = cost + more;
            let is_barred =
                |(other, hostile): (Footprint, bool)| (hostile || gait != Gait::Walk) && other.overlaps(there);
            if cost < visited.get(&there).map_or(bound, |known| known.0) && !survey.crowd.iter().any(is_barred) {
                visited.insert(there, (cost, here, gait));
                open.push(Reverse((cost, there.at, there.side)));
            }
        }
    }
    Vec::new()
}

/// Each with its cost in feet.
fn ways_on(survey: &Survey, here: Footprint) -> SmallVec<[(Leg, i32); 12]> {
    let (me, map) = (survey.me, survey.map);
    let is_whole = here.side == me.size().side();
    let pace = Pace { hampering: u8::from(!is_whole), ..Pace::walk(Feet(0)) };
    // It spreads out wherever a move ends with room for that, so it cannot set off up a cliff from there drawn in.
    let keeps_its_shape = || is_whole || map.widenings(here, me.size().side()).next().is_none();
    let mut ways = SmallVec::new();
    for way in Direction::ALL {
        let there = here.toward(way);
        if let Some(step) = pace.step(map, here, way, Travelled::default()) {
            ways.push(((there, Gait::Walk), step.feet().0 + 2 * i32::from(way.is_diagonal())));
        } else if let Some(rise) = map.cliff(here, way).filter(|_| keeps_its_shape()) {
            let dice = -rise.0 / 10;
            let can_spare = me.pools().iter().flatten().map(|pool| pool.now).sum::<i32>() > 6 * dice;
            let climb = me.rules().cliff_effort(me, Gait::Climb, rise);
            let jump = me.rules().cliff_effort(me, Gait::Jump, rise).filter(|_| can_spare);
            ways.extend(climb.map(|effort| ((there, Gait::Climb), effort.0)));
            ways.extend(jump.map(|effort| ((there, Gait::Jump), effort.0 + dice * DIE_OF_FALLING)));
        }
    }
    if is_whole && here.side > 1 {
        ways.extend(map.narrowings(here).map(|part| ((part, Gait::Squeeze), SQUEEZE)));
    }
    ways
}
