//! A blow or a shot, and its roll.

pub mod attack;
pub mod to_hit;
