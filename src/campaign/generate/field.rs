//! A map being made, and the shapes that are drawn on it. All in integers, so that a seed gives one map anywhere.

use std::ops::RangeInclusive;

use crate::dice::Generator;
use crate::grid::{Feet, Map, Square, Terrain};

pub struct Field {
    pub map: Map,
    pub chance: Chance,
    /// The side of the largest creature, and at least 2.
    pub lane_width: i16,
}

pub struct Chance(pub Generator);

impl Chance {
    pub fn within(&mut self, range: RangeInclusive<i16>) -> i16 {
        range.start() + self.0.below((range.end() - range.start()).max(0) as usize + 1) as i16
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.0.below(times) == 0
    }

    /// That many numbers in the range, which drift by at most 1 from each to the next and keep a heading for a while.
    pub fn wander(&mut self, length: i16, range: RangeInclusive<i16>) -> Vec<i16> {
        let (mut at, mut heading) = (self.within(range.clone()), 0);
        let step = |_| {
            if self.one_in(3) {
                heading = self.within(-1..=1);
            }
            at = (at + if self.one_in(3) { 0 } else { heading }).clamp(*range.start(), *range.end());
            at
        };
        (0..length).map(step).collect()
    }
}

impl Field {
    /// How many of something the map has, if one of the usual size has so many.
    pub fn share(&self, usual: usize) -> usize {
        (usual * self.map.area()).div_ceil(24 * 16)
    }

    pub fn anywhere(&mut self) -> Square {
        Square::new(self.chance.within(0..=self.map.width() - 1), self.chance.within(0..=self.map.height() - 1))
    }

    /// Between the two ends of the map.
    pub fn midfield(&mut self) -> Square {
        let (width, height) = (self.map.width(), self.map.height());
        Square::new(self.chance.within(width / 3..=2 * width / 3), self.chance.within(1..=height - 2))
    }

    /// A lumpy patch: a disc, with three smaller ones on its rim.
    pub fn blob(&mut self, centre: Square, radius: i16) -> Vec<Square> {
        let mut squares: Vec<_> = disc(centre, radius).collect();
        for _ in 0..3 {
            let reach = -(radius + 1) / 2..=(radius + 1) / 2;
            let lump = centre.offset(self.chance.within(reach.clone()) * 3 / 2, self.chance.within(reach));
            squares.extend(disc(lump, (radius * 3 / 4).min(radius - 1).max(0)));
        }
        squares
    }

    /// A winding band from the north edge to the south one, through the middle of the map.
    pub fn stream(&mut self, width: i16) -> Vec<Square> {
        let middle = self.midfield().x;
        let course = self.chance.wander(self.map.height() + 1, middle - 3..=middle + 2);
        let row = |(y, pair): (i16, &[i16])| {
            (pair[0].min(pair[1])..pair[0].max(pair[1]) + width).map(move |x| Square::new(x, y))
        };
        (0..).zip(course.windows(2)).flat_map(row).collect()
    }

    /// A band along the north or the south edge, of a depth that wanders in the range.
    pub fn verge(&mut self, is_north: bool, depths: RangeInclusive<i16>) -> Vec<Square> {
        let last = self.map.height() - 1;
        let column = |(x, depth)| (0..depth).map(move |y| Square::new(x, if is_north { y } else { last - y }));
        (0..).zip(self.chance.wander(self.map.width(), depths)).flat_map(column).collect()
    }

    pub fn fill(&mut self, squares: &[Square], terrain: Terrain) {
        squares.iter().for_each(|&square| self.map.set_terrain(square, terrain));
    }

    /// In squares.
    pub fn level(&self, square: Square) -> i16 {
        self.map.level(square).squares() as i16
    }

    pub fn set_level(&mut self, square: Square, level: i16) {
        self.map.set_ground(square, Feet::from_squares(level.into()));
    }

    /// Ground that is already higher stays.
    pub fn raise(&mut self, squares: &[Square], level: i16) {
        squares.iter().for_each(|&square| self.set_level(square, self.level(square).max(level)));
    }

    /// Patches of a terrain, on plain floor alone. A radius of 0 gives single squares.
    pub fn scatter(&mut self, usual: usize, radii: RangeInclusive<i16>, terrain: Terrain) {
        for _ in 0..self.share(usual) {
            let (centre, radius) = (self.anywhere(), self.chance.within(radii.clone()));
            let mut patch = self.blob(centre, radius);
            patch.retain(|&square| self.map.terrain(square) == Terrain::Floor);
            self.fill(&patch, terrain);
        }
    }

    /// Near the north or the south edge, where the lane seldom comes.
    pub fn pit(&mut self, radius: i16) {
        let y = if self.chance.one_in(2) { 1 } else { self.map.height() - 2 };
        let centre = Square { y, ..self.midfield() };
        let pit = self.blob(centre, radius);
        self.fill(&pit, Terrain::Chasm);
    }

    /// Each 5 ft of it is narrower than the last.
    pub fn hill(&mut self, centre: Square, radius: i16, levels: i16) {
        for level in 1..=levels {
            let tier = self.blob(centre, (radius - 2 * (level - 1)).max(1));
            self.raise(&tier, level);
        }
    }
}

fn disc(centre: Square, radius: i16) -> impl Iterator<Item = Square> {
    let offsets = (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| (dx, dy)));
    offsets
        .filter(move |(dx, dy)| dx * dx + dy * dy <= radius * radius + radius / 2)
        .map(move |(dx, dy)| centre.offset(dx, dy))
}
