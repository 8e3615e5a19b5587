//! What the rulesets share: the round of turns, aim, doors, effects, moving and the senses.

pub mod abilities;
pub mod aim;
pub mod arrivals;
pub mod bodies;
pub mod description;
pub mod dividing;
pub mod doors;
pub mod effects;
pub mod foregone;
pub mod goals;
pub mod log;
pub mod phrasing;
pub mod places;
pub mod posture;
pub mod prelude;
pub mod stalemate;
pub mod targeting;
pub mod triggers;
pub mod turns;
pub mod verbs;

mod moving;
mod senses;

pub use moving::{burrowing, cliffs, flight, growing, push, room, routes, squeezing, walk, water};
pub use senses::{faculties, hiding, lurking, torches};
