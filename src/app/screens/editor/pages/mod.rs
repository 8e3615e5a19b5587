//! The pages of the left panel.

pub mod creatures;
pub mod encounter;
pub mod generator;
pub mod map;

pub use generator::Generator;
