//! Cheapest paths, and straight lines.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::water::Stroke;
use super::{Compass, Diagonals, Direction, Feet, Footprint, Map, Square, Steps, Travelled};

/// What the creatures on the map add to a search. Squares are the top-left ones of the mover's footprint.
pub trait Obstacles {
    fn blocks(&self, at: Square) -> bool;

    /// Whether leaving this place would provoke an attack.
    fn is_guarded(&self, _at: Square) -> bool {
        false
    }

    /// The mover's, which chooses between equal paths.
    fn compass(&self) -> Compass {
        Compass::default()
    }
}

impl<F: Fn(Square) -> bool> Obstacles for F {
    fn blocks(&self, at: Square) -> bool {
        self(at)
    }
}

/// How far and over what a mover can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    pub limit: Feet,
    /// Over difficult ground, and down a step of 5 ft.
    pub crosses_difficult: bool,
    /// Doublings of every step's cost, besides that of difficult ground.
    pub hampering: u8,
    pub stroke: Stroke,
    /// Difficult ground is as any other.
    pub is_sure: bool,
    /// Webs are, at least.
    pub walks_webs: bool,
    pub walks_water: bool,
}

impl Pace {
    /// It keeps out of deep water.
    pub const fn walk(limit: Feet) -> Self {
        Pace {
            limit,
            crosses_difficult: true,
            hampering: 0,
            stroke: Stroke::NONE,
            is_sure: false,
            walks_webs: false,
            walks_water: false,
        }
    }

    /// The distance after one more step, if the terrain allows the step. The limit is not applied.
    pub fn step(self, map: &Map, from: Footprint, direction: Direction, so_far: Travelled) -> Option<Travelled> {
        self.take(map.steps(from), map.diagonals, direction, so_far)
    }

    /// The same, given the steps from the place.
    pub fn take(self, steps: Steps, diagonals: Diagonals, way: Direction, so_far: Travelled) -> Option<Travelled> {
        let is_at_home =
            || self.is_sure || self.walks_webs && steps.is_webbed(way) || self.walks_water && steps.is_wet(way);
        let (difficult, level) = (steps.is_difficult(way) && !is_at_home(), steps.allows(way));
        if steps.ends_afloat(way) && !self.walks_water {
            return self.swim(steps, diagonals, way, so_far);
        }
        (if self.crosses_difficult { level || steps.steps_down(way) } else { level && !difficult })
            .then(|| so_far.step(diagonals, way, self.hampering + u8::from(difficult)))
            .filter(|&travelled| travelled <= self.stroke.dry)
    }
}

#[derive(Clone, Copy)]
struct Node {
    travelled: Travelled,
    guarded: u16,
    came: Option<Direction>,
}

/// The result of one search, over the part of the map that the limit lets it touch.
struct Search {
    corner: Square,
    columns: i16,
    rows: i16,
    nodes: Vec<Option<Node>>,
}

impl Search {
    fn index(&self, at: Square) -> Option<usize> {
        let (x, y) = (at.x - self.corner.x, at.y - self.corner.y);
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y))
            .then(|| y as usize * self.columns as usize + x as usize)
    }

    fn node(&self, at: Square) -> Option<Node> {
        self.nodes[self.index(at)?]
    }

    /// A `safe` search leaves no guarded square.
    fn run(map: &Map, starts: &[Footprint], spent: Travelled, pace: Pace, others: &impl Obstacles, safe: bool) -> Self {
        let start = starts[0];
        let spread = starts.iter().map(|other| other.at.steps_to(start.at));
        let radius = pace.limit.squares().clamp(0, 2 * i32::from(super::MAX_SIDE)) as i16 + spread.max().unwrap_or(0);
        let corner = Square::new((start.at.x - radius).max(0), (start.at.y - radius).max(0));
        let columns = (start.at.x + radius + 1).min(map.width()) - corner.x;
        let rows = (start.at.y + radius + 1).min(map.height()) - corner.y;
        let mut search = Search { corner, columns, rows, nodes: vec![None; columns as usize * rows as usize] };
        let (mut open, compass) = (BinaryHeap::new(), others.compass());
        for start in starts {
            let Some(index) = search.index(start.at) else { continue };
            search.nodes[index] = Some(Node { travelled: spent, guarded: 0, came: None });
            open.push(Reverse((spent, 0, compass.rank(*start), start.at)));
        }
        while let Some(Reverse((travelled, guarded, _, at))) = open.pop() {
            if search.node(at).is_some_and(|node| (node.travelled, node.guarded) < (travelled, guarded)) {
                continue;
            }
            let guarded = guarded + u16::from(travelled > spent && others.is_guarded(at));
            if safe && guarded > 0 {
                continue;
            }
            let steps = map.steps(start.moved_to(at));
            for direction in Direction::ALL {
                let Some(travelled) = pace.take(steps, map.diagonals, direction, travelled) else { continue };
                let next = at.toward(direction);
                let Some(index) = search.index(next).filter(|_| travelled.feet() <= pace.limit) else { continue };
                let better = search.nodes[index].is_none_or(|old| (travelled, guarded) < (old.travelled, old.guarded));
                if better && !others.blocks(next) {
                    search.nodes[index] = Some(Node { travelled, guarded, came: Some(direction) });
                    open.push(Reverse((travelled, guarded, compass.rank(start.moved_to(next)), next)));
                }
            }
        }
        search
    }
}

/// Everywhere a mover can get to. Where a path within the limit avoids all guarded squares, the cheapest such path is
/// given; elsewhere the cheapest of all, and among equals the one that leaves fewest guarded squares.
pub struct Paths(Ways);

