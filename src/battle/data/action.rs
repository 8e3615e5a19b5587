//! What a creature can be told to do: a verb, and what it is aimed at.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CreatureId, Maneuver, OwnVerb, SpellId, WeaponId};
use crate::grid::{Door, Footprint, Height, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gait {
    /// One move action, and a second once it goes past the creature's speed.
    Walk,
    /// A short step that provokes nobody.
    Adjust,
    Withdraw,
    Run,
    /// A walk at half its width.
    Squeeze,
    /// A slow walk that tries to get past enemies unharmed.
    #[serde(rename = "tumble")]
    Evade,
    /// One square, up or down a cliff.
    Climb,
    /// One square, off a cliff. Where jumps have a set length, also up a ledge or over a gap.
    Jump,
    /// What is left of a move that has had a blow in the middle of it.
    #[serde(rename = "spring")]
    Onward,
    Fly,
    Burrow,
}

/// What is readied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plan {
    Attack(WeaponId),
    FullAttack(WeaponId),
    /// What is left of a full attack that has begun.
    AttacksLeft,
    /// At whoever sets it off.
    Cast(SpellId),
    Charge(WeaponId),
    /// To this top-left square. The verb is offered without one, and is legal only once one is picked.
    Move(Option<Square>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Move(Gait),
    Attack(WeaponId),
    /// Makes the first attack. The rest follow one at a time as [`Verb::NextAttack`], each at any target.
    FullAttack(WeaponId),
    NextAttack,
    /// Whether its blows are to subdue, until it chooses again.
    Choose {
        nonlethal: bool,
    },
    /// Casts a spell, drinks a potion or uses a special attack.
    Cast(SpellId),
    Maneuver(Maneuver),
    Charge(WeaponId),
    Guard,
    Ready(Plan),
    TotalDefense,
    /// Puts the turn off until after another creature's.
    Delay,
    SlipBonds,
    DropBurden,
    StandUp,
    DropProne,
    Wield(WeaponId),
    Reload,
    UseDoor,
    EndTurn,
    /// One that only its ruleset knows, with a number that means what the ruleset likes.
    #[serde(untagged, skip_deserializing, serialize_with = "super::words::serialize")]
    Own(&'static OwnVerb, u8),
}

/// What an enemy must do to set off a readied action.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    Moves,
    ComesWithinReach,
    Enters(Arc<[Square]>),
    ComesIntoSight,
    Attacks,
    Casts,
    /// Any of those that gives a chance to use it. Only for rules that ask for no trigger.
    Acts,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trigger {
    /// `None` is any enemy.
    pub enemy: Option<CreatureId>,
    pub when: When,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    #[default]
    Nothing,
    Creature(CreatureId),
    /// One ray or missile for each, and all that are left for the last.
    Creatures(Arc<[CreatureId]>),
    /// The top-left squares entered, in order.
    Path(Arc<[Square]>),
    /// The places entered, in order, off the ground. Only the last can be on it.
    Course(Arc<[Footprint]>),
    Door(Door),
    /// A cone or a line goes toward it. A burst is centred on its top-left corner.
    Square(Square),
    /// The same, in the air.
    Above(Square, Height),
    Trigger(Trigger),
}

/// How a spell can be shared out in an [`Aim::Creatures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub most: i32,
    /// One creature can be picked again, for another ray or missile.
    pub repeats: bool,
}

/// Which [`Aim`] a verb takes, so that a player can be asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimKind {
    Nothing,
    Creature,
    Path(Gait),
    Door,
    Square,
    Trigger,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub verb: Verb,
    pub aim: Aim,
}

impl Verb {
    pub fn unaimed(self) -> Action {
        Action { verb: self, aim: Aim::Nothing }
    }

    /// Whether it means the attacks that it leaves to be made too. Its odds then count them.
    pub fn presses_on(self) -> bool {
        !matches!(self, Verb::Attack(_) | Verb::Maneuver(_) | Verb::Cast(_))
    }

    /// The weapon that it strikes with, or is ready to.
    pub fn weapon(self) -> Option<WeaponId> {
        match self {
            Verb::Attack(weapon) | Verb::FullAttack(weapon) | Verb::Charge(weapon) => Some(weapon),
            Verb::Ready(Plan::Attack(weapon)) => Some(weapon),
            Verb::Own(own, number) if own.id.ends_with("{weapon}") => Some(WeaponId(number)),
            _ => None,
        }
    }

