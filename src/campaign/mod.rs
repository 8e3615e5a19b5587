//! The ways to play, and what is kept of them.

pub mod bestiary;
pub mod expedition;
pub mod generate;
pub mod launch;
mod pictures;
pub mod progress;
pub mod save;
mod save_folder;
pub mod skirmish;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod tutorial;
