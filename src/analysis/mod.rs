//! What can be told of a fight without a player: exact odds, the rates of many fights, and warnings about an encounter.

pub mod odds;
pub mod review;
pub mod simulate;
#[cfg(test)]
mod tests;
