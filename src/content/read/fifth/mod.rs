//! The keys of the `fifth` rules.

pub mod creature;
pub mod gear;
pub mod magic;
