//! What a map remembers of its own geometry, so that it is worked out once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Footprint;

/// A number for each footprint on a map, filled in as it is needed. Zero is not yet known.
#[derive(Debug, Default)]
pub(super) struct FootprintCache([OnceLock<Box<[AtomicU64]>>; Footprint::MAX_SIDE as usize]);

impl FootprintCache {
    const KNOWN: u64 = 1 << 63;

    /// Zero unless all of it is on a map of this size. `work_out` has 63 bits to fill.
    pub fn get(&self, size: [i16; 2], of: Footprint, work_out: impl Fn() -> u64) -> u64 {
        // A row that is off the map comes out past the last entry.
        let [x, y, width] = [of.at.x, of.at.y, size[0]].map(|it| usize::from(it as u16));
        let entries = self.0[0].get().filter(|_| of.side == 1 && x < width);
        match entries.and_then(|entries| entries.get(y * width + x)).map(|entry| entry.load(Relaxed)) {
            Some(known @ 1..) => known,
            _ => self.look_further(size, of, &work_out),
        }
    }

    /// For what is big, off the map or not yet known.
    fn look_further(&self, size: [i16; 2], of: Footprint, work_out: &dyn Fn() -> u64) -> u64 {
        let [x, y, width, height] = [of.at.x, of.at.y, size[0], size[1]].map(|it| usize::from(it as u16));
        let side = usize::from(of.side);
        if x + side > width || y + side > height {
            return 0;
        }
        let entry = &self.0[side - 1].get_or_init(|| (0..width * height).map(|_| 0.into()).collect())[y * width + x];
        if entry.load(Relaxed) == 0 {
            entry.store(FootprintCache::KNOWN | work_out(), Relaxed);
        }
        entry.load(Relaxed)
    }
}
