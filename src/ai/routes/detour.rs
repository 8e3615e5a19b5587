//! This turn's way to one square, round enemies and, where it can be helped, out of their reach.
//!
//! The rules' own search finds every square, which costs many times as much. They still judge the way that this finds.

use std::cell::OnceCell;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use crate::ai::Scene;
use crate::grid::{Direction, Feet, Footprint, Square, Travelled};

/// In half feet: how far it would go round to avoid leaving a guarded square.
const GUARDED: i32 = 60;

struct Node {
    there: Footprint,
    travelled: Travelled,
    risk: i32,
    before: usize,
}

/// Straight there, through no enemy, peril or deep water, veering only by one point of the compass. Most walks need no more.
pub fn direct(scene: &Scene, to: Square, most: Feet) -> Option<(SmallVec<[Square; 16]>, Feet)> {
    let (mut there, mut squares, mut cost) = (scene.here, SmallVec::new(), scene.budget.remainder.half_feet());
    // Whoever has a swim speed has two speeds to mind.
    if scene.me.has_deep_water() && scene.me.has_swim_speed() {
        return None;
    }
    while there.at != to {
        let (dx, dy) = (to.x - there.at.x, to.y - there.at.y);
        let ahead = Direction::from_delta(dx.signum(), dy.signum())?;
        let gain = |way: &Direction| (way.delta().0 * dx + way.delta().1 * dy, scene.compass.rank(there.toward(*way)));
        let [one, other] = ahead.neighbours();
        let [long, short] = if gain(&one) > gain(&other) { [one, other] } else { [other, one] };
        // It lines up as late as it can, which keeps a rank abreast.
        let waits = ahead.is_diagonal() && (dx.abs() - dy.abs()).abs() > 2;
        let ways = if waits { [long, ahead, short] } else { [ahead, long, short] };
        let steps = scene.map.steps(there);
        let is_open =
            |&way: &Direction| steps.allows(way) && !steps.ends_afloat(way) && !scene.crowd.bars(there.toward(way));
        let is_easy = |way: &Direction| is_open(way) && !steps.is_difficult(*way);
        let way = ways.into_iter().find(is_easy).or_else(|| ways.into_iter().find(is_open))?;
        if !scene.perils.is_empty() && scene.peril_of_step(there, there.toward(way)) > 0 {
            return None;
        }
        there = there.toward(way);
        cost += scene.map.diagonals.half_feet((1, way.is_diagonal().into())) << i32::from(steps.is_difficult(way));
        squares.push(there.at);
        if cost / 10 > most.squares() {
            return None;
        }
    }
    Some((squares, Feet(cost / 2)))
}

/// It gives up after following so many `leads`.
pub fn find(scene: &Scene, to: Square, within: Feet, leads: usize) -> Option<SmallVec<[Square; 16]>> {
    let (me, map, rules) = (scene.me, scene.map, scene.me.rules());
    let (pace, goal) = (scene.pace(), Footprint::single(to));
    let keeps_dry = me.has_deep_water() && !me.is_afloat() && rules.swim_effort(me).is_none();
    let pace = if keeps_dry { pace.swimming(0) } else { pace };
    // Whoever is provoked by the first square anyway is not worth a detour.
    let guards = scene.foes.iter().filter_map(|foe| Some((foe, foe.reach?, OnceCell::new())));
    let guards: SmallVec<[_; 6]> = guards.filter(|(foe, reach, _)| !reach.covers(foe.place, me.place())).collect();
    let is_guarded = |there: Footprint| {
        let place = map.place(there);
        let mut over_it = guards.iter().filter(|(foe, reach, _)| reach.covers(foe.place, place));
        over_it.any(|(foe, _, alert)| *alert.get_or_init(|| rules.guards(foe.fighter, Some(me.id), there)))
    };

    let first = Node { there: scene.here, travelled: scene.budget.remainder, risk: 0, before: 0 };
    let (mut nodes, mut open) = (Vec::with_capacity(64), BinaryHeap::with_capacity(64));
    // The cheapest first, and of equals the latest, which is the farthest along.
    let rank = |cost: i32, index: usize| -(i64::from(cost) << 32) + index as i64;
    nodes.push(first);
    open.push(rank(0, 0));
    let (mut followed, most) = (SmallVec::<[(Square, Travelled); 32]>::new(), 10 * within.squares() + 9);
    loop {
        let index = open.pop()? as u32 as usize;
        let Node { there, travelled, risk, before } = nodes[index];
        if there.at == to {
            let back = std::iter::successors(Some(index), |&index| Some(nodes[index].before));
            let mut way: SmallVec<_> = back.take_while(|&index| index > 0).map(|index| nodes[index].there.at).collect();
            way.reverse();
            return Some(way);
        }
        // A riskier way to the same square is worth following only if it is shorter.
        if followed.iter().any(|&(at, far)| at == there.at && far <= travelled) {
            continue;
        }
        (followed.len() < leads).then_some(())?;
        followed.push((there.at, travelled));
        let risk = risk + if index > 0 && is_guarded(there) { GUARDED } else { 0 };
        let (steps, behind) = (map.steps(there), nodes[before].there.at);
        // A turn of more than a right angle leads where one step from the square before would have.
        let (dx, dy) = (there.at.x - behind.x, there.at.y - behind.y);
        for way in scene.compass.ways().into_iter().filter(|way| way.delta().0 * dx + way.delta().1 * dy >= 0) {
            let next = there.toward(way);
            let rest = map.diagonals.half_feet(Footprint::single(next.at).gap(goal));
            if travelled.half_feet() + 10 + rest <= most
                && let Some(travelled) = pace.take(steps, map.diagonals, way, travelled)
                && travelled.half_feet() + rest <= most
                && (me.shares_squares() || !scene.crowd.bars(next))
            {
                let risk = risk + if scene.peril_of_step(there, next) > 0 { 2 * GUARDED } else { 0 };
                open.push(rank(travelled.half_feet() + rest + risk, nodes.len()));
                nodes.push(Node { there: next, travelled, risk, before: index });
            }
        }
    }
}
