//! Timelines, saves, best results, the lessons, skirmishes and generated encounters.

mod fog;
mod generate;
mod progress;
mod saves;
mod skirmish;
mod timeline;
mod tutorial;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::ai::{Minds, Opponent};
use crate::battle::{Answer, Battle, CreatureId, Event, Happening, Question, Verb};
use crate::campaign::timeline::{Controller, Game, Loss, Record, Timeline, seal, unseal};
use crate::content::{Draft, Encounter, Library, Rules, SideId, shipped_levels};
use crate::dice::Generator;
use crate::grid::{Land, Square};
use crate::platform::{files, parallel};
use crate::rules;

/// Shares slow cases among the cores.
fn for_each<T: Sync>(cases: impl IntoIterator<Item = T>, check: impl Fn(&T) + Sync) {
    let cases = Vec::from_iter(cases);
    parallel::in_order(cases.len() as u64, None, || |index| cases.get(index as usize).map(&check), drop);
}
