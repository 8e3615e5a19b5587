//! Where a footprint fits, squeezed or not, and which single steps the terrain lets it take.

use super::{Direction, Feet, Footprint, Ground, Map, Square, Terrain};

/// The steps that can be walked from one place: a bit for each direction that can be walked, a bit for each of those
/// that ends on difficult ground, a bit for each step down, bits for the place itself, a bit for each step that ends
/// afloat, and a bit for each that is difficult only for its webs, and only for its water.
#[derive(Clone, Copy)]
pub struct Steps(u64);

impl Steps {
    const CAN_STAND: u64 = 1 << 24;
    const LEVEL: u64 = 1 << 25;

    /// Whether all the ground that touches the place is at its height.
    pub fn is_level(self) -> bool {
        self.0 & Steps::LEVEL != 0
    }

    /// As [`Map::can_stand`] says.
    pub fn can_stand(self) -> bool {
        self.0 & Steps::CAN_STAND != 0
    }

    pub fn allows(self, direction: Direction) -> bool {
        self.0 >> direction as u32 & 1 == 1
    }

    /// A drop of 5 ft, which can be walked down but not back up.
    pub fn steps_down(self, direction: Direction) -> bool {
        self.0 >> (16 + direction as u32) & 1 == 1
    }

    pub fn is_difficult(self, direction: Direction) -> bool {
        self.0 >> (8 + direction as u32) & 1 == 1
    }

    pub fn is_webbed(self, direction: Direction) -> bool {
        self.0 >> (40 + direction as u32) & 1 == 1
    }

    pub fn is_wet(self, direction: Direction) -> bool {
        self.0 >> (48 + direction as u32) & 1 == 1
    }

    /// Such a step counts as difficult too, which keeps whatever looks for easy ground out of the water.
    pub fn ends_afloat(self, direction: Direction) -> bool {
        self.0 >> (32 + direction as u32) & 1 == 1
    }
}

impl Map {
    pub fn holds(&self, footprint: Footprint) -> bool {
        let last = i16::from(footprint.side) - 1;
        self.contains(footprint.at) && self.contains(footprint.at.offset(last, last))
    }

    /// On the map, with no wall or shut door inside it.
    pub fn fits(&self, footprint: Footprint) -> bool {
        self.holds(footprint) && self.is_clear(footprint.squares(), |square| footprint.covers(square))
    }

    /// Fits, with ground under at least one square.
    pub fn can_stand(&self, footprint: Footprint) -> bool {
        self.fits(footprint) && self.support(footprint) > 0
    }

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

    /// The height of the highest ground under it, which is what it stands on, unless it is off the ground.
    pub fn elevation(&self, footprint: Footprint) -> Feet {
        match footprint.height {
            Some(height) => height.into(),
            None if footprint.side == 1 => self.ground(footprint.at),
            None => self.highest(footprint),
        }
    }

    fn highest(&self, footprint: Footprint) -> Feet {
        footprint.squares().map(|square| self.ground(square)).max().unwrap_or_default()
    }

    pub(super) fn support(&self, footprint: Footprint) -> usize {
        footprint.squares().filter(|&square| self.terrain(square) != Terrain::Chasm).count()
    }

    fn is_clear(&self, mut squares: impl Iterator<Item = Square>, inside: impl Fn(Square) -> bool) -> bool {
        squares.all(|square| {
            !self.is_solid(square)
                && [square.offset(1, 0), square.offset(0, 1)]
                    .into_iter()
                    .all(|next| !inside(next) || !self.is_parted(square, next))
        })
    }

    /// Whether the footprint can shift one square without meeting a wall, a shut door or a hard corner.
    pub fn slides(&self, from: Footprint, direction: Direction) -> bool {
        let (dx, dy) = direction.delta();
        // A diagonal sweeps the two corners that it cuts, so test the whole box round both places.
        let (corner, side) = (from.at.offset(dx.min(0), dy.min(0)), i16::from(from.side));
        let (columns, rows) = (corner.x..corner.x + side + dx.abs(), corner.y..corner.y + side + dy.abs());
        let swept = rows.clone().flat_map(|y| columns.clone().map(move |x| Square::new(x, y)));
        self.is_clear(swept, |square| columns.contains(&square.x) && rows.contains(&square.y))
    }

