//! `victory`: turns go round until a side has won, or nothing is happening.
//!
//! A ruleset sets the order, queues [`NextTurn`], and handles [`TurnStarts`], [`Perform`] and [`TurnEnds`].

use super::abilities::{comings, ethereal, summoning, urges};
use super::arrivals;
use super::bodies::{self, riding};
use super::goals::LooksOut;
use super::prelude::*;
use crate::content::{Goal, SideId};
use crate::dice::Generator;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NextTurn;

/// For a ruleset that rolls initiative each round. The first in the order that it sets must still be fighting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoundStarts;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct FirstTurn;

/// It has been told to end its turn, and does so once nothing compels it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WindsDown(pub CreatureId);

/// The turn that has come round begins after all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OwnTurn;

/// Comes for everyone who is alive and on the map, conscious or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnStarts(pub CreatureId);

/// Comes when its turn ends or passes, unless the fight is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnEnds(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeTurn(pub CreatureId);

/// An action that has been found legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Perform(pub CreatureId, pub Action);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(next_turn).on(first_turn).on(own_turn).on(take_turn).on(winds_down);
    rulebook.add_plugins(&[
        goals::plugin,
        arrivals::plugin,
        lurking::plugin,
        flight::plugin,
        water::plugin,
        bodies::plugin,
    ]);
}

/// The shared part of [`SkipToTurn`]: round 1, in the encounter's order, with `who` about to act.
pub fn skip_to_turn(mut fight: Lens<Clock>, flow: &mut Flow, who: CreatureId) {
    let order = fight.ids();
    let turn = order.partition_point(|&one| one < who);
    *fight.clock_mut() = Clock { round: 1, turn, order, ..Clock::default() };
    flow.then(TakeTurn(who));
}

/// Begins the next turn of `who`, leaving out the turns before it. Unlike [`Battle::skip_to_turn`] it keeps the clock, so
/// that what is due to end or come back by then does. False before initiative.
pub fn skip_ahead(battle: &mut Battle, who: CreatureId) -> bool {
    let place = |clock: &Clock| clock.order.iter().position(|&one| one == who);
    let Some(is_next_round) = place(battle.clock()).map(|turn| turn <= battle.clock().turn) else { return false };
    let new_round = |mut fight: Lens<Clock>, flow: &mut Flow| {
        fight.clock_mut().round += u32::from(is_next_round);
        if is_next_round && fight.fighter(who).rules().rolls_initiative_each_round() {
            flow.then(RoundStarts);
        }
        Ok(())
    };
    battle.aside(&mut Generator::new(0), new_round, |_| false);
    let Some(turn) = place(battle.clock()) else { return false };
    battle.interrupt(|fight, flow| begin_turn(fight, flow, turn));
    true
}

fn next_turn(_: In<NextTurn>, mut fight: FightMut<Clock>, mut flow: Flow) -> Asked {
    if comings::are_due(&fight) {
        flow.then(comings::CatchUp);
        flow.then(NextTurn);
        return Ok(());
    }
    if settle_victory(fight.lens(), &mut flow) {
        return Ok(());
    }
    let Clock { round, turn, .. } = *fight.clock();
    if let Some(turn) = turn_from(&fight, turn + 1).filter(|_| round > 0) {
        begin_turn(fight.lens(), &mut flow, turn);
    } else if goals::rounds_left(&fight) == Some(0) {
        flow.record("goals", Happening::Goal { met: true });
        end(fight.lens(), &mut flow, Some(SideId(0)));
    } else if next_round(fight.lens(), &mut flow)? {
        arrivals::call(&fight, &mut flow);
        summoning::raise(&fight, &mut flow);
        if fight.fighter(CreatureId(0)).rules().rolls_initiative_each_round() {
            flow.then(RoundStarts);
        }
        flow.then(FirstTurn);
    } else {
        end(fight.lens(), &mut flow, None);
    }
    Ok(())
}

/// The first place in the order, from this one on, of a creature that is alive, and on the map or ethereal.
fn turn_from(fight: &Fight, first: usize) -> Option<usize> {
    let order = &fight.clock().order;
    let has_turns = |one: Fighter| !targeting::is_out(one) || one.position().away;
    (first..order.len()).find(|&turn| has_turns(fight.fighter(order[turn])))
}

/// A round passes without a turn if all who are left are still to come.
fn first_turn(_: In<FirstTurn>, mut fight: FightMut<Clock>, mut flow: Flow) {
    match turn_from(&fight, 0) {
        Some(turn) => begin_turn(fight.lens(), &mut flow, turn),
        None => flow.then(NextTurn),
    }
}

fn own_turn(_: In<OwnTurn>, mut fight: FightMut<Clock>, mut flow: Flow) {
    let turn = fight.clock().turn;
    begin_turn(fight.lens(), &mut flow, turn);
}

