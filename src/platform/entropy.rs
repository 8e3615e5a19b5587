//! The only chance that does not come from a seed.

use std::hash::{BuildHasher, RandomState};

/// Another each time, and below `limit` so that it is short enough to type.
pub fn new_seed(limit: u64) -> u64 {
    RandomState::new().hash_one(()) % limit
}
