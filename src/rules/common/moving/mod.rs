//! Getting about, by choice or by force: on foot, over cliffs, and through air, water and earth.

pub mod burrowing;
pub mod cliffs;
pub mod flight;
pub mod growing;
pub mod push;
pub mod room;
pub mod routes;
pub mod squeezing;
pub mod walk;
pub mod water;
