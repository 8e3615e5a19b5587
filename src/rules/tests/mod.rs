//! What the tests of all rulesets share, and what must hold under each of them.

mod arrivals;
mod foregone;
pub mod harness;
pub mod properties;
