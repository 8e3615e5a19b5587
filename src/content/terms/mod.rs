//! The closed lists that every ruleset may use.

pub mod ability;
pub mod challenge;
pub mod damage;
pub mod nature;
pub mod pools;
pub mod senses;
pub mod size;
pub mod speeds;
pub mod status;
