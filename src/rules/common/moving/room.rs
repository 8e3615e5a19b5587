//! Who may pass through whom, and who may stop where.

use std::collections::VecDeque;

use crate::rules::common::prelude::*;

/// The others still fighting who cover part of `there`. Bodies are in nobody's way, and nor is one that is carried.
pub fn occupants(who: Fighter<'_>, there: Footprint) -> impl Iterator<Item = Fighter<'_>> {
    who.others()
        .filter(move |other| who.map().clash(other.footprint(), there) && other.is_active() && other.berth().is_none())
}

pub fn may_enter(who: Fighter, there: Footprint) -> bool {
    occupants(who, there).all(|other| who.may_pass(other)) && !who.is_barred(there)
}

pub fn is_unbarred(who: Fighter, mut way: impl Iterator<Item = Footprint>) -> Result<(), Refusal> {
    let barriers = who.barriers();
    require(!way.any(|it| barriers.bar(it)), "A barrier keeps it out.")
}

pub fn may_stop(who: Fighter, there: Footprint) -> bool {
    (occupants(who, there).next().is_none() || who.shares_squares())
        && !is_walled_in(who, there)
        && !who.is_barred(there)
}

/// Only one that goes through the air or the earth can come to be in a wall.
fn is_walled_in(who: Fighter, there: Footprint) -> bool {
    who.has_fliers() && !who.map().fits(there)
}

/// Whether it stands where it may not stay. A Tiny visitor does not crowd its host.
pub fn is_crowded(who: Fighter) -> bool {
    !who.is_gone()
        && (occupants(who, who.footprint()).any(|other| !other.shares_squares()) && !who.shares_squares()
            || is_walled_in(who, who.footprint()))
        && who.berth().is_none()
}

pub fn put(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, to: Footprint, rule: RuleId) {
    let from = fight.move_to(who, to);
    flow.record(rule, Happening::Slides { who, from: from.at, to: to.at, height: to.height });
    zones::enter(fight.fighter(who), flow, from);
}

/// `rather` if that is free, or else the free place that is nearest to where the creature is, for choice at its height.
pub fn nearest_free(who: Fighter, rather: Option<Footprint>) -> Option<Footprint> {
    let (map, here) = (who.map(), who.footprint());
    let free = |there: &Footprint| (there.height.is_some() || map.can_stand(*there)) && may_stop(who, *there);
    let apart = |it: &Footprint| i32::from(it.at.x - here.at.x).pow(2) + i32::from(it.at.y - here.at.y).pow(2);
    let anywhere =
        || who.compass().scan(map.zone()).map(|at| here.grounded().moved_to(at)).filter(free).min_by_key(apart);
    let start = if map.is_over_chasm(here) { map.lifted(here) } else { here };
    let rather = rather.map(|there| Footprint { side: here.side, ..there });
    // Nobody is shifted into deep water while there is room on land.
    let is_as_dry = |there: &Footprint| free(there) && (who.is_afloat() || !map.is_afloat(*there));
    let dry = || who.has_deep_water().then(|| nearest_by_steps(who, start, is_as_dry))?;
    rather
        .filter(free)
        .or_else(dry)
        .or_else(|| nearest_by_steps(who, start, free))
        .or_else(anywhere)
        .map(|it| map.alighted(it))
}

/// Moves a creature that may not stay where it is, or else, if it fits nowhere, those that it has come down on.
pub fn make_room(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, rather: Option<Footprint>, rule: RuleId) {
    let fighter = fight.fighter(who);
    if !is_crowded(fighter) {
        return;
    } else if let Some(to) = nearest_free(fighter, rather) {
        return put(fight.lens(), flow, who, to, rule);
    }
    for other in Vec::from_iter(occupants(fighter, fighter.footprint()).filter(|&it| is_crowded(it)).map(|it| it.id)) {
        if let Some(to) = nearest_free(fight.fighter(other), None) {
            put(fight.lens(), flow, other, to, rule);
        }
    }
}

/// Looking along steps that it could walk keeps it on its own side of a wall, and off the cliff that it fell from.
fn nearest_by_steps(who: Fighter, start: Footprint, wanted: impl Fn(&Footprint) -> bool) -> Option<Footprint> {
    let mut seen = vec![start.at];
    let mut open = VecDeque::from([start]);
    while let Some(here) = open.pop_front() {
        let steps = who.map().steps(here);
        for next in who.compass().ways().into_iter().filter(|&way| steps.allows(way)).map(|way| here.toward(way)) {
            if wanted(&next) {
                return Some(next);
            }
            if !seen.contains(&next.at) {
                seen.push(next.at);
                open.push_back(next);
            }
        }
    }
    None
}
