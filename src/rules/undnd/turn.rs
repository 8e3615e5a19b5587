//! `undnd-initiative`, which is rolled each round, and what happens when a creature's turn starts.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;

use super::actions::{self, Actions};
use super::{effects, frenzy, fumble, health, saved};
use crate::battle::*;
use crate::content::Ability;
use crate::dice::Dice;
use crate::rules::common::squeezing;
use crate::rules::common::turns::{self, RoundStarts, TurnStarts};
use crate::rules::common::walk::Moved;

const RULE: RuleId = "undnd-initiative";
const DIE: Dice = Dice::new(1, 6);
/// Dice that are entered by hand could tie for ever.
const MOST_TIES: usize = 10;

/// By the Dexterity modifier, from −3 up.
const MODIFIED: [&str; 7] = ["takes off 3", "takes off 2", "takes off 1", "", "adds 1", "adds 2", "adds 3"];

/// After any bleeding: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(round_starts).on(turn_starts).on(refresh);
}

/// Those who are down roll nothing, and come last.
fn round_starts(_: In<RoundStarts>, world: &mut World) -> Flow {
    let (up, down): (Vec<_>, Vec<_>) =
        world.fighters().map(|one| one.id).partition(|&id| world.fighter(id).is_active());
    let order = [rank(world, &up, 0)?, down].concat();
    let round = world.clock().round;
    for &who in &order {
        world.edit::<Actions>(who).is_surprised &= round == 1;
        saved::lapse(world, who);
        effects::expire(world, who);
    }
    world.clock_mut().order = order;
    Ok(())
}

/// Those who tie roll again among themselves.
fn rank(world: &mut World, rivals: &[CreatureId], ties: usize) -> Flow<Vec<CreatureId>> {
    if ties > 0 && rivals.len() == 1 || ties > MOST_TIES {
        return Ok(rivals.to_vec());
    }
    let purpose = if ties == 0 { "Initiative" } else { "Initiative tie" };
    let mut totals = Vec::with_capacity(rivals.len());
    for &who in rivals {
        let bonus = actions::ability(world.fighter(who), Ability::Dexterity);
        let (rolled, die) = world.roll(who, purpose, DIE, |die| die)?;
        totals.push((Reverse(die + bonus.total()), who));
        let what = match ties {
            0 => Happening::Initiative { who, die, bonus },
            _ => Happening::Rolls { who, purpose, rolled, outcome: MODIFIED[(bonus.total() + 3) as usize] },
        };
        world.record(RULE, what);
    }
    totals.sort_unstable();
    let mut order = Vec::with_capacity(rivals.len());
    for tied in totals.chunk_by(|a, b| a.0 == b.0) {
        order.extend(rank(world, &tied.iter().map(|&(_, who)| who).collect::<Vec<_>>(), ties + 1)?);
    }
    Ok(order)
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, world: &mut World) -> Flow {
    world.then(health::Bleeds(who));
    world.then(Refresh(who));
    Ok(())
}

fn refresh(In(Refresh(who)): In<Refresh>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    if fighter.is_active() && fighter.get::<Actions>().is_surprised {
        world.record(actions::RULE, Happening::Note { who, text: "is surprised, and loses its turn" });
    } else if actions::can_act(fighter) {
        world.record(actions::RULE, Happening::Turn { who });
        squeezing::spread_out(world, who);
        let forfeits = world.fighter(who).get::<Actions>().forfeits;
        if forfeits {
            world.record(fumble::RULE, Happening::Note { who, text: "has lost this turn's action to its fumble" });
        }
        give_turn(world, who, !forfeits);
        world.then(frenzy::Reconsiders(who));
    }
    Ok(())
}

fn give_turn(world: &mut World, who: CreatureId, has_action: bool) {
    *world.edit(who) = Actions { has_action, ..Actions::default() };
    *world.edit(who) = Moved::default();
    *world.edit(who) = saved::SavedAction::default();
}

pub fn stage(world: &mut World, who: CreatureId) {
    give_turn(world, who, true);
    turns::stage(world, who);
}
