//! The parts of a map within which a footprint can get about, by every means that its creature has.

use std::collections::VecDeque;

use crate::grid::{Direction, Feet, Footprint, Map, Medium, Square};

pub type Region = u16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Means {
    /// The highest cliff that can be climbed. There is a way down from any.
    pub climb: Feet,
    pub swims: bool,
    pub flies: bool,
    pub burrows: bool,
}

/// For footprints of one side. A region is found when it is first asked for.
pub struct Regions<'m> {
    map: &'m Map,
    side: u8,
    means: Means,
    /// By top-left square.
    found: Vec<Option<Region>>,
    count: Region,
}

fn ways_on(map: &Map, means: Means, from: Footprint) -> impl Iterator<Item = Square> {
    let steps = map.steps(from);
    let is_open = move |&way: &Direction| {
        let to = from.toward(way);
        let walks =
            steps.allows(way) || steps.steps_down(way) || map.cliff(from, way).is_some_and(|rise| rise <= means.climb);
        let passes = |medium| {
            !way.is_diagonal() && map.slides(from, way) && [from, to].iter().all(|&it| map.span(medium, it).is_some())
        };
        walks && (means.swims || !map.is_afloat(to))
            || means.flies && passes(Medium::Air)
            || means.burrows && passes(Medium::Earth)
    };
    Direction::ALL.into_iter().filter(is_open).map(move |way| from.at.toward(way))
}

impl<'m> Regions<'m> {
    pub fn new(map: &'m Map, side: u8, means: Means) -> Self {
        Regions { map, side, means, found: vec![None; map.area()], count: 0 }
    }

    /// Among those found so far.
    pub fn known(&self, at: Square) -> Option<Region> {
        self.map.contains(at).then(|| self.found[self.map.index(at)]).flatten()
    }

    /// `start` has to be on the map.
    pub fn of(&mut self, start: Square) -> Region {
        let (map, side, means) = (self.map, self.side, self.means);
        // A place that hangs over a chasm can be left but not entered, so it may be beside a region and not yet in it.
        let mut near = std::iter::once(start).chain(ways_on(map, means, Footprint::new(start, side)));
        let region = near.find_map(|at| self.known(at)).unwrap_or(self.count);
        self.count = self.count.max(region + 1);
        let mut open = vec![start];
        while let Some(at) = open.pop() {
            if self.known(at).is_none() {
                self.found[map.index(at)] = Some(region);
                open.extend(ways_on(map, means, Footprint::new(at, side)).filter(|&next| self.known(next).is_none()));
            }
        }
        region
    }

    /// Whether a footprint in the region can stand on this square.
    pub fn covers(&self, region: Region, square: Square) -> bool {
        let back = 1 - i16::from(self.side);
        Footprint::new(square.offset(back, back), self.side).squares().any(|at| self.known(at) == Some(region))
    }
}

/// The squares of the way with fewest steps, for a creature of one square, from `start` to where `arrives` holds.
pub fn way(map: &Map, means: Means, start: Square, arrives: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
    let mut came = vec![None; map.area()];
    let mut open = VecDeque::from([start]);
    while let Some(at) = open.pop_front() {
        if arrives(at) {
            let mut way: Vec<_> = std::iter::successors(Some(at), |&at| came[map.index(at)]).collect();
            way.reverse();
            return Some(way);
        }
        for next in ways_on(map, means, Footprint::single(at)).filter(|&next| next != start) {
            if came[map.index(next)].is_none() {
                came[map.index(next)] = Some(at);
                open.push_back(next);
            }
        }
    }
    None
}
