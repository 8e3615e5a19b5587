//! Dice expressions, their exact distributions, and the seeded generator.

mod expression;
mod generator;
mod mean;
mod thrown;

pub use expression::{Dice, Rolled};
pub use generator::Generator;
pub use mean::Mean;

#[cfg(test)]
mod tests;
