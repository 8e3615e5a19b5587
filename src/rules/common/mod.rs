//! What every ruleset shares: the round of turns, who may stand where, and the geometry of a push.

pub mod goals;
pub mod push;
pub mod room;
pub mod turns;
