//! Paths with heights, through the air or the earth.
//!
//! The space is too big to search whole. A course is the straight line where that is clear and safe. Otherwise it rises or
//! sinks to one of the few levels that matter, follows a search of that level, and goes on to its end.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use super::{Compass, Diagonals, Feet, Footprint, Map, Medium, Obstacles, Pace, Paths, Square, Travelled, Walls};

/// How far and at what cost a mover goes through a medium.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passage {
    pub medium: Medium,
    pub limit: Feet,
    /// Before its first step.
    pub spent: Travelled,
    /// What 5 ft up and 5 ft down add, in half squares. Where diagonals are even, every step is one square instead.
    pub rise: u8,
    pub dive: u8,
    /// Doublings of every step's cost.
    pub hampering: u8,
    /// It must keep to the straight line.
    pub is_straight: bool,
    pub walls: Walls,
    /// It goes only up and down.
    pub is_upright: bool,
}

impl Passage {
    /// With no difference between up, down and along.
    pub fn new(medium: Medium, limit: Feet, spent: Travelled) -> Self {
        Passage {
            medium,
            limit,
            spent,
            rise: 2,
            dive: 2,
            hampering: 0,
            walls: Walls::All,
            is_straight: false,
            is_upright: false,
        }
    }

    /// Climbing costs double, and diving half.
    pub fn winged(limit: Feet, spent: Travelled) -> Self {
        Passage { rise: 4, dive: 1, ..Passage::new(Medium::Air, limit, spent) }
    }

    /// The distance after one more step, if the terrain allows the step. The limit is not applied.
    pub fn step(self, map: &Map, from: Footprint, to: Footprint, so_far: Travelled) -> Option<Travelled> {
        let map = map.with_only(self.walls);
        let rise = (map.rung(to) - map.rung(from)).0;
        let is_open = match from.at.direction_to(to.at) {
            Some(way) => !self.is_upright && map.passes(self.medium, from, way, to),
            None => from.at == to.at && rise != 0 && map.admits(self.medium, to),
        };
        // A burrower goes under the ground, not along it.
        let is_open = is_open && (self.medium == Medium::Air || map.is_buried(from) || map.is_buried(to));
        (is_open && rise.abs() <= Feet::SQUARE.0 && from.side == to.side).then(|| self.least(map, from, to, so_far))
    }

    /// The distance at `to` if nothing is in the way.
    pub fn least(self, map: &Map, from: Footprint, to: Footprint, so_far: Travelled) -> Travelled {
        let (x, y) = Footprint::single(from.at).gap(Footprint::single(to.at));
        let rise = (map.rung(to) - map.rung(from)).squares();
        let halves = match map.diagonals {
            Diagonals::Even => 2 * x.max(y).max(rise.abs()),
            _ => 2 * x.max(y) + x.min(y) + rise.abs() * i32::from(if rise > 0 { self.rise } else { self.dive }),
        };
        Travelled(so_far.0 + (halves.unsigned_abs() << self.hampering))
    }

    /// The distance covered at each of these places, for as long as the terrain allows them.
    pub fn measure(self, map: &Map, from: Footprint, places: &[Footprint]) -> impl Iterator<Item = Travelled> {
        places.iter().scan((from, self.spent), move |(here, so_far), &next| {
            (*so_far, *here) = (self.step(map, *here, next, *so_far)?, next);
            Some(*so_far)
        })
    }
}

impl Map {
    /// After going through these places, however dear or cheap the climbs and dives were.
    pub fn length(&self, from: Footprint, places: &[Footprint], so_far: Travelled) -> Travelled {
        let step = |(a, &b): (Footprint, &Footprint)| {
            let axes = [a.at.x != b.at.x, a.at.y != b.at.y, self.rung(a) != self.rung(b)];
            2 + u32::from(self.diagonals == Diagonals::Alternating && axes.into_iter().filter(|&it| it).count() > 1)
        };
        Travelled(so_far.0 + std::iter::once(from).chain(places.iter().copied()).zip(places).map(step).sum::<u32>())
    }

