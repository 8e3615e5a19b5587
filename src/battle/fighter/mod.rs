//! What can be read of one creature through its handle, a file for each subject. `ruleset.rs` declares the handle.

mod allegiance;
pub mod barriers;
mod basics;
pub mod bodies;
pub mod boons;
pub mod ether;
pub mod flight;
mod leaps;
mod natures;
mod perceiving;
pub mod standing;
pub mod water;
pub mod ways;
