//! The rulesets: each a folder of components and systems.

mod common;
mod d20;

use std::sync::Arc;

use crate::battle::Battle;
use crate::content::Encounter;

/// A fight of this encounter under its ruleset, before initiative.
pub fn start(encounter: Arc<Encounter>) -> Battle {
    Battle::new(encounter, &d20::D20)
}
