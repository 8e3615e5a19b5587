//! Forced movement: which way a push goes, and what the terrain does to it.

use super::{Direction, Feet, Footprint, Map};

/// From one centre to another (see [`Footprint::centre`]), snapped to the nearest of the eight directions.
/// `None` when the centres coincide.
pub fn push_direction(source: (i32, i32), target: (i32, i32)) -> Option<Direction> {
    let (dx, dy) = (target.0 - source.0, target.1 - source.1);
    // An axis counts when it is over tan 22.5° = √2 - 1 of the other, which squares to whole numbers.
    let both = (dx.abs() + dy.abs()).pow(2);
    let snap = |axis: i32, other: i32| if both > 2 * other * other { axis.signum() as i16 } else { 0 };
    Direction::from_delta(snap(dx, dy), snap(dy, dx))
}

/// What meets a footprint that is pushed one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shove {
    /// Open air, ground at the same height, stairs, or a step down of less than 10 ft.
    Slides,
    /// A wall, a shut door, a hard corner or a rise.
    Blocked,
    MapEdge,
    Drops {
        depth: Feet,
        chasm: bool,
    },
}

impl Map {
    pub fn shove(&self, from: Footprint, direction: Direction) -> Shove {
        let to = from.toward(direction);
        if !self.slides(from, direction) {
            return Shove::Blocked;
        }
        if !self.holds(to) {
            return Shove::MapEdge;
        }
        if from.height.is_some() {
            return if self.passes_level(from, direction) { Shove::Slides } else { Shove::Blocked };
        }
        let depth = self.elevation(from) - self.elevation(to);
        let chasm = self.support(to) == 0;
        if self.cuts_cliff(from, direction) || depth < Feet(0) && !self.stairs_join(from, to) {
            Shove::Blocked
        } else if chasm || depth >= Feet(10) {
            Shove::Drops { depth, chasm }
        } else {
            Shove::Slides
        }
    }
}

/// What a long push would end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Wall,
    Chasm,
    /// Deep water, with or without a fall that it softens.
    Water,
    /// To the nearest 10 ft below, and no more than 280 ft.
    Drop(Feet),
}

/// For each direction, the hazard within three of a footprint's own lengths: seven bits, of which two are the distance.
#[derive(Clone, Copy)]
pub struct Runway(u64);

impl Runway {
    /// The top four bits of each seven.
    const DROPS: u64 = 0x00F1_E3C7_8F1E_3C78;

    pub fn has_hazards(self) -> bool {
        self.0 << 8 != 0
    }

    pub fn has_drops(self) -> bool {
        self.0 & Runway::DROPS != 0
    }

    /// With the whole lengths that lie before it.
    pub fn toward(self, direction: Direction) -> Option<(usize, Hazard)> {
        let bits = self.0 >> (7 * direction as u64) & 127;
        let hazard = match bits >> 2 {
            0 => return None,
            1 => Hazard::Wall,
            2 => Hazard::Chasm,
            3 => Hazard::Water,
            kind => Hazard::Drop(Feet(10 * (kind as i32 - 3))),
        };
        Some((bits as usize & 3, hazard))
    }
}

impl Map {
    pub fn runway(&self, from: Footprint) -> Runway {
        if from.height.is_some() {
            return Runway(self.find_runway(from));
        }
        Runway(self.caches.runways.get([self.width(), self.height()], from, move || self.find_runway(from)))
    }

    fn find_runway(&self, from: Footprint) -> u64 {
        let toward = |direction: Direction| {
            let places = std::iter::successors(Some(from), |there| Some(there.toward(direction)));
            let shove = |there: Footprint| (self.shove(there, direction), self.is_afloat(there.toward(direction)));
            let mut shoves = (0..3 * u64::from(from.side)).zip(places.map(shove));
            let (squares, kind) = match shoves.find(|(_, ending)| *ending != (Shove::Slides, false)) {
                Some((squares, (Shove::Blocked, _))) => (squares, 1),
                Some((squares, (Shove::Drops { chasm: true, .. }, _))) => (squares, 2),
                Some((squares, (Shove::Slides | Shove::Drops { depth: Feet(..50), .. }, true))) => (squares, 3),
                Some((squares, (Shove::Drops { depth, .. }, _))) => (squares, 3 + (depth.0 / 10).min(28) as u64),
                _ => (0, 0),
            };
            (kind << 2 | (squares / u64::from(from.side))) << (7 * direction as u64)
        };
        Direction::ALL.into_iter().map(toward).sum()
    }
}
