//! Vitality and wounds.

pub mod dying;
pub mod harm;
pub mod injury;
pub mod pain;
pub mod stabilization;
