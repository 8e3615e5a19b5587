//! Distance between creatures, reach and flanking.

use super::{Diagonals, Feet, Footprint, Map, Square};

/// A footprint with the height that it stands at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub footprint: Footprint,
    pub elevation: Feet,
    /// Its map's.
    pub diagonals: Diagonals,
}

impl Map {
    pub fn place(&self, footprint: Footprint) -> Place {
        Place { footprint, elevation: self.elevation(footprint), diagonals: self.diagonals }
    }
}

impl Place {
    /// The two longest of the three gaps to `other`, in squares.
    fn gaps(self, other: Place) -> (i32, i32) {
        let (x, y) = self.footprint.gap(other.footprint);
        if self.elevation == other.elevation {
            return (x.max(y), x.min(y));
        }
        // A creature fills a cube as tall as its space, so it is measured from the top of the lower one.
        let (low, high) = if self.elevation < other.elevation { (self, other) } else { (other, self) };
        let z = ((high.elevation - low.elevation).squares() - i32::from(low.footprint.side) + 1).max(0);
        (x.max(y).max(z), x.min(y).max(x.max(y).min(z)))
    }

    /// Between the nearest squares, height included.
    pub fn distance(self, other: Place) -> Feet {
        let (long, short) = self.gaps(other);
        Feet::from_squares(if self.diagonals == Diagonals::Even { long } else { long + short / 2 })
    }

    fn within(self, other: Place, reach: Feet) -> bool {
        // Without the second diagonal, anyone could walk up to a 10-ft reach without ever being in it.
        if reach <= Feet(10) { self.gaps(other).0 <= reach.squares() } else { self.distance(other) <= reach }
    }
}

/// How far a melee attack reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reach {
    /// A reach weapon cannot strike this near or nearer.
    pub blind: Option<Feet>,
    pub far: Feet,
}

impl Reach {
    pub const fn natural(far: Feet) -> Self {
        Reach { blind: None, far }
    }

    /// A reach weapon doubles the natural reach and loses it. A Tiny wielder's reaches the next square.
    pub fn doubled(natural: Feet) -> Self {
        Reach { blind: Some(natural), far: (natural * 2).max(Feet::SQUARE) }
    }

    pub fn covers(self, from: Place, target: Place) -> bool {
        let (x, y) = from.footprint.gap(target.footprint);
        let is_plain = self.far <= Feet(10) && self.blind.is_none() && from.elevation == target.elevation;
        5 * x.max(y) <= self.far.0 && (is_plain || from.within(target, self.far) && !self.is_too_near(from, target))
    }

    pub fn is_too_near(self, from: Place, target: Place) -> bool {
        self.blind.is_some_and(|blind| from.within(target, blind))
    }
}

impl Map {
    /// As [`flanks`] does on the ground. Off it the line has to pass through opposite faces, top and bottom among them.
    pub fn flanks(&self, one: Footprint, other: Footprint, target: Footprint) -> bool {
        if [one, other, target].iter().all(|it| it.height.is_none()) {
            return flanks(one, other, target);
        }
        let (side, floor) = (2 * i32::from(target.side), self.elevation(target));
        // The centres of its cubes, in half squares from the target's lowest corner.
        let cubes = |it: Footprint| {
            let layers = self.place(it).layers();
            it.squares().flat_map(move |Square { x, y }| {
                let (x, y) = (i32::from(x - target.at.x), i32::from(y - target.at.y));
                layers.clone().map(move |z| [x, y, (z - floor).squares()].map(|it| 2 * it + 1))
            })
        };
        let crosses = |a: [i32; 3], b: [i32; 3], axis: usize| {
            let run = b[axis] - a[axis];
            let is_on =
                |face: i32, it: usize| (0..=side * run).contains(&(a[it] * run + (b[it] - a[it]) * (face - a[axis])));
            a[axis] < 0 && b[axis] > side && (0..3).all(|it| is_on(0, it) && is_on(side, it))
        };
        cubes(one).any(|a| cubes(other).any(|b| (0..3).any(|axis| crosses(a, b, axis) || crosses(b, a, axis))))
    }
}

/// Whether a line from the centre of some square of `one` to that of some square of `other` passes through opposite
/// borders of `target`, their corners included.
pub fn flanks(one: Footprint, other: Footprint, target: Footprint) -> bool {
    // Beside a single square, that is straight across it.
    let are_single = one.are_single(other) && target.side == 1;
    let straddle = |a: i16, b: i16, middle: i16| a.min(b) < middle && middle < a.max(b);
    let is_between = || straddle(one.at.x, other.at.x, target.at.x) || straddle(one.at.y, other.at.y, target.at.y);
    match (one.at.direction_to(target.at), target.at.direction_to(other.at)) {
        (Some(inward), Some(outward)) if are_single => inward == outward,
        _ => (!are_single || is_between()) && flanks_from_afar(one, other, target),
    }
}

pub(super) fn flanks_from_afar(one: Footprint, other: Footprint, target: Footprint) -> bool {
    let side = 2 * i32::from(target.side);
    let relative = |square| {
        let (x, y) = Footprint::single(square).centre();
        (x - 2 * i32::from(target.at.x), y - 2 * i32::from(target.at.y))
    };
    let crosses = |(x0, y0): (i32, i32), (x1, y1): (i32, i32)| {
        x0 < 0
            && x1 > side
            && [0, side].into_iter().all(|x| (0..=side * (x1 - x0)).contains(&(y0 * (x1 - x0) + (y1 - y0) * (x - x0))))
    };
    let joins = |a: (i32, i32), b: (i32, i32)| {
        crosses(a, b) || crosses(b, a) || crosses((a.1, a.0), (b.1, b.0)) || crosses((b.1, b.0), (a.1, a.0))
    };
    if (one.side, other.side) == (1, 1) {
        return joins(relative(one.at), relative(other.at));
    }
    one.squares().map(relative).any(|a| other.squares().map(relative).any(|b| joins(a, b)))
}
