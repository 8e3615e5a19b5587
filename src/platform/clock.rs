//! The time: an `Instant` to measure how long something takes, and a `SystemTime` for a date.

pub use std::time::{Instant, SystemTime};
