//! Who may pass through whom, and who may stop where.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;

use crate::battle::*;
use crate::grid::{Footprint, Square};

/// The others still fighting who cover part of `there`. Bodies are in nobody's way.
pub fn occupants(who: Fighter<'_>, there: Footprint) -> impl Iterator<Item = Fighter<'_>> {
    who.others_where(move |other| other.footprint().overlaps(there)).filter(|other| other.is_active())
}

pub fn may_enter(who: Fighter, there: Footprint) -> bool {
    occupants(who, there).all(|other| who.may_pass(other))
}

pub fn may_stop(who: Fighter, there: Footprint) -> bool {
    who.size().shares_squares() || occupants(who, there).next().is_none()
}

/// Whether it stands where it may not stay. A Tiny visitor does not crowd its host.
pub fn is_crowded(who: Fighter) -> bool {
    !who.is_gone()
        && !who.size().shares_squares()
        && occupants(who, who.footprint()).any(|other| !other.size().shares_squares())
}

pub fn put(world: &mut World, who: CreatureId, to: Square, rule: RuleId) {
    let from = std::mem::replace(&mut world.edit::<Position>(who).footprint.at, to);
    world.record(rule, Happening::Slides { who, from, to });
}

/// Moves a creature that may not stay where it is: to `rather` if that is free, or else to the nearest free place.
pub fn make_room(world: &mut World, who: CreatureId, rather: Option<Square>, rule: RuleId) {
    let fighter = world.fighter(who);
    if !is_crowded(fighter) {
        return;
    }
    let here = fighter.footprint();
    let free = |at: &Square| fighter.map().can_stand(here.moved_to(*at)) && may_stop(fighter, here.moved_to(*at));
    let apart = |at: &Square| i32::from(at.x - here.at.x).pow(2) + i32::from(at.y - here.at.y).pow(2);
    let anywhere = || fighter.compass().scan(fighter.map().zone()).filter(free).min_by_key(apart);
    if let Some(to) = rather.filter(free).or_else(|| nearest_on_foot(fighter, free)).or_else(anywhere) {
        put(world, who, to, rule);
    }
}

/// Looking along steps that it could walk keeps it on its own side of a wall, and off the cliff that it fell from.
fn nearest_on_foot(who: Fighter, wanted: impl Fn(&Square) -> bool) -> Option<Square> {
    let start = who.footprint();
    let mut seen = vec![start.at];
    let mut open = VecDeque::from([start]);
    while let Some(here) = open.pop_front() {
        let steps = who.map().steps(here);
        for next in who.compass().ways().into_iter().filter(|&way| steps.allows(way)).map(|way| here.toward(way)) {
            if wanted(&next.at) {
                return Some(next.at);
            }
            if !seen.contains(&next.at) {
                seen.push(next.at);
                open.push_back(next);
            }
        }
    }
    None
}
