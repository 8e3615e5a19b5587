//! What the tests of all rulesets share, and what must hold under each of them.

mod arrivals;
mod fog;
mod foregone;
pub mod harness;
pub mod properties;
mod summoning;
mod travelling;
