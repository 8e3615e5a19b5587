//! Dice expressions, their exact distributions, and the seeded generator.

mod expression;
mod generator;
mod thrown;

pub use expression::{Dice, Rolled};
pub use generator::Generator;

#[cfg(test)]
mod tests;