    /// The places entered along the straight line, if no wall is on it. The ground may still be in the way.
    pub fn beeline(&self, compass: Compass, from: Footprint, to: Footprint) -> Option<Vec<Footprint>> {
        let squares = compass.straight_line(from.at, to.at, |at, way| self.column(from.moved_to(at)).slides(way))?;
        let (start, across) = (self.rung(from), squares.len() as i32);
        let rise = (self.rung(to) - start).squares();
        let steps = across.max(rise.abs());
        let place = |step: i32| {
            let share = |whole: i32| (2 * whole * step + steps) / (2 * steps);
            let at = (share(across) as usize).checked_sub(1).map_or(from.at, |index| squares[index]);
            from.moved_to(at).at_height(start + Feet::from_squares(rise.signum() * share(rise.abs())))
        };
        Some(self.ending_well((1..=steps).map(place).collect()))
    }

    /// Only a course's last place is on the ground.
    pub fn ending_well(&self, mut places: Vec<Footprint>) -> Vec<Footprint> {
        places.iter_mut().for_each(|place| *place = self.lifted(*place));
        places.last_mut().into_iter().for_each(|end| *end = self.alighted(*end));
        places
    }
}

/// What the creatures on the map add to a course.
pub trait Traffic {
    fn blocks(&self, there: Footprint) -> bool;

    /// Whether leaving this place would provoke an attack.
    fn is_guarded(&self, there: Footprint) -> bool;

    fn has_room(&self, there: Footprint) -> bool;

    /// The elevations that just clear those who block or guard.
    fn levels(&self) -> Vec<Feet>;

    fn compass(&self) -> Compass;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// Those entered, in order.
    pub places: Vec<Footprint>,
    pub cost: Travelled,
    /// It leaves a guarded place after its first.
    pub is_risky: bool,
}

/// Everywhere that a mover can get to, worked out as it is asked for.
pub struct Courses<'a> {
    map: &'a Map,
    start: Footprint,
    passage: Passage,
    traffic: Box<dyn Traffic + 'a>,
    levels: OnceCell<Vec<Feet>>,
    searched: RefCell<BTreeMap<Feet, Paths>>,
}

/// The traffic at one height.
struct Level<'a>(&'a dyn Traffic, Footprint);

impl Obstacles for Level<'_> {
    fn blocks(&self, at: Square) -> bool {
        self.0.blocks(self.1.moved_to(at))
    }

    fn is_guarded(&self, at: Square) -> bool {
        self.0.is_guarded(self.1.moved_to(at))
    }

    fn compass(&self) -> Compass {
        self.0.compass()
    }
}

impl<'a> Courses<'a> {
    pub fn new(map: &'a Map, start: Footprint, passage: Passage, traffic: impl Traffic + 'a) -> Self {
        let (levels, searched) = Default::default();
        Courses { map: map.with_only(passage.walls), start, passage, traffic: Box::new(traffic), levels, searched }
    }

    /// To a place where it may stop: a safe course if one is found within the limit, and the cheapest such.
    pub fn to(&self, end: Footprint) -> Option<Course> {
        self.traffic.has_room(self.map.alighted(end)).then(|| self.through(end))?
    }

    /// The same, to a place that it need only be able to pass.
    pub fn through(&self, end: Footprint) -> Option<Course> {
        let Courses { map, start, passage, .. } = *self;
        let least = passage.least(map, start, end, passage.spent);
        if map.lifted(end) == map.lifted(start)
            || least.feet() > passage.limit
            || !map.admits(passage.medium, end)
            || self.traffic.blocks(end)
        {
            return None;
        }
        let mut best = map.beeline(self.traffic.compass(), start, end).and_then(|line| self.priced(line));
        let rank = |course: &Course| (course.is_risky, course.cost);
        if passage.is_straight || best.as_ref().is_some_and(|it| !it.is_risky) {
            return best;
        }
        let by = |&level: &Feet| {
            let turn = start.at_height(level);
            passage.least(map, turn, end, passage.least(map, start, turn, passage.spent))
        };
        let ends = [start, end].map(|it| map.rung(it));
        let mut levels: Vec<Feet> = ends.into_iter().chain(self.levels().iter().copied()).collect();
        levels.retain(|&level| [start, end].iter().all(|it| map.admits(passage.medium, it.at_height(level))));
        levels.sort_by_key(|level| (by(level), *level));
        levels.dedup();
        for level in levels {
            // Even diagonals let a climb ride on the steps across.
            let bound = if map.diagonals == Diagonals::Even { least } else { by(&level) };
            if bound.feet() > passage.limit || best.as_ref().is_some_and(|it| rank(it) <= (false, bound)) {
                break;
            }
            best = best.into_iter().chain(self.by_level(level, end)).min_by_key(rank);
        }
        best
    }

