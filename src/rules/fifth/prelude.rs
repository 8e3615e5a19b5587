//! The modules, components and steps of these rules, with the names that all rules need.

pub(super) use super::attacks::attack::{self, Attack};
pub(super) use super::attacks::to_hit::{self, AttackRoll};
pub(super) use super::creature::actions::{self, Actions, Cost, Stance, Swings};
pub(super) use super::creature::effects::{self, Bound, Effect, Effects};
pub(super) use super::creature::grapple::{self, Grappled, Loosen};
pub(super) use super::creature::scores;
pub(super) use super::creature::vitality::{self, Health};
pub(super) use super::creature::weapons::{self, Wielding};
pub(super) use super::harm::conditions::{self, Affliction, Concentrate};
pub(super) use super::harm::damage::{self, Harm};
pub(super) use super::harm::death_saves::{self, Linger};
pub(super) use super::harm::dying::{self, Collapse, Dying};
pub(super) use super::harm::healing::{self, Injury};
pub(super) use super::magic::slots::{self, Expended};
pub(super) use super::magic::{caster, casting, forecast, listing};
pub(super) use super::rolls::advantage::{self, Edge, Kept};
pub(super) use super::rolls::checks::{Save, Test};
pub(super) use super::rolls::players_roll::{self, Figures};
pub(super) use super::ruleset::Fifth;
pub(super) use super::travel::State;
pub(super) use super::turns::ready::{self, Readied};
pub(super) use super::turns::{movement, opportunity, swimming, turn};
pub(super) use super::verbs::contests;
pub(super) use super::verbs::{self, words};
pub(super) use super::{senses, sheet};
pub(super) use crate::rules::common::prelude::*;
