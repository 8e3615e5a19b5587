//! Feats and special abilities.

pub mod conditions;
pub mod regeneration;
pub mod riders;
pub mod style;
