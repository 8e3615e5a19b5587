//! A plain walk as it happens: a square at a time, out of an allowance that may be split around other actions.
//!
//! A ruleset gives each creature [`Moved`], clears it when a turn starts, and takes it off in [`Ruleset::pace`].

use std::sync::Arc;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::push::Fall;
use super::{cliffs, room, routes, squeezing};
use crate::battle::*;
use crate::grid::{Feet, Footprint, Square, Travelled};

/// What it has used of this turn's movement.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moved {
    pub spent: Feet,
    /// Splitting a move does not start the count of diagonals again.
    pub remainder: Travelled,
}

seating!(from 3; Moved);

/// A ruleset's chances to queue reactions.
pub trait Onlookers: 'static {
    /// `who` is about to step to `to`.
    fn leaves(world: &mut World, who: CreatureId, to: Footprint);

    fn arrives(world: &mut World, who: CreatureId, from: Footprint);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Walk {
    who: CreatureId,
    gait: Gait,
    path: Arc<[Square]>,
    /// Where it should be standing.
    at: Square,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Square,
}

/// It has jumped off a cliff of this height.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Drops(CreatureId, Feet);

pub fn install<O: Onlookers>(rulebook: &mut Rulebook) {
    rulebook.track_if::<Moved>("moved", |it, _| it.remainder == it.remainder.remainder()).on(walk::<O>).on(drops);
}

/// What is left of `allowance` this turn.
pub fn left(who: Fighter, allowance: Feet) -> Feet {
    (allowance - who.get::<Moved>().spent).max(Feet(0))
}

/// For what costs movement and goes nowhere, such as standing up.
pub fn spend(world: &mut World, who: CreatureId, feet: Feet) {
    let moved = world.edit::<Moved>(who);
    moved.spent = moved.spent + feet;
}

/// Starts along a path that has been found legal.
pub fn set_off(world: &mut World, who: CreatureId, gait: Gait, path: Arc<[Square]>) {
    let start @ Footprint { at, .. } = squeezing::start(world.fighter(who), gait, &path);
    if gait == Gait::Squeeze {
        squeezing::reshape(world, who, start);
    }
    // Once it has drawn itself in, it walks.
    let gait = if gait == Gait::Squeeze { Gait::Walk } else { gait };
    world.then(Walk { who, gait, path, at, next: 0, cleared: false, last_free: at });
}

/// The cost of the next step, or why a reaction has put an end to the walk.
fn toll(who: Fighter, walk: &Walk, to: Square) -> Result<Travelled, Refusal> {
    let (here, pace) = (who.footprint(), who.rules().pace(who, walk.gait));
    require(here.at == walk.at, "It has been forced off its path.")?;
    require(who.rules().can_act(who), "It cannot act.")?;
    require(room::may_enter(who, here.moved_to(to)), "An enemy is now in the way.")?;
    let cost = routes::cost(who, walk.gait, &[to])?;
    require(cost.feet() <= pace.limit, "It has no movement left.").map(|()| cost)
}

fn walk<O: Onlookers>(In(walk): In<Walk>, world: &mut World) -> Flow {
    let (who, fighter) = (walk.who, world.fighter(walk.who));
    let from = fighter.footprint();
    let Some(&to) = walk.path.get(walk.next).filter(|_| fighter.is_active()) else {
        stop(world, &walk);
        return Ok(());
    };
    match toll(fighter, &walk, to) {
        Err(Refusal(why)) => {
            world.record("move", Happening::Interrupted { who, why });
            stop(world, &walk);
        }
        Ok(_) if !walk.cleared => {
            O::leaves(world, who, from.moved_to(to));
            world.then(Walk { cleared: true, ..walk });
        }
        Ok(cost) => {
            let last_free = if room::may_stop(fighter, from.moved_to(to)) { to } else { walk.last_free };
            spend(world, who, cost.feet());
            world.edit::<Moved>(who).remainder = cost.remainder();
            world.edit::<Position>(who).footprint.at = to;
            let rule = if cliffs::is_crossing(walk.gait) { "climbing" } else { "move" };
            world.record(rule, Happening::Steps { who, from: from.at, to });
            if walk.gait == Gait::Jump {
                world.then(Drops(who, world.map().elevation(from) - world.map().elevation(from.moved_to(to))));
            }
            O::arrives(world, who, from);
            world.then(Walk { at: to, next: walk.next + 1, cleared: false, last_free, ..walk });
        }
    }
    Ok(())
}

fn drops(In(Drops(who, depth)): In<Drops>, world: &mut World) -> Flow {
    world.open("falling", Happening::Falls { who, depth, chasm: false });
    world.then(Fall { who, depth });
    Ok(())
}

fn stop(world: &mut World, walk: &Walk) {
    // One that has been pushed since has no square of its own to go back to.
    let on_path = world.fighter(walk.who).footprint().at == walk.at;
    if on_path || world.fighter(walk.who).is_active() {
        room::make_room(world, walk.who, on_path.then_some(walk.last_free), "move");
    }
    squeezing::spread_out(world, walk.who);
}
