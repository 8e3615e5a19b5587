//! A creature's components, and the numbers that follow from them.

pub mod actions;
pub mod bodies;
pub mod circumstances;
pub mod effects;
pub mod grapple;
pub mod modifiers;
pub mod routines;
pub mod scores;
pub mod vitality;
pub mod weapons;
