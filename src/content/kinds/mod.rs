//! What every ruleset has: creatures, weapons and spells. Each holds a sheet for what only one ruleset understands.

pub mod creature;
pub mod not_played;
pub mod spell;
pub mod weapon;
