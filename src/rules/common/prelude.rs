//! The names that nearly every rule needs.

pub use bevy::ecs::prelude::{Component, EntityWorldMut, In};
pub use serde::{Deserialize, Serialize};
pub use smallvec::SmallVec;

pub use super::aim::{Aimer, Target};
pub use super::arrivals::Joined;
pub use super::effects::Change;
pub use super::log::{detail, tells};
pub use super::places::zones;
pub use super::push::{Collision, Fall, Push};
pub use super::routes::Moved;
pub use super::squeezing::is_squeezed;
pub use super::targeting::Span;
pub use super::triggers::Deed;
pub use super::turns::{NextTurn, Perform, RoundStarts, TurnEnds, TurnStarts};
pub use super::verbs::{Does, Families, Family, Profile, UNKNOWN, WRONG_AIM, announce};
pub use super::walk::{Enters, Leaves};
pub use super::{
    aim, burrowing, cliffs, doors, flight, foregone, goals, hiding, lurking, posture, push, room, routes, squeezing,
    stalemate, targeting, triggers, turns, walk, water,
};
pub use crate::battle::*;
pub use crate::content::{
    Ability, Affects, Creature, CreatureType, EffectKind, Origin, Placement, Power, Spell, Status,
};
pub use crate::dice::{Dice, Rolled};
pub use crate::grid::{Feet, Footprint, Map, Reach, Square};
