//! Abilities: spells, potions, special attacks and what works of itself.

pub mod callings;
pub mod caster;
pub mod casting;
pub mod forecast;
pub mod gazes;
pub mod interrupts;
pub mod legendary;
pub mod listing;
pub mod outcomes;
pub mod places;
pub mod slots;
pub mod wounding;
