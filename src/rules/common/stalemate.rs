//! `victory`: when a fight is getting nowhere, and a draw is offered.

use super::prelude::*;
use crate::content::Goal;
use crate::grid::Place;

/// Rounds with nobody hurt, no ground gained and nothing tried that could work, after which a draw is offered.
const QUIET_ROUNDS: u32 = 10;
/// A creature that heals as fast as it is hurt keeps a fight lively for ever, so the harm is counted up this often too.
const LONG_FIGHT: u32 = 100;
/// From here on, harm no longer keeps a fight going.
const LONGEST_FIGHT: u32 = 5000;
/// Ways are dear to find and blows to judge, so neither is done until a fight has been quiet for this long.
const LULL: u32 = 4;

/// At the end of a round. It notes the ground gained in `clock`, and says whether a draw is due.
/// `to_goal` is how far the first side is from where it has to get to.
pub fn is_reached(fight: &Fight, clock: &mut Clock, to_goal: Option<Feet>, holds_out: bool) -> bool {
    let mut distances = distances_to_enemies(fight);
    distances.extend(to_goal);
    clock.nearest.resize(distances.len(), Feet(i32::MAX));
    for (best, now) in clock.nearest.iter_mut().zip(distances) {
        if now < std::mem::replace(best, now.min(*best)) {
            clock.lively = clock.round;
        }
    }
    // To a side that is holding out, or waiting for help, each round is ground gained.
    let waits =
        fight.cast().any(|one| super::arrivals::is_on_its_way(one) || super::abilities::ethereal::is_awaited(one));
    if waits || holds_out {
        clock.lively = clock.round;
    }
    if clock.quiet_rounds() >= LULL {
        follow_ways(fight, clock);
    }
    let drags = !waits && clock.round > 0 && clock.round.is_multiple_of(LONG_FIGHT) && !wears_down(fight, clock);
    drags || clock.round - clock.lively.max(clock.tried) >= QUIET_ROUNDS
}

/// In place of a draw, if there are any and they have not been made afresh too often. Says whether it has.
pub fn outwait_zones(fight: &Fight, flow: &mut Flow, clock: &mut Clock) -> bool {
    let anyone = fight.fighter(CreatureId(0));
    let is_due = !anyone.areas().is_empty() && (QUIET_ROUNDS..5 * QUIET_ROUNDS).contains(&clock.quiet_rounds());
    if is_due {
        flow.record(zones::RULE, Happening::Heading { text: "Nothing is happening, and in time every zone passes." });
        zones::end(anyone, flow, |_| true);
        (clock.tried, clock.ways) = (clock.round, Vec::new());
    }
    is_due
}

/// Whether those still fighting have less left than at any earlier count.
fn wears_down(fight: &Fight, clock: &mut Clock) -> bool {
    let pools = fight.fighters().filter(|one| one.is_active()).flat_map(|one| one.pools().into_iter().flatten());
    let left = pools.map(|pool| pool.now).sum::<i32>();
    let is_less = clock.least_left.is_none_or(|least| left < least);
    clock.least_left = clock.least_left.filter(|_| !is_less).or(Some(left));
    is_less && clock.round < LONGEST_FIGHT
}

/// Call for a roll that could get the fight going again, although it has failed so far: a climb, or a try at bonds.
pub fn note_effort(mut fight: Lens<Clock>) {
    let clock = fight.clock_mut();
    if clock.quiet_rounds() >= LULL {
        clock.tried = clock.round;
    }
}

/// A run of misses is no stalemate.
pub fn note_attack(mut fight: Lens<Clock>, who: CreatureId, target: CreatureId) {
    let attacker = fight.fighter(who);
    if fight.clock().quiet_rounds() >= LULL && attacker.rules().can_hurt(attacker, attacker.other(target)) {
        note_effort(fight.lens());
    }
}

/// For each side, how near any of it is to any enemy, as the crow flies.
fn distances_to_enemies(fight: &Fight) -> Vec<Feet> {
    let mut active = SmallVec::<[(Fighter, Place); 16]>::new();
    fight.fighters().filter(|one| one.is_active()).for_each(|one| active.push((one, one.place())));
    let sides = fight.fighters().map(|fighter| usize::from(fighter.side().0) + 1).max().unwrap_or(0);
    let mut nearest = vec![Feet(i32::MAX); sides];
    for (count, (one, here)) in active.iter().enumerate() {
        for (other, there) in active[..count].iter().filter(|(other, _)| one.is_enemy(*other)) {
            let distance = here.distance(*there);
            for side in [one.side(), other.side()].map(|side| usize::from(side.0)) {
                nearest[side] = nearest[side].min(distance);
            }
        }
    }
    nearest
}

/// The way round a wall may lead away for many rounds, so whoever has moved is measured along the way that it must take.
fn follow_ways(fight: &Fight, clock: &mut Clock) {
    clock.ways.resize(fight.cast().count(), None);
    for (one, known) in fight.cast().zip(&mut clock.ways).filter(|(one, _)| one.is_fighting()) {
        let here = one.footprint();
        let best = match *known {
            Some((there, best)) if there != here => {
                let left = way_left(one);
                if left < best {
                    clock.tried = clock.round;
                }
                left.min(best)
            }
            Some((_, best)) => best,
            None => FAR,
        };
        *known = Some((here, best));
    }
}

/// Longer than any way, and short enough for a save.
const FAR: Feet = Feet(10_000_000);

/// To its goal, or else to where it could do harm, or else to an enemy's side.
fn way_left(one: Fighter) -> Feet {
    let is_beside = |there: Footprint| one.opponents().any(|foe| matches!(foe.footprint().gap(there), (..=1, ..=1)));
    let has_errand = one.team().is_first() && matches!(one.goal(), Goal::Reach(_));
    let way = has_errand.then(|| one.way_to(FAR, |there| one.meets_its_goal_at(there))).flatten();
    let way = way.or_else(|| one.way_to(FAR, |there| one.harm_from(there).is_some()));
    way.or_else(|| one.way_to(FAR, is_beside)).map_or(FAR, |way| way.effort)
}
