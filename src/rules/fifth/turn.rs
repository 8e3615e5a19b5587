//! `fifth-initiative` and `fifth-actions`: the order of turns, and what there is to spend in one.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::checks::Test;
use super::dying::{self, Linger};
use super::effects::Effects;
use super::grapple::Grappled;
use super::ready::Readied;
use super::{effects, grapple, magic, scores};
use crate::battle::*;
use crate::grid::Feet;
use crate::rules::common::arrivals::Joined;
use crate::rules::common::squeezing;
use crate::rules::common::turns::{self, NextTurn, TurnEnds, TurnStarts};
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
struct RollInitiative;

/// After any death save: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Actions>("actions", |it, who| it.swings.fits(who) && (0..100).contains(&it.dashes))
        .track_if::<Stance>("stance", |it, who| it.distracted_by.fits(who))
        .on(roll_initiative)
        .on(turn_starts)
        .on(refresh)
        .on(skip_to_turn)
        .on(|_: In<Open>, mut flow: Flow| flow.then(RollInitiative))
        .on(turn_ends)
        .ignore::<Joined>();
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
pub fn pay(mut fight: Lens<Actions>, who: CreatureId, cost: Cost) {
    let actions = fight.edit::<Actions>(who);
    match cost {
        Cost::Free | Cost::Attack => {}
        Cost::Action => actions.action = false,
        Cost::Bonus => actions.bonus = false,
    }
}

pub fn can_react(who: Fighter) -> bool {
    who.get::<Actions>().reaction && effects::can_act(who)
}

fn roll_initiative(_: In<RollInitiative>, mut fight: FightMut<Clock>, mut flow: Flow) -> Asked {
    let test = |who: Fighter| {
        let bonus = scores::initiative(who.creature());
        (who.id, (bonus.total(), scores::is_character(who)), Test::of(who, "Initiative", bonus))
    };
    let mut order = Vec::new();
    for (who, ties, test) in fight.fighters().map(test).collect::<Vec<_>>() {
        let (die, bonus, _) = test.throw(&mut flow, |total| total)?;
        order.push((Reverse((die + bonus.total(), ties)), who));
        flow.record("fifth-initiative", Happening::Initiative { who, die, bonus });
    }
    order.sort();
    fight.clock_mut().order = order.into_iter().map(|(_, who)| who).collect();
    flow.then(NextTurn);
    Ok(())
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, mut fight: FightMut<(Effects, Grappled)>, mut flow: Flow) {
    effects::expire(fight.lens(), &mut flow, who);
    grapple::loosen(fight.lens(), &mut flow);
    let fighter = fight.fighter(who);
    if !fighter.is_active() || dying::regeneration(fighter) > 0 {
        flow.then(Linger(who));
    }
    flow.then(Refresh(who));
    magic::recharge(&fight, &mut flow, who);
}

fn refresh(
    In(Refresh(who)): In<Refresh>,
    mut fight: FightMut<(Actions, Moved, Position, Readied, Stance)>,
    mut flow: Flow,
) {
    give_turn(fight.lens(), who);
    if fight.fighter(who).is_active() {
        flow.record("fifth-actions", Happening::Turn { who });
        squeezing::spread_out(fight.lens(), &mut flow, who);
    }
    if fight.fighter(who).get::<Stance>().is_surprised {
        flow.note("fifth-initiative", who, "is surprised, and loses its turn");
    }
}

fn give_turn(mut fight: Lens<(Actions, Moved, Readied, Stance)>, who: CreatureId) {
    *fight.edit(who) = Actions { action: true, bonus: true, reaction: true, interaction: true, ..Actions::default() };
    *fight.edit(who) = Moved::default();
    *fight.edit(who) = Readied::default();
    fight.edit::<Stance>(who).dodges = false;
    let distracted = fight.fighters().filter(|other| other.get::<Stance>().distracted_by == Some(who));
    for other in distracted.map(|other| other.id).collect::<SmallVec<[_; 2]>>() {
        fight.edit::<Stance>(other).distracted_by = None;
    }
}

fn turn_ends(In(TurnEnds(who)): In<TurnEnds>, mut fight: FightMut<(Actions, Stance)>, mut flow: Flow) {
    let stance = fight.edit::<Stance>(who);
    (stance.disengaged, stance.is_surprised) = (false, false);
    fight.edit::<Actions>(who).swings.clear();
    effects::turn_ends(&fight, &mut flow, who);
}

fn skip_to_turn(
    In(SkipToTurn(who)): In<SkipToTurn>,
    mut fight: FightMut<(Actions, Clock, Moved, Readied, Stance)>,
    mut flow: Flow,
) {
    for id in fight.ids() {
        if std::mem::take(&mut fight.edit::<Stance>(id).is_surprised) {
            fight.edit::<Actions>(id).reaction = true;
        }
    }
    give_turn(fight.lens(), who);
    turns::stage(fight.lens(), &mut flow, who);
}
