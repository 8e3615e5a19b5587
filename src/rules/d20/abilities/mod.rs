//! Feats and special abilities.

pub mod afflictions;
pub mod against;
pub mod bodies;
pub mod bonds;
pub mod circumstances;
pub mod conditions;
pub mod escape;
pub mod feats;
pub mod gazes;
pub mod regeneration;
pub mod restraints;
pub mod riders;
pub mod stanching;
pub mod style;
