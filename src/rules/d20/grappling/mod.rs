//! Grappling.

pub mod clinch;
pub mod grapple;
pub mod haul;