fn begin_turn(mut fight: Lens<Clock>, flow: &mut Flow, turn: usize) {
    let who = fight.clock().order[turn];
    fight.clock_mut().turn = turn;
    if fight.fighter(who).position().away {
        flow.then(comings::Elapses(who));
        return flow.then(ethereal::Waits(who));
    }
    if fight.fighter(who).is_veiled() {
        flow.then(hiding::Collects(who));
    }
    zones::expire(fight.fighter(who), flow);
    flow.then(TurnStarts(who));
    super::places::things::stir(fight.fighter(who), flow, crate::content::Occasion::TurnStarts);
    riding::digest(fight.fighter(who), flow);
    if fight.fighter(who).is_waiting() {
        flow.then(LooksOut(who));
    }
    if urges::may_be_compelled(fight.fighter(who)) {
        flow.then(urges::Compelled(who))
    } else {
        flow.then(TakeTurn(who))
    }
}

/// False if the fight is called a draw instead.
fn next_round(mut fight: Lens<Clock>, flow: &mut Flow) -> Asked<bool> {
    let mut clock = fight.clock().clone();
    if stalemate::is_reached(&fight, &mut clock, goals::distance(&fight), goals::rounds_left(&fight).is_some())
        && !stalemate::outwait_zones(&fight, flow, &mut clock)
    {
        let first =
            fight.fighters().filter(|one| one.is_active() || one.position().away).min_by_key(|fighter| fighter.side());
        if flow.prompt(first.expect("someone is still fighting").id, PromptKind::Draw)? {
            return Ok(false);
        }
        clock.lively = clock.round;
    }
    clock.round += 1;
    flow.record("initiative", Happening::Round { round: clock.round });
    if clock.round == 1 && fight.encounter().goal != Goal::DefeatAll {
        flow.record("goals", Happening::Goal { met: false });
    }
    *fight.clock_mut() = clock;
    Ok(true)
}

fn take_turn(In(TakeTurn(who)): In<TakeTurn>, fight: Fight, mut flow: Flow) -> Asked {
    let (is_resuming, fighter) = (flow.is_resuming(), fight.fighter(who));
    if !is_resuming && riding::is_due(&fight) {
        flow.then(riding::Sheds);
        flow.then(TakeTurn(who));
        return Ok(());
    }
    if !is_resuming && comings::are_due(&fight) {
        flow.then(comings::CatchUp);
        flow.then(TakeTurn(who));
        return Ok(());
    }
    if !is_resuming && flight::hanging(&fight).next().is_some() {
        flow.then(Settle);
        flow.then(TakeTurn(who));
        return Ok(());
    }
    if !is_resuming && (!fighter.is_here() || goals::verdict(&fight).is_some()) {
        flow.then(NextTurn);
        return Ok(());
    }
    let rules = fighter.rules();
    let action =
        if rules.can_act(fighter) || fighter.roams() { flow.ask_action(fighter)? } else { Verb::EndTurn.unaimed() };
    if action.verb == Verb::EndTurn {
        end_turn(&fight, &mut flow, who);
    } else {
        perform(fighter, &mut flow, action);
        if riding::riders(&fight).next().is_some() {
            flow.then_under_the_next_event(riding::Sheds);
        }
        if fight.has_fliers() {
            flow.then_under_the_next_event(Settle);
        }
        flow.then(TakeTurn(who));
    }
    Ok(())
}

pub fn perform(who: Fighter, flow: &mut Flow, action: Action) {
    if who.is_veiled() { flow.then(hiding::Stirs(who.id, action)) } else { flow.then(Perform(who.id, action)) }
}

fn winds_down(In(WindsDown(who)): In<WindsDown>, fight: Fight, mut flow: Flow) {
    end_turn(&fight, &mut flow, who);
}

fn end_turn(fight: &Fight, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    match fighter.rules().compulsion(fighter).filter(|_| !fighter.position().away && goals::verdict(fight).is_none()) {
        Some(action) => {
            perform(fighter, flow, action);
            flow.then(WindsDown(who));
        }
        None => {
            water::end_turn(fighter, flow);
            super::places::things::stir(fighter, flow, crate::content::Occasion::TurnEnds);
            flow.then(TurnEnds(who));
            if fight.has_fliers() {
                flow.then(Settle);
            }
            flow.then(NextTurn);
        }
    }
}

fn settle_victory(mut fight: Lens<Clock>, flow: &mut Flow) -> bool {
    if goals::is_met(&fight) {
        flow.record("goals", Happening::Goal { met: true });
    }
    goals::verdict(&fight).map(|winner| end(fight.lens(), flow, winner)).is_some()
}

fn end(mut fight: Lens<Clock>, flow: &mut Flow, winner: Option<SideId>) {
    let clock = fight.clock_mut();
    let rounds = clock.round;
    clock.outcome = Some(Outcome { winner, rounds });
    flow.record("victory", Happening::End { winner, rounds });
}
