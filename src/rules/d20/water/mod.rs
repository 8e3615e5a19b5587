//! Deep water: staying up in it, fighting in it and drowning.

pub mod drowning;
pub mod swimming;
pub mod underwater;
