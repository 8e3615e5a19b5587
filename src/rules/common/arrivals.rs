//! `arrives`: creatures that join a fight after it has begun.

use bevy::ecs::prelude::Commands;

use super::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Arrives(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct TakesPlace(CreatureId);

/// It is on the map and in the order. This is a ruleset's chance to roll what it rolled for the others at the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Joined(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(arrives).on(takes_place);
}

/// As a round begins: queues those who are due.
pub fn call(fight: &Fight, flow: &mut Flow) {
    let is_due = |one: &Fighter| one.placement().arrives == Some(fight.clock().round) && !one.is_here();
    fight.cast().filter(is_due).for_each(|one| flow.then(Arrives(one.id)));
}

fn arrives(In(Arrives(who)): In<Arrives>, mut commands: Commands, mut flow: Flow) {
    commands.queue(spawn(who));
    flow.then(TakesPlace(who));
}

/// Last in the order, so that nobody's place changes, and those already there have a turn to meet it.
fn takes_place(In(TakesPlace(who)): In<TakesPlace>, mut fight: FightMut<(Clock, Position)>, mut flow: Flow) {
    fight.clock_mut().order.push(who);
    let wanted = fight.fighter(who).footprint();
    let at = room::way_out(fight.fighter(who), None).unwrap_or(wanted.at);
    fight.move_to(who, wanted.moved_to(at));
    flow.open("arrives", Happening::Arrives { who, at });
    flow.then(Joined(who));
    SetPool::at_start(fight.fighter(who)).for_each(|step| flow.then(step));
}
