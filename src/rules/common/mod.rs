//! What the rulesets share: the round of turns, who may stand where, aim, doors, a plain walk, pushes and effects.

pub mod aim;
pub mod arrivals;
pub mod cliffs;
pub mod description;
pub mod doors;
pub mod effects;
pub mod faculties;
pub mod flight;
pub mod foregone;
pub mod goals;
pub mod hiding;
pub mod log;
pub mod lurking;
pub mod posture;
pub mod prelude;
pub mod push;
pub mod room;
pub mod routes;
pub mod squeezing;
pub mod stalemate;
pub mod targeting;
pub mod torches;
pub mod triggers;
pub mod turns;
pub mod verbs;
pub mod walk;
