//! Feats and special abilities.

pub mod afflictions;
pub mod bodies;
pub mod conditions;
pub mod escape;
pub mod regeneration;
pub mod riders;
pub mod style;
