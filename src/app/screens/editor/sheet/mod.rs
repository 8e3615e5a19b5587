//! The sheet editor, with a file for each ruleset's own fields.

mod abilities;
mod assembly;
mod d20;
mod fifth;
mod figure;
mod form;
mod nature;
mod rows;
mod senses;
pub mod undnd;
pub mod weapons;
mod window;

pub use form::Form;
pub use window::{faults, fields_of, gear, window};
