//! The air over each square and the earth under it: which heights are open, and who is in whose way there.

use std::ops::RangeInclusive;

use super::{Direction, Feet, Footprint, Map, Place, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    Air,
    Earth,
}

/// What holds at every height over a footprint's squares: a bit for each direction with no wall, three flags, and its floor.
#[derive(Clone, Copy)]
pub(super) struct Column(u64);

impl Column {
    const FITS: u64 = 1 << 8;
    const CAN_BE_DUG: u64 = 1 << 9;
    const CAN_LAND: u64 = 1 << 10;

    fn has(self, flag: u64) -> bool {
        self.0 & flag != 0
    }

    pub fn slides(self, way: Direction) -> bool {
        self.has(1 << way as u64)
    }

    /// The highest ground under it, or the first whole square above that.
    fn floor(self) -> Feet {
        Feet(((self.0 >> 16) as i16).into())
    }
}

impl Map {
    /// Nobody digs farther below height 0.
    const BEDROCK: Feet = Feet(-30);

    pub(super) fn column(&self, of: Footprint) -> Column {
        Column(self.caches.columns.get([self.width(), self.height()], of, move || self.find_column(of.grounded())))
    }

    fn find_column(&self, of: Footprint) -> u64 {
        let is_earth = |square| {
            !matches!(self.terrain(square), Terrain::Chasm | Terrain::Bridge | Terrain::Water | Terrain::DeepWater)
        };
        let flags = [
            (Column::FITS, self.fits(of)),
            (Column::CAN_BE_DUG, of.squares().all(is_earth)),
            (Column::CAN_LAND, self.is_steady(of) || self.support(of) == 0),
        ];
        let ways = Direction::ALL.map(|way| (1 << way as u64, self.holds(of.toward(way)) && self.slides(of, way)));
        let bits: u64 = flags.into_iter().chain(ways).filter(|&(_, holds)| holds).map(|(bit, _)| bit).sum();
        bits | u64::from(((self.elevation(of).0 + 4).div_euclid(5) * 5) as u16) << 16
    }

    /// The elevations that are open over these squares, or under them. The ground itself belongs to both.
    pub fn span(&self, medium: Medium, footprint: Footprint) -> Option<RangeInclusive<Feet>> {
        let column = self.column(footprint);
        let floor = column.floor();
        match medium {
            _ if !column.has(Column::FITS) => None,
            Medium::Earth => column.has(Column::CAN_BE_DUG).then_some(Map::BEDROCK..=floor),
            Medium::Air => Some(match self.ceiling {
                Some(ceiling) => floor..=floor.max(ceiling - Feet::from_squares(footprint.side.into())),
                None => floor..=floor.max(Feet(0)) + Map::MAX_ALTITUDE,
            }),
        }
    }

    /// Its elevation in whole squares, which a chasm's floor need not be at.
    pub(super) fn rung(&self, footprint: Footprint) -> Feet {
        footprint.height.map_or_else(|| self.column(footprint).floor(), Feet::from)
    }

    pub fn admits(&self, medium: Medium, footprint: Footprint) -> bool {
        self.span(medium, footprint).is_some_and(|span| span.contains(&self.rung(footprint)))
    }

    /// Whether it can go on to the next place without meeting a wall, or cutting a corner that is shut at both heights.
    pub(super) fn passes(&self, medium: Medium, from: Footprint, way: Direction, to: Footprint) -> bool {
        let is_open = |(dx, dy)| {
            let span = self.span(medium, from.moved_to(from.at.offset(dx, dy)));
            span.is_some_and(|span| [from, to].into_iter().any(|end| span.contains(&self.rung(end))))
        };
        let (dx, dy) = way.delta();
        self.column(from).slides(way)
            && self.admits(medium, to)
            && (!way.is_diagonal() || is_open((dx, 0)) && is_open((0, dy)))
    }

    /// Whether it can go one square at its own height, through whichever it is in.
    pub(super) fn passes_level(&self, from: Footprint, way: Direction) -> bool {
        self.passes(if self.is_buried(from) { Medium::Earth } else { Medium::Air }, from, way, from.toward(way))
    }

    pub fn is_buried(&self, footprint: Footprint) -> bool {
        footprint.height.is_some_and(|height| Feet::from(height) < self.column(footprint).floor())
    }

    pub fn is_aloft(&self, footprint: Footprint) -> bool {
        footprint.height.is_some() && !self.is_buried(footprint)
    }

    /// With no ground under it but a chasm's floor.
    pub fn is_over_chasm(&self, footprint: Footprint) -> bool {
        self.terrain(footprint.at) == Terrain::Chasm && self.support(footprint) == 0
    }

    /// How far it would fall from there.
    pub fn drop_from(&self, footprint: Footprint) -> Feet {
        (self.elevation(footprint) - self.elevation(footprint.grounded())).max(Feet(0))
    }

    /// At the same elevation, and just off the ground if it was on it.
    pub fn lifted(&self, footprint: Footprint) -> Footprint {
        footprint.at_height(self.rung(footprint))
    }

    /// On the ground, if it is level with ground that would bear it.
    pub fn alighted(&self, footprint: Footprint) -> Footprint {
        let Some(height) = footprint.height else { return footprint };
        let column = self.column(footprint);
        if Feet::from(height) == column.floor() && column.has(Column::CAN_LAND) {
            footprint.grounded()
        } else {
            footprint
        }
    }

    /// Whether two creatures there would be in each other's space.
    #[inline]
    pub fn clash(&self, a: Footprint, b: Footprint) -> bool {
        a.overlaps(b) && (a.height.is_none() && b.height.is_none() || self.share_a_level(a, b))
    }

    fn share_a_level(&self, a: Footprint, b: Footprint) -> bool {
        self.is_buried(a) == self.is_buried(b) && self.place(a).is_level_with(self.place(b))
    }
}

impl Place {
    /// A creature fills a cube as tall as its space.
    pub fn top(self) -> Feet {
        self.elevation + Feet::from_squares(self.footprint.side.into())
    }

    /// The elevation of each layer of squares that it fills.
    pub fn layers(self) -> impl Iterator<Item = Feet> + Clone {
        (0..self.footprint.side.into()).map(move |layer| self.elevation + Feet::from_squares(layer))
    }

    fn is_level_with(self, other: Place) -> bool {
        self.elevation < other.top() && other.elevation < self.top()
    }
}
