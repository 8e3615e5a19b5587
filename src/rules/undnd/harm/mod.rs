//! Hits and Wounds, what mends them, knockback and afflictions.

pub mod afflictions;
pub mod healing;
pub mod health;
pub mod knockback;
