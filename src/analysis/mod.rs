//! What can be told of a fight without a player: exact odds, enemies' threats, the rates of many fights, and warnings.

pub mod odds;
pub mod review;
pub mod simulate;
#[cfg(test)]
mod tests;
pub mod threats;
