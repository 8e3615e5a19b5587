//! Exact outcomes, by running the rules down every branch of the dice. Nothing here knows a rule.

mod actions;
mod approach;
mod facts;
mod histogram;
mod matchup;
mod outcome;
mod sweep;
mod tree;
mod walk;

pub use approach::Approach;
pub use facts::{Cause, Impact, Push, whom_it_stops};
pub use histogram::Bar;
pub use matchup::Matchup;
pub use outcome::{Assumed, Fate, FirstAttack, Journey, Loss, Odds};
pub use sweep::{CurvePoint, Vantage, Variation};
pub use walk::{Oddsmaker, Players};
