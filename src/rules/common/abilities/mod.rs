//! What the rulesets share of abilities: when one works of itself, on whom, how often, and which of its effects fall.

pub mod blame;
pub mod comings;
pub mod ethereal;
pub mod forms;
pub mod occasions;
pub mod picking;
pub mod roaming;
pub mod sequels;
pub mod summoning;
pub mod tally;
pub mod threats;
pub mod urges;
