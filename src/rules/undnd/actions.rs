//! `undnd-turn`: one action, and movement that may be split around it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::weapons::Swing;
use super::{effects, frenzy, totem, wrestling};
use crate::battle::*;
use crate::content::undnd::modifier;
use crate::content::{Ability, Affects, Status};
use crate::grid::Feet;
use crate::rules::common::walk;
use crate::rules::common::walk::Moved;

pub const RULE: RuleId = "undnd-turn";

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub has_action: bool,
    /// The action went on a second move.
    pub runs: bool,
    /// What is left of the attacks that the action bought.
    pub swings: SmallVec<[Swing; 4]>,
    /// A fumble has cost it its next action.
    pub forfeits: bool,
    pub is_surprised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Action,
    /// Half of its speed.
    HalfMove,
}

/// The modifier of one of its scores, as a term.
pub fn ability(who: Fighter, ability: Ability) -> Terms {
    Terms::of(ability.name(), modifier(who.creature().abilities[ability as usize]))
}

pub fn level(who: Fighter) -> i32 {
    who.creature().undnd().level()
}

pub fn can_act(who: Fighter) -> bool {
    who.is_active() && !effects::is_helpless(who) && !who.get::<Actions>().is_surprised
}

pub fn speed(who: Fighter) -> Feet {
    let feet = totem::body(who).speed + Feet(effects::modifiers(who, Affects::Speed).total());
    Feet::from_squares(feet.squares().max(0))
}

/// With the second move that its action could still buy.
pub fn movement_left(who: Fighter) -> Feet {
    let actions = who.get::<Actions>();
    walk::left(who, speed(who) * (1 + i32::from(actions.has_action || actions.runs)))
}

/// How far it can go and keep its action.
pub fn free_movement(who: Fighter) -> Feet {
    if who.get::<Actions>().runs { movement_left(who) } else { walk::left(who, speed(who)) }
}

pub fn can_walk(who: Fighter) -> Result<(), Refusal> {
    require(who.posture() == Posture::Standing, "It has to stand up first.")?;
    require(!effects::has(who, Status::Entangled), "It is entangled.")?;
    wrestling::lets_move(who)
}

fn half_move(who: Fighter) -> Feet {
    Feet::from_squares(speed(who).squares() / 2)
}

/// Whether it may spend so much of the movement that it has left.
pub fn can_move(who: Fighter, feet: Feet) -> Result<(), Refusal> {
    if feet > free_movement(who) { frenzy::allows_running(who) } else { Ok(()) }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    match cost {
        Cost::Free => Ok(()),
        Cost::Action => require(who.get::<Actions>().has_action, "It has no action left this round."),
        Cost::HalfMove => {
            require(movement_left(who) >= half_move(who), "That takes half of its movement.")?;
            can_move(who, half_move(who))
        }
    }
}

pub fn pay(mut fight: Lens<(Actions, Moved)>, who: CreatureId, cost: Cost) {
    match cost {
        Cost::Free => {}
        Cost::Action => fight.edit::<Actions>(who).has_action = false,
        Cost::HalfMove => {
            let feet = half_move(fight.fighter(who));
            begin_moving(fight.lens(), who, feet);
            walk::spend(fight.lens(), who, feet);
        }
    }
}

/// Moving ends the attacks that were left, and going past its speed takes the action.
pub fn begin_moving(mut fight: Lens<Actions>, who: CreatureId, feet: Feet) {
    let runs = feet > free_movement(fight.fighter(who));
    let actions = fight.edit::<Actions>(who);
    actions.swings.clear();
    if runs {
        (actions.has_action, actions.runs) = (false, true);
    }
}
