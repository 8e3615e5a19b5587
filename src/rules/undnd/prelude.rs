//! The modules, components and steps of these rules, with the names that all rules need.

pub(super) use super::attacks::attack::{self, Strike};
pub(super) use super::attacks::fumble::{self, Fumbles};
pub(super) use super::attacks::riders;
pub(super) use super::attacks::to_hit::{self, Style};
pub(super) use super::creature::actions::{self, Actions, Cost, SavedAction};
pub(super) use super::creature::armor::{self, CALLED_SHOT, Protection};
pub(super) use super::creature::effects::{self, Effect, Effects};
pub(super) use super::creature::frenzy::{self, FRENZY, Frenzy, Reconsiders};
pub(super) use super::creature::saves;
pub(super) use super::creature::totem::{self, CHANGE_SHAPE, Shape};
pub(super) use super::creature::weapons::{self, Hands, Swing};
pub(super) use super::creature::wrestling::{self, Held, Loosen, Wrestle};
pub(super) use super::harm::afflictions::{self, Affliction};
pub(super) use super::harm::healing::{self, Treat};
pub(super) use super::harm::health::{self, Bleeds, Collapse, Harm, Hits, Injury, Knockback, Manner, Wounds};
pub(super) use super::harm::knockback;
pub(super) use super::magic::spells::{self, Begins, CastingPoints};
pub(super) use super::magic::{casting, forecast};
pub(super) use super::ruleset::Undnd;
pub(super) use super::travel::State;
pub(super) use super::turns::{movement, muster, saved, swimming, turn};
pub(super) use super::{appraisal, labels, senses, sheet};
pub(super) use crate::rules::common::prelude::*;
