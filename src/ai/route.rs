//! The way to the nearest enemy worth attacking, however many turns and doors it takes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::duty::squares_to;
use super::survey::Scene;
use super::worth::{SCRATCH, Score};
use crate::battle::WeaponId;
use crate::grid::{Direction, Feet, Footprint, Map, Pace, Reach, Square, Travelled, Zone};

// Detours, in feet, that it would take to avoid each of these.
const SHUT_DOOR: i32 = 20;
const PASSING_AN_ALLY: i32 = 3;
const NOT_THE_MARK: i32 = 30;
const TAKEN_PLACE: i32 = 60;
const PROOF_AGAINST_IT: i32 = 150;

pub struct Route {
    /// The top-left squares entered, in order.
    pub squares: Vec<Square>,
    /// Its length, with allowances for doors and queues.
    pub effort: Feet,
    /// What an attack from its end is worth.
    pub blow: Score,
}

pub fn find(scene: &Scene, weapon: WeaponId, reach: Option<Reach>) -> Option<Route> {
    let at_least = |there: Footprint| {
        let gaps = scene.foes.iter().map(|foe| there.gap(foe.place.footprint));
        let nearest = gaps.map(|(x, y)| 10 * x.max(y) + 5 * x.min(y)).min().unwrap_or(0);
        reach.map_or(0, |reach| (nearest - 3 * reach.far.0).max(0))
    };
    // One that cannot reach the next square has to enter its enemy's.
    let enters_enemies = reach.is_some_and(|reach| reach.far == Feet(0));
    let attack = |there| attack_from(scene, there, weapon, reach);
    let short = scene.foes.first()?.distance + scene.speed;
    let direct = search(scene, None, enters_enemies, at_least, attack);
    // Doors mean a second map, so they are tried only when the open way is long.
    if direct
        .as_ref()
        .is_some_and(|route| Feet::from_squares(route.squares.len() as i32) <= short && route.blow >= SCRATCH)
    {
        return direct;
    }
    scene.map.with_doors_open().map_or(direct, |opened| search(scene, Some(&opened), enters_enemies, at_least, attack))
}

/// To a free place with a square in the zone.
pub fn to_zone(scene: &Scene, zone: Zone) -> Option<Route> {
    let arrives = |there| (zone.meets(there) && scene.is_free(there)).then_some((0, 0));
    search(scene, scene.map.with_doors_open().as_ref(), false, |there| 10 * squares_to(zone, there), arrives)
}

/// An A* search that stops at the first good place to end. Costs are in half feet, for the diagonals.
/// `ends` gives the detour that it would take to find a better place than this, and the blow from here.
fn search(
    scene: &Scene,
    opened: Option<&Map>,
    enters_enemies: bool,
    at_least: impl Fn(Footprint) -> i32,
    ends: impl Fn(Footprint) -> Option<(i32, Score)>,
) -> Option<Route> {
    let mut visited = FxHashMap::with_capacity_and_hasher(128, Default::default());
    visited.insert(scene.here.at, (0, scene.here.at));
    let mut open = BinaryHeap::from([(Reverse(0), 0, scene.here.at)]);
    let mut best: Option<(i32, Square, Score)> = None;

    while let Some((Reverse(estimate), cost, at)) = open.pop() {
        if best.is_some_and(|(effort, ..)| effort <= estimate) {
            break;
        }
        if visited[&at].0 < cost {
            continue;
        }
        let there = scene.here.moved_to(at);
        // A place that is taken can do no better than one already found.
        if (best.is_none() || scene.is_free(there))
            && let Some((detour, blow)) = ends(there)
            && best.is_none_or(|(effort, ..)| cost + 2 * detour < effort)
        {
            best = Some((cost + 2 * detour, at, blow));
            if detour == 0 {
                break;
            }
        }
        for direction in Direction::ALL {
            let Some(step) = step_cost(scene.map, opened, there, direction) else { continue };
            let next = there.toward(direction);
            let known = visited.get(&next.at).map_or(i32::MAX, |&(cost, _)| cost);
            if known <= cost + step {
                continue;
            }
            let cost = match scene.crowd.iter().find(|(other, _)| other.overlaps(next)) {
                Some((_, true)) if !enters_enemies => {
                    // An enemy just behind a shut door leaves no square to attack from until the door is opened.
                    let effort = cost + step + 2 * TAKEN_PLACE;
                    if !scene.map.steps(there).allows(direction) && best.is_none_or(|(best, ..)| effort < best) {
                        visited.insert(next.at, (cost + step, at));
                        best = Some((effort, next.at, SCRATCH));
                    }
                    continue;
                }
                Some(_) => cost + step + 2 * PASSING_AN_ALLY,
                None => cost + step,
            };
            if cost < known {
                visited.insert(next.at, (cost, at));
                open.push((Reverse(cost + at_least(next)), cost, next.at));
            }
        }
    }

    let (effort, end, blow) = best?;
    let back = std::iter::successors(Some(end), |at| Some(visited[at].1));
    let mut squares: Vec<Square> = back.take_while(|&at| at != scene.here.at).collect();
    squares.reverse();
    Some(Route { squares, effort: Feet(effort / 2), blow })
}

/// The best attack from there, and the detour that it would take to find a better place.
fn attack_from(scene: &Scene, there: Footprint, weapon: WeaponId, reach: Option<Reach>) -> Option<(i32, Score)> {
    let (blow, target) = scene.targets(there, weapon, reach).into_iter().max()?;
    let taken = !scene.is_free(there) && !scene.me.size().shares_squares();
    let is_unmarked = scene.duty.mark.is_some_and(|mark| mark != target);
    Some((
        i32::from(taken) * TAKEN_PLACE
            + i32::from(is_unmarked) * NOT_THE_MARK
            + i32::from(blow < SCRATCH) * PROOF_AGAINST_IT,
        blow,
    ))
}

fn step_cost(map: &Map, opened: Option<&Map>, from: Footprint, direction: Direction) -> Option<i32> {
    // Two steps at once, so that a diagonal costs its true half.
    let twice = |map: &Map| {
        let step = |so_far| Pace::walk(Feet(0)).step(map, from, direction, so_far);
        Some(step(step(Travelled::default())?)?.feet().0)
    };
    twice(map).or_else(|| Some(twice(opened.filter(|_| !direction.is_diagonal())?)? + SHUT_DOOR))
}
