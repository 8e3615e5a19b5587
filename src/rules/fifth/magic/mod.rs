//! Spells, potions and special attacks.

pub mod caster;
pub mod casting;
pub mod forecast;
pub mod listing;
pub mod slots;
