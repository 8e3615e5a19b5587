//! The only chance that does not come from a seed.

use std::hash::{BuildHasher, RandomState};

use super::clock::SystemTime;

/// Another each time, and below `limit` so that it is short enough to type.
pub fn new_seed(limit: u64) -> u64 {
    RandomState::new().hash_one(()) % limit
}

/// One that no other run of the program makes. Later names sort after earlier ones.
pub fn unique_name() -> String {
    format!("{}-{}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros(), std::process::id())
}
