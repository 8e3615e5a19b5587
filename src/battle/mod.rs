//! The ECS world of one fight: shared components, the agenda, questions, events and snapshots.
//!
//! A [`Battle`] runs until it needs an answer. It never decides anything, and knows no rule of its own.

mod agenda;
mod areas;
mod battlefield;
mod bearings;
mod cast;
mod changes;
mod data;
mod driver;
mod fight;
mod fighter;
mod fits;
mod flow;
mod fog;
mod intervene;
mod light;
mod lists;
mod rulebook;
mod ruleset;
mod snapshot;
pub mod stealth;
pub mod stored;
#[cfg(test)]
mod tests;
mod tracked;

pub use agenda::{Asked, Autopilot, Step};
pub use areas::{Area, change_areas};
pub use battlefield::ZoneId;
pub use cast::{Calling, Cast, Form};
pub use changes::{Change as _, FightMut, Lens};
pub use data::*;
pub use driver::{Battle, Inflict, Open, SetPool, Settle, SkipToTurn};
pub use fight::Fight;
pub use fighter::barriers::Barriers;
pub use fighter::bodies::{Aboard, Berth, Heads, SWARM_SIDE, Shots, carried, seat};
pub use fighter::boons::DRIFT;
pub use fighter::flight::{NO_PASSAGE, TAKES_WING};
pub use fighter::standing::{Borne, Standing, Topic};
pub use fighter::water::Swimmer;
pub use fighter::ways::{Leg, Way};
pub use fighter::{ether, water};
pub use fits::Fits;
pub use flow::Flow;
pub use fog::{Knowledge, Witness};
pub use light::{Illumination, LightKind, LightSource, swap_flame};
pub use rulebook::{Plugin, Rulebook, refit_body, spawn, spawn_afresh};
pub use ruleset::{Advice, Conditions, Fighter, Legality, Movement, Perceiving, Ruleset, Sheets, Threats, Verbs};
pub use snapshot::Snapshot;
pub use stealth::{Hiding, Lately, Stealth, Torch};
pub use stored::Word;
