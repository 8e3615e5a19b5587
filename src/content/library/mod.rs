//! Every kind that a file can name, and what a creature needs a library for.

pub mod catalog;
pub mod claims;
pub mod lazy;
mod outfit;
pub mod outline;
mod reliance;
mod resize;
pub mod shelves;
