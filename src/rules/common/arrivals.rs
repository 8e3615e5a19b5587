//! `arrives`: creatures that join a fight after it has begun.

use bevy::ecs::prelude::Commands;

use super::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Arrives(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct TakesPlace(CreatureId, Footprint);

/// It is on the map and in the order. This is a ruleset's chance to roll what it rolled for the others at the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Joined(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(arrives).on(takes_place);
}

/// As a round begins: queues those who are due.
pub fn call(fight: &Fight, flow: &mut Flow) {
    fight.cast().filter(|&one| one.is_expected() && !is_on_its_way(one)).for_each(|one| flow.then(Arrives(one.id)));
}

/// Whether its round is still to come.
pub fn is_on_its_way(who: Fighter) -> bool {
    who.is_expected() && who.placement().arrives > Some(who.clock().round)
}

/// If there is no room anywhere, it tries again in the next round.
fn arrives(In(Arrives(who)): In<Arrives>, fight: Fight, mut commands: Commands, mut flow: Flow) {
    let latecomer = fight.fighter(who);
    if let Some(at) = room::nearest_free(latecomer, Some(latecomer.footprint())) {
        commands.queue(spawn(who));
        flow.then(TakesPlace(who, at));
    }
}

/// Last in the order, so that nobody's place changes, and those already there have a turn to meet it.
fn takes_place(In(TakesPlace(who, at)): In<TakesPlace>, mut fight: FightMut<(Clock, Position)>, mut flow: Flow) {
    fight.clock_mut().order.push(who);
    fight.move_to(who, at);
    flow.open("arrives", Happening::Arrives { who, at: at.at, height: at.height });
    flow.then(Joined(who));
    hiding::lie_in_wait(std::iter::once(fight.fighter(who)), &mut flow);
    SetPool::at_start(fight.fighter(who)).for_each(|step| flow.then(step));
}
