//! The library's creatures as a game master looks through them, and each one's trial against a party of its rating.

mod filter;
mod party;
mod trial;

pub use filter::{Filter, abilities};
pub use trial::Trial;
