//! A blow or a shot, and what can come of it.

pub mod attack;
pub mod fumble;
pub mod riders;
pub mod to_hit;
