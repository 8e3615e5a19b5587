//! Reactions: readied actions, attacks of opportunity, and keeping on through them.

pub mod concentration;
pub mod cues;
pub mod opportunity;
pub mod ready;
pub mod threats;
pub mod volley;
