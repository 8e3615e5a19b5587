//! Line of sight and cover.
//!
//! Lines run from a corner of the attacker's square to points just inside the four corners of the target's, so a
//! line along a wall's face is clear and a wall behind the target does not count.

use std::cmp::Ordering;

use super::{Feet, Footprint, Ground, Map, Place, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cover {
    None,
    Partial,
    Total,
}

/// Lattice points to a square. The target's corners are inset by one.
const FINE: i64 = 4096;
const CORNERS: [(i16, i16); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// Each square of one with each of the other.
fn pairs(from: Place, target: Place) -> impl Iterator<Item = (Square, Square)> {
    from.footprint.squares().flat_map(move |a| target.footprint.squares().map(move |b| (a, b)))
}

impl Map {
    /// Cover against a ranged or reach attack, from the best corner of any square of the attacker to any square of
    /// the target. `screened` tells which squares hold other creatures.
    pub fn cover(&self, from: Place, target: Place, screened: &dyn Fn(Square) -> bool) -> Cover {
        if self.is_earth_between(from, target) {
            return Cover::Total;
        } else if from.footprint.overlaps(target.footprint) {
            return Cover::None;
        }
        let mut least = Cover::Total;
        for (a, b) in pairs(from, target) {
            let sight = Sight { map: self, from, target, a, b, screened, is_a_look: false };
            for corner in CORNERS {
                least = least.min(sight.spread(corner));
                if least == Cover::None {
                    return least;
                }
            }
        }
        least
    }

    /// Whether anything could go from the one to the other in a straight line.
    pub fn sees(&self, from: Place, target: Place) -> bool {
        self.is_joined(from, target, false)
    }

    /// The same for a look, which a clear wall does not stop.
    pub fn is_in_view(&self, from: Place, target: Place) -> bool {
        self.is_joined(from, target, true)
    }

    fn is_joined(&self, from: Place, target: Place, is_a_look: bool) -> bool {
        let is_open = |(a, b)| {
            let sight = Sight { map: self, from, target, a, b, screened: &|_| false, is_a_look };
            CORNERS.iter().any(|&corner| CORNERS.iter().any(|&end| sight.trace(corner, end) != Cover::Total))
        };
        let is_plain = from.elevation == target.elevation && self.plain_way(from.footprint, target.footprint).is_some();
        is_plain
            || !self.is_earth_between(from, target)
                && (from.footprint.overlaps(target.footprint) || pairs(from, target).any(is_open))
    }

    fn is_earth_between(&self, from: Place, target: Place) -> bool {
        (self.is_buried(from.footprint) || self.is_buried(target.footprint)) && from.footprint != target.footprint
    }

    /// Whether a creature is at the height of the line between two others, where that passes over one of its squares.
    /// On the ground it always is.
    pub fn screens(&self, screen: Footprint, square: Square, from: Place, target: Place) -> bool {
        if [screen, from.footprint, target.footprint].iter().all(|it| it.height.is_none()) {
            return true;
        }
        let ((ax, ay), (bx, by)) = (from.footprint.centre(), target.footprint.centre());
        let along = |(x, y): (i32, i32)| i64::from((x - ax) * (bx - ax) + (y - ay) * (by - ay));
        let (length, share) = (along((bx, by)).max(1), along(Footprint::single(square).centre()));
        // Twice the height, from the middle of one to the middle of the other.
        let [start, end] = [from, target].map(|it| i64::from((it.elevation + it.top()).0));
        let line = start * length + (end - start) * share.clamp(0, length);
        let (place, scaled) = (self.place(screen), |feet: Feet| 2 * i64::from(feet.0) * length);
        !self.is_buried(screen) && (scaled(place.elevation)..=scaled(place.top())).contains(&line)
    }

    /// Cover against a melee attack. Between neighbours only walls count.
    pub fn melee_cover(&self, from: Place, target: Place, screened: &dyn Fn(Square) -> bool) -> Cover {
        if from.footprint.steps_to(target.footprint) > 1 || self.is_earth_between(from, target) {
            return self.cover(from, target, screened);
        }
        // Where one could walk into the other's square, nothing is between them.
        let (way, level) = (from.footprint.at.direction_to(target.footprint.at), from.elevation == target.elevation);
        if from.footprint.are_single(target.footprint)
            && level
            && way.is_some_and(|way| self.steps(from.footprint).allows(way))
        {
            return Cover::None;
        }
        let top = from.elevation.max(target.elevation) + Feet::SQUARE;
        let solid = |square| self.is_solid(square) || self.ground(square) > top;
        let between = |(a, b)| match self.ways_between(a, b, &solid) {
            0 => Cover::Total,
            1 => Cover::Partial,
            _ => Cover::None,
        };
        let neighbours = pairs(from, target).filter(|(a, b)| a.steps_to(*b) <= 1);
        neighbours.map(between).min().unwrap_or(Cover::Total)
    }

    /// Cover of one square from one corner of another. The corner is in half squares, like [`Footprint::centre`].
    pub(super) fn cover_from_corner(&self, from: Place, corner: (i32, i32), target: Place) -> Cover {
        let (a, b) = (from.footprint.at, target.footprint.at);
        let corner = ((corner.0 / 2) as i16 - a.x, (corner.1 / 2) as i16 - a.y);
        if a == b {
            Cover::None
        } else {
            Sight { map: self, from, target, a, b, screened: &|_| false, is_a_look: false }.spread(corner)
        }
    }

    /// Whether anything could pass from a square to its neighbour.
    pub(super) fn is_way_between(&self, a: Square, b: Square) -> bool {
        self.ways_between(a, b, &|square| self.is_solid(square)) > 0
    }

    /// How many of the two ways round the corner between diagonal neighbours are open. Squares that share a side
    /// have both or neither.
    fn ways_between(&self, a: Square, b: Square, solid: &impl Fn(Square) -> bool) -> usize {
        if a.x == b.x || a.y == b.y {
            return if a != b && self.is_parted(a, b) { 0 } else { 2 };
        }
        [Square::new(a.x, b.y), Square::new(b.x, a.y)]
            .into_iter()
            .filter(|&via| !solid(via) && !self.is_parted(a, via) && !self.is_parted(via, b))
            .count()
    }
}

/// The lines from square `a` of one creature to square `b` of another.
struct Sight<'a> {
    map: &'a Map,
    from: Place,
    target: Place,
    a: Square,
    b: Square,
    screened: &'a dyn Fn(Square) -> bool,
    is_a_look: bool,
}

impl Sight<'_> {
    /// What the terrain of one square does to a line through it.
    fn terrain(&self, square: Square) -> Cover {
        let is_opaque = || self.map.terrain(square).is_solid() || self.map.grounds_over(square).has(Ground::Solid);
        if self.map.is_solid(square) && (!self.is_a_look || is_opaque()) {
            return Cover::Total;
        }
        let ground = self.map.ground(square);
        let (start, end) = (self.from.elevation, self.target.elevation);
        if ground <= start.min(end) || self.is_own(square) {
            return Cover::None;
        }
        // Ground hides what it rises above: the line between two pairs of eyes, each 5 ft up.
        let along = |s: Square| {
            i64::from(s.x - self.a.x) * i64::from(self.b.x - self.a.x)
                + i64::from(s.y - self.a.y) * i64::from(self.b.y - self.a.y)
        };
        let length = along(self.b);
        let eyes = i64::from(start.0 + 5) * length + i64::from((end - start).0) * along(square).clamp(0, length);
        match (i64::from(ground.0) * length).cmp(&eyes) {
            Ordering::Greater => Cover::Total,
            _ if ground > start.max(end) => Cover::Partial,
            _ => Cover::None,
        }
    }

    fn is_own(&self, square: Square) -> bool {
        self.from.footprint.covers(square) || self.target.footprint.covers(square)
    }

    /// The four lines from one corner.
    fn spread(&self, corner: (i16, i16)) -> Cover {
        let first = self.trace(corner, CORNERS[0]);
        let is_even = first != Cover::Partial && CORNERS[1..].iter().all(|&end| self.trace(corner, end) == first);
        if is_even { first } else { Cover::Partial }
    }

    fn trace(&self, corner: (i16, i16), end: (i16, i16)) -> Cover {
        let origin = self.a.offset(corner.0, corner.1);
        let span = |from: i16, to: i16, far: i16| i64::from(to + far - from) * FINE + if far == 0 { 1 } else { -1 };
        let (dx, dy) = (span(origin.x, self.b.x, end.0), span(origin.y, self.b.y, end.1));
        let (sx, sy) = (dx.signum() as i16, dy.signum() as i16);
        let solid = |square| self.terrain(square) == Cover::Total;

        let (mut last, mut here) = (self.a, origin.offset(sx.min(0), sy.min(0)));
        let (mut columns, mut rows) = (1, 1);
        let (mut cover, lowest) = (Cover::None, self.from.elevation.min(self.target.elevation));
        loop {
            // Nothing is in the way where one could walk on level ground that is no higher than either end.
            let steps = self.map.steps(Footprint::single(last));
            let is_open = steps.is_level() && last.direction_to(here).is_some_and(|way| steps.allows(way));
            if !is_open || self.map.ground(here) > lowest {
                cover = cover.max(self.terrain(here));
                if cover == Cover::Total || self.map.ways_between(last, here, &solid) == 0 {
                    return Cover::Total;
                }
            }
            if here == self.b {
                return cover;
            }
            if !self.is_own(here) && (self.screened)(here) {
                cover = Cover::Partial;
            }
            last = here;
            let order = (columns * dy.abs()).cmp(&(rows * dx.abs()));
            if order != Ordering::Greater {
                here.x += sx;
                columns += 1;
            }
            if order != Ordering::Less {
                here.y += sy;
                rows += 1;
            }
        }
    }
}
