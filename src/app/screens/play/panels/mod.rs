//! The panels round the board.

mod action_bar;
pub mod coach;
pub mod game_master;
mod layout;
pub mod top_bar;

pub use coach::Coaching;
pub use game_master::GameMaster;
pub use layout::{sheet, show};
