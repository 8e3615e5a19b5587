//! The order of turns, movement, and the reactions that come between.

pub mod fear;
pub mod movement;
pub mod opportunity;
pub mod ready;
pub mod swimming;
pub mod turn;
