//! The arguments that several commands share.

mod level;
mod opponents;
mod output;
mod picture;
pub mod who;

pub use level::{Level, Seed, shipped_list};
pub use opponents::{Opponents, Orders};
pub use output::{Force, is_dash, is_printed};
pub use picture::Picture;