    /// The plainest verb that uses the same weapon or makes the same maneuver.
    #[must_use]
    pub fn plainly(self) -> Verb {
        match self {
            Verb::FullAttack(weapon) | Verb::Charge(weapon) => Verb::Attack(weapon),
            Verb::Maneuver(Maneuver::ChargingRush) => Verb::Maneuver(Maneuver::BullRush),
            _ => self,
        }
    }

    pub fn toward(self, square: Square) -> Action {
        Action { verb: self, aim: Aim::Square(square) }
    }

    /// An area, at the place's top-left square and its height.
    pub fn onto(self, there: Footprint) -> Action {
        Action { verb: self, aim: Aim::onto(there) }
    }

    pub fn at(self, target: CreatureId) -> Action {
        Action { verb: self, aim: Aim::Creature(target) }
    }
}

impl Gait {
    pub fn along(self, path: impl Into<Arc<[Square]>>) -> Action {
        Action { verb: Verb::Move(self), aim: Aim::Path(path.into()) }
    }

    pub fn through(self, places: impl Into<Arc<[Footprint]>>) -> Action {
        Action { verb: Verb::Move(self), aim: Aim::Course(places.into()) }
    }

    /// Whether it always takes an [`Aim::Course`].
    pub fn leaves_the_ground(self) -> bool {
        matches!(self, Gait::Fly | Gait::Burrow)
    }
}

impl Aim {
    pub fn onto(there: Footprint) -> Aim {
        there.height.map_or(Aim::Square(there.at), |height| Aim::Above(there.at, height))
    }

    pub fn among(picks: &[CreatureId]) -> Aim {
        match picks {
            [first, rest @ ..] if rest.iter().all(|it| it == first) => Aim::Creature(*first),
            _ => Aim::Creatures(picks.into()),
        }
    }

    pub fn creatures(&self) -> &[CreatureId] {
        match self {
            Aim::Creature(one) => std::slice::from_ref(one),
            Aim::Creatures(picks) => picks,
            _ => &[],
        }
    }

    /// How many of `all` the rays or missiles are for a creature that it falls on.
    pub fn share(&self, who: CreatureId, all: i32) -> i32 {
        let Aim::Creatures(picks) = self else { return all };
        let left = if picks.last() == Some(&who) { (all - picks.len() as i32).max(0) } else { 0 };
        left + picks.iter().filter(|&&it| it == who).count() as i32
    }

    /// The one square that an area is aimed at.
    pub fn spot(&self) -> Option<Footprint> {
        match *self {
            Aim::Square(square) => Some(square.into()),
            Aim::Above(square, height) => Some(Footprint::single(square).at_height(height.into())),
            _ => None,
        }
    }
}

impl Plan {
    pub fn when(self, enemy: Option<CreatureId>, when: When) -> Action {
        Action { verb: Verb::Ready(self), aim: Aim::Trigger(Trigger { enemy, when }) }
    }
}

impl Trigger {
    /// What follows "when", such as "any enemy comes within reach".
    pub fn phrase<'a>(&self, name: impl FnOnce(CreatureId) -> &'a str) -> String {
        let enemy = self.enemy.map_or("any enemy", name);
        match &self.when {
            When::Moves => format!("{enemy} moves"),
            When::ComesWithinReach => format!("{enemy} comes within reach"),
            When::ComesIntoSight => format!("{enemy} comes into sight"),
            When::Attacks => format!("{enemy} attacks"),
            When::Casts => format!("{enemy} casts a spell"),
            When::Acts => format!("{enemy} does anything"),
            When::Enters(squares) => match &squares[..] {
                [] => format!("{enemy} enters chosen squares"),
                [only] => format!("{enemy} enters {only}"),
                [first, second] => format!("{enemy} enters {first} or {second}"),
                [first, rest @ ..] => format!("{enemy} enters {first} or any of {} more squares", rest.len()),
            },
        }
    }
}

impl Action {
    pub fn trigger(&self) -> Option<&Trigger> {
        match &self.aim {
            Aim::Trigger(trigger) => Some(trigger),
            _ => None,
        }
    }

    pub fn target(&self) -> Option<CreatureId> {
        self.aim.creatures().last().copied()
    }
}

/// Why something cannot be done, as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub &'static str);

pub fn require(holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal(otherwise)) }
}
