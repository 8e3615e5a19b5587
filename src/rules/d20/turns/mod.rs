//! Turns: initiative, surprise, and what a creature may do with its actions.

pub mod actions;
pub mod chores;
pub mod timing;
pub mod turn;
pub mod verbs;
pub mod waits;