    /// Each place where it can stop at this altitude, row by row, with the cost of getting there.
    pub fn at_altitude(&self, altitude: Feet) -> Vec<(Footprint, Travelled)> {
        let places = self.near().map(|there| self.map.at_altitude(there, altitude));
        places.filter_map(|there| Some((there, self.to(there)?.cost))).collect()
    }

    fn near(&self) -> impl Iterator<Item = Footprint> {
        let radius = self.passage.limit.squares().clamp(0, super::MAX_SIDE.into()) as i16;
        let zone = Footprint::single(self.start.at).near(Footprint::single(self.start.at), radius);
        let squares = zone.within(self.map.zone()).into_iter().flat_map(|zone| zone.squares());
        squares.map(|at| self.start.moved_to(at).grounded()).filter(|&there| self.map.holds(there))
    }

    /// Those that just clear some of the ground, or someone.
    fn levels(&self) -> &[Feet] {
        self.levels.get_or_init(|| {
            let sunk = if self.passage.medium == Medium::Earth { Feet::SQUARE } else { Feet(0) };
            let mut levels = self.traffic.levels();
            for level in self.near().map(|there| self.map.rung(there) - sunk) {
                levels.extend((!levels.contains(&level)).then_some(level));
            }
            levels
        })
    }

    /// By the way that is found at one level: sloping to it and from it, or else going straight up and down.
    fn by_level(&self, level: Feet, end: Footprint) -> Option<Course> {
        let Courses { map, start, passage, .. } = *self;
        let mut searched = self.searched.borrow_mut();
        let paths = searched.entry(level).or_insert_with(|| {
            let (from, pace) =
                (start.at_height(level), Pace { hampering: passage.hampering, ..Pace::walk(passage.limit) });
            Paths::search(map, from, passage.spent, pace, &Level(&*self.traffic, from))
        });
        let squares = [vec![start.at], paths.path(end.at)?].concat();
        let shaped = |slopes: bool| {
            let mut places = self.ramp(start, level, &squares, slopes);
            let turn = places.last().and_then(|last| squares.iter().position(|&at| at == last.at))?;
            let rest: Vec<Square> = squares[turn..].iter().rev().copied().collect();
            let back = self.ramp(end, level, &rest, slopes);
            let flat = rest.iter().rev().take_while(|&&at| Some(at) != back.last().map(|it| it.at));
            places.extend(flat.map(|&at| start.moved_to(at).at_height(level)).chain(back.iter().rev().copied()));
            places.dedup();
            self.priced(map.ending_well(places.split_off(1)))
        };
        [true, false].into_iter().filter_map(shaped).min_by_key(|course| (course.is_risky, course.cost))
    }

    /// From a place over the first of these squares, itself included, until it is at the level.
    fn ramp(&self, from: Footprint, level: Feet, squares: &[Square], slopes: bool) -> Vec<Footprint> {
        let (mut here, mut ahead) = (self.map.lifted(from), squares.iter().skip(1).peekable());
        let mut places = vec![here];
        while self.map.rung(here) != level {
            let plumb = here.at_height(self.map.rung(here) + Feet::SQUARE * (level - self.map.rung(here)).0.signum());
            let is_open = |&&at: &&Square| {
                let next = plumb.moved_to(at);
                self.passage.step(self.map, here, next, Travelled::default()).is_some() && !self.traffic.blocks(next)
            };
            here = ahead.next_if(|at| slopes && is_open(at)).map_or(plumb, |&at| plumb.moved_to(at));
            places.push(here);
        }
        places
    }

    fn priced(&self, places: Vec<Footprint>) -> Option<Course> {
        let cost = self.passage.measure(self.map, self.start, &places).nth(places.len().checked_sub(1)?)?;
        let is_open = cost.feet() <= self.passage.limit && !places.iter().any(|&there| self.traffic.blocks(there));
        let is_risky = || places.iter().rev().skip(1).any(|&there| self.traffic.is_guarded(there));
        is_open.then(is_risky).map(|is_risky| Course { places, cost, is_risky })
    }
}
