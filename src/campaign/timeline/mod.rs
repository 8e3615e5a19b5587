//! One fight with all that it was told, so that it can go back to any point, be watched again, and be saved.

mod accounts;
mod game;
mod history;
mod input;
mod record;
mod seal;

pub use game::{Controller, Game};
pub use history::{Pause, Timeline};
pub use input::Input;
pub use record::{Loss, Record};
pub use seal::{damaged, is_sealed, parse, seal, unseal};
