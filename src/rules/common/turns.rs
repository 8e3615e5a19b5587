//! `victory`: turns go round until a side has won, or nothing is happening.
//!
//! A ruleset sets the order, queues [`NextTurn`], and handles [`TurnStarts`] and [`Perform`].

use bevy::ecs::prelude::*;

use super::goals::{self, LooksOut};
use super::stalemate;
use crate::battle::*;
use crate::content::{Goal, SideId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NextTurn;

/// For a ruleset that rolls initiative each round. The first in the order that it sets must still be fighting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoundStarts;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct FirstTurn;

/// It has been told to end its turn, and does so once nothing compels it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct WindsDown(CreatureId);

/// Comes for everyone who is alive and on the map, conscious or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnStarts(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeTurn(pub CreatureId);

/// An action that has been found legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Perform(pub CreatureId, pub Action);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(next_turn).on(first_turn).on(take_turn).on(winds_down);
    goals::install(rulebook);
}

/// The shared part of [`Ruleset::stage`]: round 1, in the encounter's order, with `who` about to act.
pub fn stage(world: &mut World, who: CreatureId) {
    let order = world.fighters().map(|fighter| fighter.id).collect();
    *world.clock_mut() = Clock { round: 1, turn: who.index(), order, ..Clock::default() };
    world.then(TakeTurn(who));
}

fn next_turn(_: In<NextTurn>, world: &mut World) -> Flow {
    if settle_victory(world) {
        return Ok(());
    }
    let clock = world.clock();
    let takes_turns = |&turn: &usize| {
        let fighter = world.fighter(clock.order[turn]);
        fighter.life() != Life::Dead && !fighter.is_gone()
    };
    let later = (clock.turn + 1..clock.order.len()).filter(|_| clock.round > 0).find(takes_turns);
    let turn = later.or_else(|| (0..clock.order.len()).find(takes_turns)).expect("someone is still fighting");
    let who = clock.order[turn];
    if later.is_none() && goals::rounds_left(world) == Some(0) {
        world.record("goals", Happening::Goal { met: true });
        end(world, Some(SideId(0)));
        return Ok(());
    }
    if later.is_none() && !next_round(world)? {
        end(world, None);
        return Ok(());
    }
    if later.is_none() && world.fighter(who).rules().rolls_initiative_each_round() {
        world.then(RoundStarts);
        world.then(FirstTurn);
    } else {
        begin_turn(world, turn);
    }
    Ok(())
}

fn first_turn(_: In<FirstTurn>, world: &mut World) -> Flow {
    begin_turn(world, 0);
    Ok(())
}

fn begin_turn(world: &mut World, turn: usize) {
    let who = world.clock().order[turn];
    world.clock_mut().turn = turn;
    world.then(TurnStarts(who));
    if world.fighter(who).is_waiting() {
        world.then(LooksOut(who));
    }
    world.then(TakeTurn(who));
}

/// False if the fight is called a draw instead.
fn next_round(world: &mut World) -> Flow<bool> {
    let mut clock = world.clock().clone();
    if stalemate::is_reached(world, &mut clock) {
        let first = world.fighters().filter(|fighter| fighter.is_active()).min_by_key(|fighter| fighter.side());
        if world.prompt(first.expect("someone is still fighting").id, PromptKind::Draw)? {
            return Ok(false);
        }
        clock.lively = clock.round;
    }
    clock.round += 1;
    world.record("initiative", Happening::Round { round: clock.round });
    if clock.round == 1 && *goals::goal(world) != Goal::DefeatAll {
        world.record("goals", Happening::Goal { met: false });
    }
    *world.clock_mut() = clock;
    Ok(true)
}

fn take_turn(In(TakeTurn(who)): In<TakeTurn>, world: &mut World) -> Flow {
    let (is_resuming, fighter) = (world.is_resuming(), world.fighter(who));
    if !is_resuming && goals::verdict(world).is_some() {
        world.then(NextTurn);
        return Ok(());
    }
    let rules = fighter.rules();
    let action = if rules.can_act(fighter) { world.ask_action(who)? } else { Verb::EndTurn.unaimed() };
    if action.verb == Verb::EndTurn {
        winds_down(In(WindsDown(who)), world)?;
    } else {
        world.then(Perform(who, action));
        world.then(TakeTurn(who));
    }
    Ok(())
}

fn winds_down(In(WindsDown(who)): In<WindsDown>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    match fighter.rules().compulsion(fighter).filter(|_| goals::verdict(world).is_none()) {
        Some(action) => {
            world.then(Perform(who, action));
            world.then(WindsDown(who));
        }
        None => {
            fighter.rules().end_turn(world, who);
            world.then(NextTurn);
        }
    }
    Ok(())
}

fn settle_victory(world: &mut World) -> bool {
    if goals::is_met(world) {
        world.record("goals", Happening::Goal { met: true });
    }
    goals::verdict(world).map(|winner| end(world, winner)).is_some()
}

fn end(world: &mut World, winner: Option<SideId>) {
    let clock = world.clock_mut();
    let rounds = clock.round;
    clock.outcome = Some(Outcome { winner, rounds });
    world.record("victory", Happening::End { winner, rounds });
}
