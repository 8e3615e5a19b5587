//! What a map remembers of its own geometry, so that it is worked out once. Any change to the map voids it all.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Footprint, Map};

/// A number for each footprint on the map, filled in as it is needed. Zero is not yet known.
#[derive(Debug, Default)]
pub(super) struct Table([OnceLock<Box<[AtomicU64]>>; Footprint::MAX_SIDE as usize]);

impl Table {
    const KNOWN: u64 = 1 << 63;

    /// Zero off the map. `work_out` has 63 bits to fill.
    #[inline]
    pub fn get(&self, map: &Map, of: Footprint, work_out: fn(&Map, Footprint) -> u64) -> u64 {
        if !map.contains(of.at) {
            return 0;
        }
        let index = usize::from(of.at.y as u16) * usize::from(map.width() as u16) + usize::from(of.at.x as u16);
        match self.0[usize::from(of.side) - 1].get().map(|entries| entries[index].load(Relaxed)) {
            Some(known @ 1..) => known,
            _ => self.fill(map, of, index, work_out),
        }
    }

    #[cold]
    fn fill(&self, map: &Map, of: Footprint, index: usize, work_out: fn(&Map, Footprint) -> u64) -> u64 {
        let entries = self.0[usize::from(of.side) - 1].get_or_init(|| map.squares().map(|_| 0.into()).collect());
        let entry = Table::KNOWN | if map.holds(of) { work_out(map, of) } else { 0 };
        entries[index].store(entry, Relaxed);
        entry
    }
}

#[derive(Debug, Default)]
pub(super) struct Tables {
    pub steps: Table,
    pub runways: Table,
    pub opened: OnceLock<Option<Box<Map>>>,
}

impl Clone for Tables {
    // A map is copied in order to change it.
    fn clone(&self) -> Self {
        Self::default()
    }
}
