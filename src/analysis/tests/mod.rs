//! Odds worked out on paper, threats, batches and their statistics, and warnings on small drawn maps.

mod approach;
mod batches;
mod odds;
mod review;
mod statistics;
mod threats;

use std::sync::Arc;

use crate::battle::*;
use crate::content::{Ability, Draft, Encounter, Library, SideId, Size};
use crate::grid::sketch::{at, map};
use crate::grid::{Direction, Feet};
use crate::rules;

const GIANT: CreatureId = CreatureId(0);
