//! The time: an `Instant` to measure how long something takes, and a `SystemTime` for a date.

#[allow(unused_imports)]
pub use std::time::{Instant, SystemTime};
