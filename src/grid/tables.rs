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
        // A row that is off the map comes out past the last entry.
        let [x, y, width] = [of.at.x, of.at.y, map.width()].map(|it| usize::from(it as u16));
        let entries = self.0[0].get().filter(|_| of.side == 1 && x < width);
        match entries.and_then(|entries| entries.get(y * width + x)).map(|entry| entry.load(Relaxed)) {
            Some(known @ 1..) => known,
            _ => self.look_further(map, of, work_out),
        }
    }

    /// For what is big, off the map or not yet known.
    #[cold]
    fn look_further(&self, map: &Map, of: Footprint, work_out: fn(&Map, Footprint) -> u64) -> u64 {
        if !map.contains(of.at) {
            return 0;
        }
        let index = of.at.y as usize * map.width() as usize + of.at.x as usize;
        let entries = self.0[usize::from(of.side) - 1].get_or_init(|| map.squares().map(|_| 0.into()).collect());
        if let known @ 1.. = entries[index].load(Relaxed) {
            return known;
        }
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
