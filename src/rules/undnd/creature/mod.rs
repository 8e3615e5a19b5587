//! A creature's components, the states that it can be in, and the numbers that follow from them.

pub mod actions;
pub mod armor;
pub mod effects;
pub mod frenzy;
pub mod saves;
pub mod totem;
pub mod weapons;
pub mod wrestling;
