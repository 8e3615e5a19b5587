//! An A* search over the whole map, through friends, shut doors and water. Costs are in half feet, for the diagonals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use crate::ai::{SCRATCH, Scene, Score};
use crate::grid::{Direction, Feet, Footprint, Square, Steps, Travelled};

// Detours, in feet, that it would take to avoid each of these.
const SHUT_DOOR: i32 = 20;
const A_PERIL: i32 = 90;
const PASSING_AN_ALLY: i32 = 3;
pub const TAKEN_PLACE: i32 = 60;

pub struct Route {
    /// The top-left squares entered, in order.
    pub squares: SmallVec<[Square; 16]>,
    /// Its length, with allowances for doors and queues.
    pub effort: Feet,
    /// What an attack from its end is worth.
    pub blow: Score,
}

/// What is known of one top-left square. All zero is nothing.
#[derive(Clone, Copy, Default)]
struct Node {
    /// One more than the cheapest cost found.
    cost: i32,
    came: u8,
    is_taken: bool,
    is_hostile: bool,
}

struct Nodes(Vec<Node>, usize);

impl Nodes {
    fn new(scene: &Scene) -> Self {
        let (map, margin) = (scene.map, i16::from(scene.here.side) - 1);
        let mut nodes = Nodes(vec![Node::default(); map.area()], map.width() as usize);
        for (other, hostile) in scene.crowd.iter() {
            let meeting = Footprint::new(other.at.offset(-margin, -margin), other.side + margin as u8);
            for at in meeting.squares().filter(|&at| map.contains(at)) {
                let node = nodes.at(at);
                (node.is_taken, node.is_hostile) = (true, node.is_hostile || hostile);
            }
        }
        nodes
    }

    fn at(&mut self, square: Square) -> &mut Node {
        &mut self.0[square.y as usize * self.1 + square.x as usize]
    }
}

/// Stops at the first good place to end. `ends` gives the detour that it would take to find a better place than this,
/// and the blow from here. `at_least` never overrates the cost that is left.
pub fn run(
    scene: &Scene,
    enters_enemies: bool,
    at_least: impl Fn(Footprint) -> i32,
    ends: impl Fn(Footprint) -> Option<(i32, Score)>,
) -> Option<Route> {
    let (map, opened, compass) = (scene.map, scene.map.with_doors_open(), scene.compass);
    let pace = scene.me.long_pace();
    let step_cost = |steps: Steps, way| Some(pace.take(steps, map.diagonals, way, Travelled::default())?.half_feet());
    let barriers = scene.me.barriers();
    let mut nodes = Nodes::new(scene);
    nodes.at(scene.here.at).cost = 1;
    let mut open = BinaryHeap::with_capacity(128);
    open.push((Reverse(0), 1, (0, 0), scene.here.at));
    let mut best: Option<(i32, Square, Score)> = None;

    while let Some((Reverse(estimate), cost, _, at)) = open.pop() {
        if best.is_some_and(|(effort, ..)| effort <= estimate) {
            break;
        }
        let (node, there) = (*nodes.at(at), scene.here.moved_to(at));
        if node.cost < cost {
            continue;
        }
        // A place that is taken can do no better than one already found.
        if (estimate == cost || at == scene.here.at)
            && (best.is_none() || !node.is_taken)
            && let Some((detour, blow)) = ends(there)
            && best.is_none_or(|(effort, ..)| cost + 2 * detour < effort)
        {
            best = Some((cost + 2 * detour, at, blow));
            if detour == 0 {
                break;
            }
        }
        let (steps, beyond) = (map.steps(there), opened.map(|opened| opened.steps(there)));
        for way in compass.ways() {
            let through_door = || Some(step_cost(beyond.filter(|_| !way.is_diagonal())?, way)? + 2 * SHUT_DOOR);
            let Some(step) = step_cost(steps, way).or_else(through_door) else { continue };
            let next = there.toward(way);
            let node = nodes.at(next.at);
            let cost = cost + step + if node.is_taken { 2 * PASSING_AN_ALLY } else { 0 };
            let cost = cost + if scene.peril_of_step(there, next) > 0 { 2 * A_PERIL } else { 0 };
            if node.cost != 0 && node.cost <= cost || barriers.bar(next) {
                continue;
            }
            if !node.is_hostile || enters_enemies {
                (node.cost, node.came) = (cost, way as u8);
                open.push((Reverse(cost + at_least(next)), cost, compass.rank(next), next.at));
            } else if !steps.allows(way) && best.is_none_or(|(best, ..)| cost + 2 * TAKEN_PLACE < best) {
                // An enemy just behind a shut door leaves no square to attack from until the door is opened.
                node.came = way as u8;
                best = Some((cost + 2 * TAKEN_PLACE, next.at, SCRATCH));
            }
        }
    }

    let (effort, mut at, blow) = best?;
    let mut squares = SmallVec::new();
    while at != scene.here.at {
        squares.push(at);
        at = at.away_from(Direction::ALL[usize::from(nodes.at(at).came)]);
    }
    squares.reverse();
    Some(Route { squares, effort: Feet(effort / 2), blow })
}
