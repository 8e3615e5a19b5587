//! What every ruleset has: creatures, weapons and spells. Each holds a sheet for what only one ruleset understands.

pub mod amount;
pub mod breaks;
pub mod creature;
pub mod effect;
pub mod listed;
pub mod magic;
pub mod not_played;
pub mod occasion;
pub mod proviso;
pub mod spell;
pub mod weapon;
