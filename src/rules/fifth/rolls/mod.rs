//! The d20: who rolls it, how often, and against what.

pub mod advantage;
pub mod checks;
pub mod players_roll;
pub mod saves;
