//! The ECS world of one fight: shared components, the agenda, questions, events and snapshots.
//!
//! A [`Battle`] runs until it needs an answer. It never decides anything, and knows no rule of its own.

mod agenda;
mod allegiance;
mod areas;
mod barriers;
mod battlefield;
mod bearings;
mod bodies;
mod boons;
mod cast;
mod changes;
mod data;
mod driver;
pub mod ether;
mod fight;
mod fighter;
mod fits;
mod flight;
mod flow;
mod fog;
mod intervene;
mod leaps;
mod light;
mod lists;
mod natures;
mod perceiving;
mod rulebook;
mod ruleset;
mod snapshot;
mod standing;
pub mod stealth;
pub mod stored;
#[cfg(test)]
mod tests;
mod tracked;
pub mod water;
mod ways;

pub use agenda::{Asked, Autopilot, Step};
pub use areas::{Area, change_areas};
pub use barriers::Barriers;
pub use battlefield::ZoneId;
pub use bodies::{Aboard, Berth, Heads, SWARM_SIDE, Shots, carried, seat};
pub use boons::DRIFT;
pub use cast::{Calling, Cast, Form};
pub use changes::{Change as _, FightMut, Lens};
pub use data::*;
pub use driver::{Battle, Inflict, Open, SetPool, Settle, SkipToTurn};
pub use fight::Fight;
pub use fits::Fits;
pub use flight::{NO_PASSAGE, TAKES_WING};
pub use flow::Flow;
pub use fog::{Knowledge, Witness};
pub use light::{Illumination, LightKind, LightSource, swap_flame};
pub use rulebook::{Plugin, Rulebook, refit_body, spawn, spawn_afresh};
pub use ruleset::{Advice, Conditions, Fighter, Legality, Movement, Perceiving, Ruleset, Sheets, Threats, Verbs};
pub use snapshot::Snapshot;
pub use standing::{Borne, Standing, Topic};
pub use stealth::{Hiding, Lately, Stealth, Torch};
pub use stored::Word;
pub use water::Swimmer;
pub use ways::{Leg, Way};
