//! Every kind that a file can name, and what a creature needs a library for.

pub mod called;
pub mod catalog;
pub mod claims;
mod forms;
pub mod lazy;
mod outfit;
pub mod outline;
mod reliance;
mod resize;
pub mod shelves;
