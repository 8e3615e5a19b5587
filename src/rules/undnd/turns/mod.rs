//! The start of a fight, the order of turns, movement and saved actions.

pub mod movement;
pub mod muster;
pub mod saved;
pub mod swimming;
pub mod turn;
