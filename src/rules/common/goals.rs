//! `goals` and `stances`: who has won, and what draws the neutral and the waiting into a fight.

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use crate::battle::*;
use crate::content::{Goal, SideId};
use crate::grid::{Feet, Footprint};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Offends {
    who: CreatureId,
    target: CreatureId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LooksOut(pub CreatureId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(offends).on(looks_out);
}

/// A ruleset calls this for every attack, whether or not it lands.
pub fn note_attack(world: &mut World, who: CreatureId, target: CreatureId) {
    super::stalemate::note_attack(world, who, target);
    let (attacker, victim) = (world.fighter(who), world.fighter(target));
    if !attacker.is_ally(victim) && (victim.is_waiting() || !attacker.is_enemy(victim)) {
        world.then(Offends { who, target });
    }
}

fn offends(In(Offends { who, target }): In<Offends>, world: &mut World) -> Flow {
    let (attacker, victim) = (world.fighter(who), world.fighter(target));
    let (grudge, was_waiting) = (attacker.team().pair(victim.team()), victim.is_waiting());
    if !attacker.is_enemy(victim) {
        world.clock_mut().grudges.push(grudge);
        world.record("stances", Happening::Offended { who: target, by: who });
    }
    if was_waiting {
        world.clock_mut().roused.push(target);
    }
    Ok(())
}

fn looks_out(In(LooksOut(who)): In<LooksOut>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    if fighter.is_active() && fighter.sees_an_enemy() {
        world.clock_mut().roused.push(who);
        world.record("behaviour", Happening::Note { who, text: "sees an enemy, and waits no longer" });
    }
    Ok(())
}

/// The first side and its allies, while they fight.
fn seekers(world: &World) -> impl Iterator<Item = Fighter<'_>> {
    world.fighters().filter(|one| one.team().is_first() && one.is_fighting())
}

pub fn goal(world: &World) -> &Goal {
    world.fighters().next().map_or(&Goal::DefeatAll, Fighter::goal)
}

/// Whether a goal that can be met in the middle of a round has been.
pub fn is_met(world: &World) -> bool {
    match goal(world) {
        Goal::DefeatAll | Goal::HoldOut(_) => false,
        Goal::Defeat(_) => seekers(world).next().and_then(Fighter::quarry).is_some_and(|quarry| !quarry.is_fighting()),
        Goal::Reach(zone) => seekers(world).any(|one| zone.meets(one.footprint())),
    }
}

/// How many more rounds the first side has to last after this one, if that is its goal and it still can.
pub fn rounds_left(world: &World) -> Option<u32> {
    let Goal::HoldOut(rounds) = *goal(world) else { return None };
    seekers(world).next().map(|_| u32::from(rounds).saturating_sub(world.clock().round))
}

/// How near the first side is to the place or the creature that it has to get to.
pub fn distance(world: &World) -> Option<Feet> {
    let aim = |one: Fighter| match one.goal() {
        Goal::Reach(zone) => {
            let nearest = one.footprint().squares().map(|at| one.map().place(Footprint::single(zone.nearest(at))));
            nearest.map(|there| one.place().distance(there)).min()
        }
        _ => one.quarry().map(|quarry| one.place().distance(quarry.place())),
    };
    seekers(world).map_while(aim).min()
}

/// The winner, which may be nobody. `None` while the fight goes on.
pub fn verdict(world: &World) -> Option<Option<SideId>> {
    if is_met(world) {
        return Some(Some(SideId(0)));
    }
    if world.fighters().find(|one| one.is_fighting()).is_some_and(|one| one.enemies().any(Fighter::is_fighting)) {
        return None;
    }
    let has_errand = matches!(goal(world), Goal::Defeat(_) | Goal::Reach(_));
    // One creature for each team that is left.
    let mut left: SmallVec<[Fighter; 4]> = SmallVec::new();
    for one in world.fighters() {
        if left.iter().all(|&known| !known.is_ally(one)) && one.is_fighting() {
            if has_errand && one.team().is_first() || left.iter().any(|&known| known.is_enemy(one)) {
                return None;
            }
            left.push(one);
        }
    }
    let contenders = left.into_iter().filter(|one| !one.is_at_peace()).map(Fighter::team);
    Some(contenders.min_by_key(|team| (team.is_neutral, team.lead)).map(|team| team.lead))
}
