//! `fifth-initiative` and `fifth-actions`: the order of turns, and what there is to spend in one.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::checks::Test;
use super::dying::{self, Linger};
use super::ready::Readied;
use super::{effects, grapple, magic, scores};
use crate::battle::*;
use crate::grid::Feet;
use crate::rules::common::squeezing;
use crate::rules::common::turns::{self, NextTurn, TurnStarts};
use crate::rules::common::walk::Moved;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Action,
    Bonus,
    /// One of those left of an Attack action, or else the action.
    Attack,
}

/// The attacks that are left of an action, each with the weapon that it must be made with, if it has one.
pub type Swings = SmallVec<[Option<WeaponId>; 4]>;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub action: bool,
    pub bonus: bool,
    pub reaction: bool,
    /// The one free use of an object: drawing a weapon, or a door.
    pub interaction: bool,
    pub dashes: i32,
    pub swings: Swings,
    /// It has cast a spell as a bonus action.
    pub cast_quickly: bool,
    /// It has cast a spell other than a cantrip of one action.
    pub cast_heavily: bool,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub dodges: bool,
    pub disengaged: bool,
    pub is_surprised: bool,
    pub has_surged: bool,
    /// Whoever has distracted it, for the next of that one's allies to attack it.
    pub distracted_by: Option<CreatureId>,
    /// The round and the turn of its last Sneak Attack or Martial Advantage.
    pub exploited: Option<(u32, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RollInitiative;

/// After any death save: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Actions>("actions", |it, who| it.swings.fits(who) && (0..100).contains(&it.dashes))
        .track_if::<Stance>("stance", |it, who| it.distracted_by.fits(who))
        .on(roll_initiative)
        .on(turn_starts)
        .on(refresh);
}

impl Stance {
    pub fn distracter(who: Fighter<'_>) -> Option<Fighter<'_>> {
        who.get::<Stance>().distracted_by.map(|id| who.other(id)).filter(|helper| helper.is_active())
    }

    pub fn is_dodging(who: Fighter) -> bool {
        who.get::<Stance>().dodges && effects::can_act(who) && scores::speed(who) > Feet(0)
    }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    let actions = who.get::<Actions>();
    match cost {
        Cost::Free => Ok(()),
        Cost::Attack if !actions.swings.is_empty() => Ok(()),
        Cost::Action | Cost::Attack => require(actions.action, "Its action is spent."),
        Cost::Bonus => require(actions.bonus, "Its bonus action is spent."),
    }
}

/// An attack is paid for as it is made, since that depends on its weapon.
pub fn pay(world: &mut World, who: CreatureId, cost: Cost) {
    let actions = world.edit::<Actions>(who);
    match cost {
        Cost::Free | Cost::Attack => {}
        Cost::Action => actions.action = false,
        Cost::Bonus => actions.bonus = false,
    }
}

pub fn can_react(who: Fighter) -> bool {
    who.get::<Actions>().reaction && effects::can_act(who)
}

fn roll_initiative(_: In<RollInitiative>, world: &mut World) -> Flow {
    let test = |who: Fighter| {
        let bonus = scores::initiative(who.creature());
        (who.id, (bonus.total(), scores::is_character(who)), Test::of(who, "Initiative", bonus))
    };
    let mut order = Vec::new();
    for (who, ties, test) in world.fighters().map(test).collect::<Vec<_>>() {
        let (die, bonus, _) = test.throw(world, |total| total)?;
        order.push((Reverse((die + bonus.total(), ties)), who));
        world.record("fifth-initiative", Happening::Initiative { who, die, bonus });
    }
    order.sort();
    world.clock_mut().order = order.into_iter().map(|(_, who)| who).collect();
    world.then(NextTurn);
    Ok(())
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, world: &mut World) -> Flow {
    effects::expire(world, who);
    grapple::loosen(world);
    let fighter = world.fighter(who);
    if !fighter.is_active() || dying::regeneration(fighter) > 0 {
        world.then(Linger(who));
    }
    world.then(Refresh(who));
    magic::recharge(world, who);
    Ok(())
}

fn refresh(In(Refresh(who)): In<Refresh>, world: &mut World) -> Flow {
    give_turn(world, who);
    if world.fighter(who).is_active() {
        world.record("fifth-actions", Happening::Turn { who });
        squeezing::spread_out(world, who);
    }
    if world.fighter(who).get::<Stance>().is_surprised {
        world.record("fifth-initiative", Happening::Note { who, text: "is surprised, and loses its turn" });
    }
    Ok(())
}

fn give_turn(world: &mut World, who: CreatureId) {
    *world.edit(who) = Actions { action: true, bonus: true, reaction: true, interaction: true, ..Actions::default() };
    *world.edit(who) = Moved::default();
    *world.edit(who) = Readied::default();
    world.edit::<Stance>(who).dodges = false;
    let distracted = world.fighters().filter(|other| other.get::<Stance>().distracted_by == Some(who));
    for other in distracted.map(|other| other.id).collect::<SmallVec<[_; 2]>>() {
        world.edit::<Stance>(other).distracted_by = None;
    }
}

pub fn end(world: &mut World, who: CreatureId) {
    let stance = world.edit::<Stance>(who);
    (stance.disengaged, stance.is_surprised) = (false, false);
    world.edit::<Actions>(who).swings.clear();
    effects::turn_ends(world, who);
}

pub fn stage(world: &mut World, who: CreatureId) {
    for id in world.fighters().map(|fighter| fighter.id).collect::<Vec<_>>() {
        if std::mem::take(&mut world.edit::<Stance>(id).is_surprised) {
            world.edit::<Actions>(id).reaction = true;
        }
    }
    give_turn(world, who);
    turns::stage(world, who);
}
