//! Tight spots and cliffs.

pub mod cliffs;
pub mod spring_attack;
pub mod tumbling;
