//! `initiative`, and what happens when a creature's turn starts.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;

use super::actions::Actions;
use super::defense::Stance;
use super::dying::Linger;
use super::opportunity::Opportunities;
use super::ready::ReadiedAction;
use super::reflex_saves::Wariness;
use super::style::Style;
use super::timing::{self, Timing};
use super::{dodge, effects, maneuvers, regeneration, scores};
use crate::battle::*;
use crate::dice::Dice;
use crate::rules::common::squeezing;
use crate::rules::common::turns::{self, NextTurn, TurnStarts};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RollInitiative;

/// After any bleeding and waking: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.track_if::<Timing>("timing", Fits::fits).on(roll_initiative).on(turn_starts).on(refresh);
}

fn roll_initiative(_: In<RollInitiative>, world: &mut World) -> Flow {
    let bonuses: Vec<_> = world.fighters().map(|fighter| (fighter.id, scores::initiative(fighter))).collect();
    let mut ranks = Vec::new();
    for (who, bonus) in bonuses {
        let (_, die) = world.roll(who, "Initiative", Dice::D20, |die| die)?;
        ranks.push((who, (die + bonus.total(), bonus.total())));
        world.record("initiative", Happening::Initiative { who, die, bonus });
    }
    // The higher modifier wins a tie. After that it is rolled off, so that being listed first is no advantage.
    let mut order = Vec::new();
    for &(who, rank) in &ranks {
        let mut roll_off = 0;
        if ranks.iter().any(|other| other.0 != who && other.1 == rank) {
            let (rolled, total) = world.roll(who, "Initiative tie", Dice::new(1, 100), |total| total)?;
            world.record("initiative", Happening::Rolls { who, purpose: "Initiative tie", rolled, outcome: "" });
            roll_off = total;
        }
        order.push((Reverse((rank, roll_off)), who));
    }
    order.sort();
    world.clock_mut().order = order.into_iter().map(|(_, who)| who).collect();
    timing::spring_surprise(world);
    world.then(NextTurn);
    Ok(())
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, world: &mut World) -> Flow {
    timing::reorder(world, who);
    effects::expire(world);
    super::long_fall::go_on(world);
    // A turn that was put off has already begun, and nothing counted by the round starts again.
    if timing::resume(world, who) {
        announce(world, who);
        super::magic::heed_fear(world, who);
        return Ok(());
    }
    regeneration::knit(world, who);
    if !world.fighter(who).is_active() {
        world.then(Linger(who));
    }
    if world.has_queued() {
        world.then(Refresh(who));
    } else {
        refresh(In(Refresh(who)), world)?;
    }
    super::magic::turn_begins(world, who);
    Ok(())
}

fn announce(world: &mut World, who: CreatureId) {
    if world.fighter(who).is_active() {
        world.record("actions", Happening::Turn { who });
        squeezing::spread_out(world, who);
    }
}

fn refresh(In(Refresh(who)): In<Refresh>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    let is_active = fighter.is_active();
    if timing::is_surprised(fighter) {
        if is_active {
            world.record("surprise", Happening::Note { who, text: "is surprised, and loses its turn" });
        }
        *world.edit(who) = Wariness::default();
        return Ok(());
    }
    announce(world, who);
    give_turn(world, who);
    if is_active && timing::is_hurried(world.fighter(who)) {
        world.record("surprise", Happening::Note { who, text: "has one action in the surprise round" });
    }
    Ok(())
}

/// Everything that is counted by the round starts again.
fn give_turn(world: &mut World, who: CreatureId) {
    let owes_move = std::mem::take(world.edit::<Opportunities>(who)).owes_move;
    if owes_move && world.fighter(who).is_active() {
        world.record("combat-reflexes", Happening::Note { who, text: "has already spent this turn's move action" });
    }
    *world.edit(who) = ReadiedAction::Nothing;
    world.edit::<Stance>(who).reset();
    world.edit::<Style>(who).new_round();
    maneuvers::new_turn(world, who);
    *world.edit(who) = Wariness::default();
    timing::new_turn(world, who, owes_move);
    dodge::find_foe(world, who);

    // `adjustment`: a sixth of speed, in half squares, on top of at most one half kept from before.
    let halves = scores::speed(world.fighter(who)).0 / 15;
    let actions = world.edit::<Actions>(who);
    let adjustment = actions.adjustment.min(1) + halves;
    *actions = Actions { standard: true, moves: !owes_move, adjustment, ..Actions::default() };
}

pub fn stage(world: &mut World, who: CreatureId) {
    let order: Vec<_> = world.fighters().map(|fighter| fighter.id).collect();
    for &id in &order {
        world.edit::<Stance>(id).flat_footed = false;
        *world.edit(id) = Timing::default();
    }
    give_turn(world, who);
    turns::stage(world, who);
}
