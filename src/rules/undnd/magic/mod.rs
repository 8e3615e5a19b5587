//! Spells, items and special attacks.

pub mod casting;
pub mod forecast;
pub mod spells;
