//! Grappling.

pub mod clinch;
pub mod grapple;
pub mod gullet;
pub mod haul;
