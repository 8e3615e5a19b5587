//! The keys of the `d20` rules.

pub mod creature;
mod feats;
pub mod gear;
pub mod magic;
pub mod natures;
mod special;
