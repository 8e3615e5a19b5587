//! Attacks: from the weapon in hand to its damage.

pub mod attack;
pub mod damage;
pub mod extras;
pub mod position;
pub mod strikes;
pub mod targeting;
pub mod to_hit;
pub mod weapons;
