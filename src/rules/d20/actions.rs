//! `actions`: what is left of a creature's turn, and what each thing costs.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::spring_attack::Sprung;
use super::weapons::Swings;
use super::{health, timing};
use crate::battle::*;
use crate::grid::Travelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Move,
    Standard,
    FullRound,
}

/// A turn has room for real movement or for an adjustment, not both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Footwork {
    #[default]
    Still,
    Moved,
    Adjusted,
}

/// A trained fighter draws a weapon as part of a move. This is the half of that pair which is still free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paired {
    Draw,
    Walk,
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub standard: bool,
    pub moves: bool,
    pub footwork: Footwork,
    /// Half squares of adjustment in hand.
    pub adjustment: i32,
    /// The count of diagonals, which lasts the turn.
    pub remainder: Travelled,
    pub paired: Option<Paired>,
    pub sprung: Option<Sprung>,
    /// What is left of a full attack.
    pub swings: Swings,
    /// Its standard action went on a maneuver that stands in for an attack, so later attacks may follow.
    pub maneuvered: bool,
}

impl Fits for Actions {
    fn fits(&self, who: Fighter) -> bool {
        self.remainder == self.remainder.remainder()
            && self.swings.fits(who)
            && self.sprung.is_none_or(|it| it.target.fits(who))
    }
}

impl Default for Actions {
    fn default() -> Self {
        let (footwork, swings) = (Footwork::Still, Swings::new());
        Actions {
            standard: false,
            moves: false,
            footwork,
            adjustment: 1,
            remainder: Travelled::default(),
            paired: None,
            sprung: None,
            maneuvered: false,
            swings,
        }
    }
}

pub fn has_single_actions(who: Fighter) -> bool {
    health::is_disabled(who) || who.creature().d20().specials.single_actions || timing::is_hurried(who)
}

/// The cost of what takes a whole turn, however short a turn the creature has.
pub fn whole_turn(who: Fighter) -> Cost {
    if has_single_actions(who) { Cost::Standard } else { Cost::FullRound }
}

/// How many move actions it could still take.
pub fn moves_left(who: Fighter) -> i32 {
    let actions = who.get::<Actions>();
    let left = i32::from(actions.standard) + i32::from(actions.moves);
    if has_single_actions(who) { left.min(1) } else { left }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    let actions = who.get::<Actions>();
    match cost {
        Cost::Free => Ok(()),
        Cost::Move => require(moves_left(who) > 0, "No move action is left."),
        Cost::Standard => require(actions.standard, "No standard action is left."),
        Cost::FullRound => {
            require(!has_single_actions(who), "It has only one action a turn.")?;
            require(actions.standard && actions.moves, "That takes a whole turn.")
        }
    }
}

pub fn pay(mut fight: Lens<Actions>, who: CreatureId, cost: Cost) {
    let single = has_single_actions(fight.fighter(who));
    let actions = fight.edit::<Actions>(who);
    match cost {
        Cost::Free => {}
        Cost::Move if actions.moves && !single => actions.moves = false,
        Cost::Move | Cost::Standard if !single => actions.standard = false,
        _ => (actions.standard, actions.moves) = (false, false),
    }
}
