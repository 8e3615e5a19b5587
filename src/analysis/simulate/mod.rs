//! Fights that the opponents play on every side: one, or many with their statistics.

mod batch;
mod bout;
mod counts;
mod estimate;
mod fight;
mod knob;
pub(super) mod record;
mod results;
pub(super) mod samples;
pub(super) mod search;
mod tally;

pub use batch::Batch;
pub use bout::Bout;
pub use counts::{Count, Mishap};
pub use estimate::{Estimate, Rates};
pub use fight::fight;
pub use knob::{Knob, Score, Troop, encounter_of};
pub use record::came_to_blows;
pub use results::Results;
pub use samples::Sample;
pub use search::{Trial, search};
pub use tally::Tally;
