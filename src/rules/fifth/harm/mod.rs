//! Damage, healing, death saves and conditions.

pub mod conditions;
pub mod crashes;
pub mod damage;
pub mod death_saves;
pub mod dying;
pub mod escape;
pub mod healing;
pub mod resistance;
