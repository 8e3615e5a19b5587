//! The panels that float over the board.

mod action_bar;
mod altitude;
pub mod coach;
pub mod game_master;
mod icons;
mod layout;
pub mod order;

pub use coach::Coaching;
pub use game_master::GameMaster;
pub use layout::{sheet, show};