    /// Whether stairs carry a footprint between two places at different heights. They climb 5 ft a square.
    pub fn stairs_join(&self, from: Footprint, to: Footprint) -> bool {
        (self.elevation(to) - self.elevation(from)).0.abs() <= Feet::SQUARE.0
            && from.squares().chain(to.squares()).any(|square| self.terrain(square) == Terrain::Stairs)
    }

    /// Whether a diagonal cuts the corner of ground higher than both of its ends.
    pub(super) fn cuts_cliff(&self, from: Footprint, direction: Direction) -> bool {
        let (dx, dy) = direction.delta();
        let top = self.elevation(from).max(self.elevation(from.toward(direction)));
        direction.is_diagonal()
            && [(dx, 0), (0, dy)].into_iter().any(|(x, y)| self.elevation(from.moved_to(from.at.offset(x, y))) > top)
    }

    pub(super) fn is_steady(&self, footprint: Footprint) -> bool {
        2 * self.support(footprint) >= usize::from(footprint.side).pow(2)
    }

    /// The height gained by a step that nothing but height could forbid. Stairs count as level.
    fn rise(&self, from: Footprint, direction: Direction) -> Option<Feet> {
        let to = from.toward(direction);
        if !self.holds(to) || !self.slides(from, direction) || self.cuts_cliff(from, direction) {
            return None;
        }
        // Nobody chooses to hang more than half over a chasm, but whoever was pushed there can edge back.
        let steady = self.is_steady(to) || self.support(to) > self.support(from);
        let rise = self.elevation(to) - self.elevation(from);
        steady.then(|| if rise == Feet(0) || self.stairs_join(from, to) { Feet(0) } else { rise })
    }

    /// The height gained across an edge that is too high to walk: below zero for a drop. Nobody climbs diagonally.
    pub fn cliff(&self, from: Footprint, direction: Direction) -> Option<Feet> {
        if direction.is_diagonal() || from.height.is_some() {
            return None;
        }
        self.rise(from, direction).filter(|rise| !matches!(rise.0, -5..=0))
    }

    /// Off the ground, they are the steps that keep its height.
    pub fn steps(&self, from: Footprint) -> Steps {
        if from.height.is_some() {
            return self.level_steps(from);
        }
        Steps(self.caches.steps.get([self.width(), self.height()], from, move || self.find_steps(from)))
    }

    #[inline(never)]
    fn level_steps(&self, from: Footprint) -> Steps {
        Steps(
            Direction::ALL.into_iter().filter(|&way| self.passes_level(from, way)).map(|way| 1u64 << way as u32).sum(),
        )
    }

    /// The way from one single square to another beside it, if the ground there is level and one could walk across.
    /// Then nothing is between them, and neither is higher. Most blows are struck so.
    pub fn plain_way(&self, from: Footprint, to: Footprint) -> Option<Direction> {
        let way = from.at.direction_to(to.at).filter(|_| from.are_single(to) && to.height.is_none())?;
        let steps = self.steps(from);
        (steps.is_level() && steps.allows(way)).then_some(way)
    }

    fn find_steps(&self, from: Footprint) -> u64 {
        let mut bits = if self.can_stand(from) { Steps::CAN_STAND } else { 0 };
        let is_ground = |&square: &Square| self.contains(square) && self.can_stand(Footprint::single(square));
        if from.around(1).filter(is_ground).all(|square| self.ground(square) == self.elevation(from)) {
            bits |= Steps::LEVEL;
        }
        for direction in Direction::ALL {
            let Some(Feet(rise @ -5..=0)) = self.rise(from, direction) else { continue };
            let mut ahead = from.toward(direction).squares();
            let rough = ahead.clone().any(|it| self.terrain(it).is_difficult() || self.is_under(Ground::Difficult, it));
            let webbed = !rough && ahead.any(|square| self.is_under(Ground::Web, square));
            let difficult = rough || webbed;
            let afloat = difficult && self.is_afloat(from.toward(direction));
            let is_smooth = |it: Square| {
                self.terrain(it) != Terrain::Difficult
                    && !self.is_under(Ground::Difficult, it)
                    && !self.is_under(Ground::Web, it)
            };
            bits |= u64::from(rough && from.toward(direction).squares().all(is_smooth)) << (48 + direction as u32);
            let kind = if rise == 0 { 1 } else { 1 << 16 };
            bits |= (kind | u64::from(difficult) << 8 | u64::from(afloat) << 32 | u64::from(webbed) << 40)
                << direction as u32;
        }
        bits
    }
}
