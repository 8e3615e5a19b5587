//! A creature's components, and the numbers that follow from them.

pub mod actions;
pub mod effects;
pub mod grapple;
pub mod scores;
pub mod vitality;
pub mod weapons;
