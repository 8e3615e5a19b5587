//! Lines of sight, remembered. Light and eyes ask for the same few of them over and over.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Map, Place};

/// Each line has one slot, which the latest to ask for it takes: both ends, then a bit for known and one for open.
#[derive(Debug, Default)]
pub(super) struct LineCache(OnceLock<Box<[AtomicU64]>>);

const SLOT_BITS: u32 = 15;

/// In 31 bits, for a place on the map.
fn packed(place: Place) -> u64 {
    let (at, level) = (place.footprint.at, place.elevation.squares() as u64 & 0xfff);
    level << 19 | u64::from(place.footprint.side) << 16 | (at.y as u64) << 8 | at.x as u64
}

impl Map {
    /// What [`Map::is_in_view`] says.
    pub fn has_line(&self, from: Place, to: Place) -> bool {
        if !self.contains(from.footprint.at) || !self.contains(to.footprint.at) {
            return self.is_in_view(from, to);
        }
        let key = packed(from) << 33 | packed(to) << 2 | 2;
        let slots = self.caches.lines.0.get_or_init(|| (0..1 << SLOT_BITS).map(|_| 0.into()).collect());
        let slot = &slots[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize];
        let known = slot.load(Relaxed);
        if known & !1 == key {
            return known & 1 == 1;
        }
        let is_open = self.is_in_view(from, to);
        slot.store(key | u64::from(is_open), Relaxed);
        is_open
    }
}
