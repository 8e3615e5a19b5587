//! Fights that the opponent plays on every side: one, or many with their statistics.

mod batch;
mod fight;
mod tally;

pub use batch::Batch;
pub use fight::fight;
pub use tally::Tally;
