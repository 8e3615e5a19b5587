//! A blow or a shot, and its roll.

pub mod attack;
pub mod guards;
pub mod to_hit;
