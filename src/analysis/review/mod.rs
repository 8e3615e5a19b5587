//! What is likely to spoil an encounter that has no mistakes, and what an author wants to see on its map.

mod blows;
mod caveats;
mod checks;
mod overlays;
mod regions;
mod routes;
mod warning;

pub use caveats::Caveats;
pub use checks::{draft, encounter};
pub use overlays::{falls, room_for, seen_from};
pub use warning::Warning;
use warning::is_after;
