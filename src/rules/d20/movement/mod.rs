//! Movement: ways across the map, and moving along them.

pub mod charge;
pub mod flight;
pub mod moves;
pub mod routes;
pub mod swarming;
pub mod trample;
pub mod walk;
