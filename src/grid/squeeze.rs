//! The narrower footprints that a big creature can take, and the places where it can spread out again.

use super::{Footprint, Map};

impl Footprint {
    /// At half the side, rounded up.
    #[must_use]
    pub const fn narrowed(self) -> Self {
        Footprint::new(self.at, self.side.div_ceil(2))
    }
}

impl Map {
    /// The parts of `wide` that it can draw itself into without changing height.
    pub fn narrowings(&self, wide: Footprint) -> impl Iterator<Item = Footprint> {
        let narrow = wide.narrowed();
        let parts = Footprint::new(wide.at, wide.side - narrow.side + 1).squares().map(move |at| narrow.moved_to(at));
        parts.filter(move |&part| self.can_stand(part) && self.elevation(part) == self.elevation(wide))
    }

    /// The footprints of this side that cover `narrow` and stand firmly at its height.
    pub fn widenings(&self, narrow: Footprint, side: u8) -> impl Iterator<Item = Footprint> {
        let slack = side - narrow.side;
        let corners = Footprint::new(narrow.at.offset(-i16::from(slack), -i16::from(slack)), slack + 1).squares();
        let all = corners.map(move |at| Footprint::new(at, side));
        all.filter(move |&wide| {
            self.fits(wide) && self.is_steady(wide) && self.elevation(wide) == self.elevation(narrow)
        })
    }
}
