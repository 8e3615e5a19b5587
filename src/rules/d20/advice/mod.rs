//! What the opponent is told.

pub mod appraisal;
pub mod foregone;
pub mod outlook;