enum Ways {
    Searched { cheapest: Search, safe: Option<Search> },
    Listed(Vec<Way>),
}

/// The one way to a place, for a mover that has no choice of ways.
struct Way {
    end: Square,
    squares: Vec<Square>,
    cost: Travelled,
    is_risky: bool,
}

impl Paths {
    /// `spent` is the distance already covered, up to a waypoint.
    pub fn search(map: &Map, start: Footprint, spent: Travelled, pace: Pace, others: &impl Obstacles) -> Self {
        Paths::search_from(map, &[start], spent, pace, others)
    }

    /// From whichever of one or more places, all of one side, is best.
    pub fn search_from(map: &Map, starts: &[Footprint], spent: Travelled, pace: Pace, others: &impl Obstacles) -> Self {
        let cheapest = Search::run(map, starts, spent, pace, others, false);
        let risky = cheapest.nodes.iter().flatten().any(|node| node.guarded > 0);
        Paths(Ways::Searched { safe: risky.then(|| Search::run(map, starts, spent, pace, others, true)), cheapest })
    }

    /// Just these paths, each with its cost.
    pub fn listed(start: Square, paths: Vec<(Vec<Square>, Travelled)>, others: &impl Obstacles) -> Self {
        let way = |(squares, cost): (Vec<Square>, Travelled)| Way {
            end: squares.last().copied().unwrap_or(start),
            is_risky: squares.iter().rev().skip(1).any(|&at| others.is_guarded(at)),
            squares,
            cost,
        };
        let mut ways: Vec<Way> = paths.into_iter().chain([Default::default()]).map(way).collect();
        ways.sort_by_key(|way| (way.end.y, way.end.x));
        Paths(Ways::Listed(ways))
    }

    fn best(&self, at: Square) -> Option<&Search> {
        let Ways::Searched { cheapest, safe } = &self.0 else { return None };
        Some(safe.as_ref().filter(|safe| safe.node(at).is_some()).unwrap_or(cheapest))
    }

    fn way(&self, at: Square) -> Option<&Way> {
        let Ways::Listed(ways) = &self.0 else { return None };
        Some(&ways[ways.binary_search_by_key(&(at.y, at.x), |way| (way.end.y, way.end.x)).ok()?])
    }

    pub fn cost(&self, at: Square) -> Option<Travelled> {
        self.way(at).map(|way| way.cost).or_else(|| Some(self.best(at)?.node(at)?.travelled))
    }

    /// Whether the path to `at` leaves a guarded square after its first.
    pub fn is_risky(&self, at: Square) -> bool {
        self.way(at).map(|way| way.is_risky).or_else(|| Some(self.best(at)?.node(at)?.guarded > 0)) == Some(true)
    }

    /// The squares entered on the way to `at`, in order.
    pub fn path(&self, mut at: Square) -> Option<Vec<Square>> {
        let Some(search) = self.best(at) else { return self.way(at).map(|way| way.squares.clone()) };
        let mut path = Vec::new();
        while let Some(direction) = search.node(at)?.came {
            path.push(at);
            at = at.away_from(direction);
        }
        path.reverse();
        Some(path)
    }

    /// Every place reached, the start among them, row by row.
    pub fn reached(&self) -> impl Iterator<Item = Square> + use<> {
        let squares: Vec<Square> = match &self.0 {
            Ways::Listed(ways) => ways.iter().map(|way| way.end).collect(),
            Ways::Searched { cheapest: Search { corner, columns, nodes, .. }, .. } => {
                let columns = *columns as usize;
                let found = nodes.iter().enumerate().filter(|(_, node)| node.is_some());
                found.map(|(index, _)| corner.offset((index % columns) as i16, (index / columns) as i16)).collect()
            }
        };
        squares.into_iter()
    }
}

impl Compass {
    /// The squares entered along the straight line between two squares, if `allowed` accepts each step.
    ///
    /// Where the line runs exactly between two squares either will do, so that mirroring a map changes no answer.
    pub fn straight_line(
        self,
        from: Square,
        to: Square,
        allowed: impl Fn(Square, Direction) -> bool,
    ) -> Option<Vec<Square>> {
        let (dx, dy) = (i32::from(to.x - from.x), i32::from(to.y - from.y));
        let length = dx.abs().max(dy.abs());
        let options = |step: i32| {
            let nearest = |delta: i32| match delta.abs() == length {
                true => [(delta.signum() * step) as i16; 2],
                false => {
                    let twice = 2 * delta * step + length;
                    let above = twice.div_euclid(2 * length);
                    [above as i16, (above - i32::from(twice == above * 2 * length)) as i16]
                }
            };
            let (xs, ys) = (nearest(dx), nearest(dy));
            let mut pair = [from.offset(xs[0], ys[0]), from.offset(xs[1], ys[1])];
            pair.sort_by_key(|&at| self.rank(Footprint::single(at)));
            pair
        };
        let open = |a: Square, b: Square| a.direction_to(b).is_some_and(|direction| allowed(a, direction));
        let mut path = Vec::with_capacity(length as usize);
        let mut here = from;
        for step in 1..=length {
            here = match options(step) {
                [only, other] if only == other => Some(only).filter(|&next| open(here, next))?,
                // Two ties never follow each other, so looking one square ahead is enough.
                tied => tied.into_iter().find(|&next| open(here, next) && open(next, options(step + 1)[0]))?,
            };
            path.push(here);
        }
        Some(path)
    }
}
