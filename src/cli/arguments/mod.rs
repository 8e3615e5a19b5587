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

use crate::grid::{Feet, Map};

/// Reads an `--altitude`.
pub fn altitude(text: &str) -> Result<Feet, String> {
    let (lowest, highest) = (-Map::MAX_DEPTH.0, Map::MAX_ALTITUDE.0);
    let feet = text.parse().ok().filter(|feet| (lowest..=highest).contains(feet) && feet % Feet::SQUARE.0 == 0);
    feet.map(Feet).ok_or(format!("an altitude is a multiple of 5, from {lowest} to {highest}"))
}
