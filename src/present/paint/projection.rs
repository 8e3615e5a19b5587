//! Where a place on the board is drawn, seen from above or from an angle, and what stands in front of it.

use std::sync::Arc;

use super::Point;
use super::country::{Country, Walls};
use super::region::Region;
use crate::grid::{Direction, Footprint, Map, Square, Terrain};

/// Half the width and half the height of a square that is seen from an angle.
pub const HALF: Point = Point::new(0.8, 0.4);
/// How high 5 ft is drawn: just too low to hide the feet of whoever stands behind a step.
const RISE: f32 = 0.36;
/// Ground that would be drawn higher than this is flattened to fit, since it would hide most of the map.
const HIGHEST: f32 = 4.5;
/// How far the ground is drawn down into a chasm, or below the edge of the map.
pub const DEPTHS: f32 = 1.9;
/// The most that anything rises above the middle of its square.
pub const HEADROOM: f32 = 2.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Angle {
    #[default]
    Flat,
    /// Quarter turns clockwise from the view that has A1 at the back.
    Turned(u8),
}

impl Angle {
    /// The one from which high ground hides least.
    pub fn best(map: &Map) -> Angle {
        let level = |square| if map.terrain(square) == Terrain::Chasm { 0 } else { map.level(square).squares() };
        let hidden = |&(_, (x, y)): &(u8, (i16, i16))| -> i32 {
            let open = map.squares().filter(|&square| !matches!(map.terrain(square), Terrain::Wall | Terrain::Chasm));
            let over =
                |square: Square| [(x, y), (x, 0), (0, y)].map(|(x, y)| level(square.offset(x, y)) - level(square));
            open.flat_map(over).map(|squares| squares.max(0)).sum()
        };
        let toward_the_viewer = (0..).zip([(1, 1), (1, -1), (-1, -1), (-1, 1)]);
        Angle::Turned(toward_the_viewer.min_by_key(hidden).map_or(0, |(quarter, _)| quarter))
    }
}

/// One square's part in the skyline. Heights are as they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Column {
    /// What stands or is marked here is at this height. A chasm has that of its brink.
    pub floor: f32,
    /// Of the wall or the tree on it.
    pub wall: f32,
    /// A chasm, a bridge over one, or the heart of the rock: there is no ground to draw.
    pub is_void: bool,
}

/// Its unit is about the side of a square. The top-left corner of A1, at height 0, is at (0, 0). Cheap to copy.
#[derive(Clone, Debug, Default)]
pub struct Projection {
    angle: Angle,
    pub(super) region: Region,
    rise: f32,
    pub(super) highest: f32,
    is_wooded: bool,
    /// Row by row. The flat view has none.
    pub(super) columns: Arc<[Column]>,
    /// What altitude is counted from, in squares, row by row.
    pub(super) levels: Arc<[u8]>,
    bounds: [Point; 2],
    /// Where the top of the window is drawn. Whatever flies is kept below it.
    pub top: Option<f32>,
}

impl Projection {
    pub fn new(map: &Map, region: Region, angle: Angle) -> Self {
        let bounds = [region.corner, region.corner.offset(region.columns, region.rows)].map(Point::corner);
        let levels = region.squares().map(|square| map.level(square).squares() as u8).collect();
        let mut projection = Projection { angle, region, levels, bounds, ..Default::default() };
        if projection.is_flat() {
            return projection;
        }
        let levels = f32::from(projection.levels.iter().copied().max().unwrap_or(0));
        projection.rise = RISE.min(HIGHEST / levels);
        projection.highest = levels * projection.rise + HEADROOM;
        projection.is_wooded = Country::of(map.land).walls.are_trees();
        projection.columns = region.squares().map(|square| projection.survey(map, square)).collect();
        let solid = region.squares().zip(&*projection.columns).filter(|(_, column)| !column.is_void);
        let boxes = solid.map(|(square, column)| {
            let middle = projection.middle(square);
            [middle.offset(-HALF.x, -column.floor - column.wall.max(0.7) - HALF.y), middle + HALF]
        });
        projection.bounds = boxes.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]).unwrap_or(bounds);
        projection
    }

    fn survey(&self, map: &Map, square: Square) -> Column {
        let is = |at: Square, terrain| self.region.contains(at) && map.terrain(at) == terrain;
        let beside = |terrain| Direction::STRAIGHT.into_iter().any(|side| is(square.toward(side), terrain));
        let is_open = |at: Square| self.region.contains(at) && !is(at, Terrain::Wall) && !is(at, Terrain::Chasm);
        let lift = |at: Square| map.level(at).squares() as f32 * self.rise;
        let highest_within = |reach: i16| {
            let near = Footprint::new(square.offset(-reach, -reach), 2 * reach as u8 + 1).squares();
            near.filter(|&at| is_open(at)).map(lift).reduce(f32::max)
        };
        let walls = Country::of(map.land).walls;
        let ground = Column { floor: lift(square), ..Default::default() };
        match map.terrain(square) {
            Terrain::Chasm => {
                Column { floor: (1..=3).find_map(highest_within).unwrap_or(0.0), wall: 0.0, is_void: true }
            }
            Terrain::Bridge => Column { is_void: !beside(Terrain::Water) && !beside(Terrain::DeepWater), ..ground },
            // Only the rock round a room is drawn, so that the rooms stand out.
            Terrain::Wall if !self.is_wooded && highest_within(if walls == Walls::Crags { 2 } else { 1 }).is_none() => {
                Column { is_void: true, ..ground }
            }
            Terrain::Wall => {
                let [x, y] = self.toward_the_viewer();
                let behind = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2)];
                let hides = behind.into_iter().any(|(a, b)| is_open(square.offset(-a * x, -b * y)));
                // A wall between the viewer and a room is cut down, as in a doll's house.
                let wall = match walls {
                    Walls::Pines | Walls::Oaks if hides && beside(Terrain::Wall) => 1.15,
                    Walls::Pines | Walls::Oaks => 1.8,
                    _ if !beside(Terrain::Wall) => 0.8,
                    _ if hides => 0.38,
                    _ => 1.25,
                };
                // Its own height is often left at 0. Built walls rise from the highest floor beside them.
                let sides = Direction::STRAIGHT.map(|side| square.toward(side)).into_iter().filter(|&at| is_open(at));
                let floor = if walls == Walls::Masonry { highest_within(1) } else { sides.map(lift).reduce(f32::min) };
                let floor = floor.unwrap_or(0.0).max(ground.floor);
                Column { floor, wall, is_void: false }
            }
            _ => ground,
        }
    }

    pub fn angle(&self) -> Angle {
        self.angle
    }

    pub fn is_flat(&self) -> bool {
        self.angle == Angle::Flat
    }

    /// How high 5 ft is drawn.
    pub fn rise(&self) -> f32 {
        self.rise
    }

    /// The top-left and bottom-right corners of what there is to see.
    pub fn bounds(&self) -> [Point; 2] {
        self.bounds
    }

    /// Takes in the sky up to these points, or as much of it as is worth a smaller map.
    pub fn make_room_for(&mut self, heads: impl Iterator<Item = Point>) {
        const MOST_SKY: f32 = 2.2;
        let top = &mut self.bounds[0].y;
        *top = heads.map(|head| head.y).fold(*top, f32::min).max(*top - MOST_SKY);
    }

    /// The signs of x and y that lead down the picture.
    pub fn toward_the_viewer(&self) -> [i16; 2] {
        [Point::new(1.0, 0.0), Point::new(0.0, 1.0)].map(|axis| if self.lying(axis).y < 0.0 { -1 } else { 1 })
    }

    fn quarters(&self) -> u8 {
        if let Angle::Turned(quarters) = self.angle { quarters % 4 } else { 0 }
    }

    /// The way on the board that is `way` in the picture before it is tilted.
    pub fn unturned(&self, way: Point) -> Point {
        (0..self.quarters()).fold(way, |way, _| way.across() * -1.0)
    }

    /// A point at height 0, or a direction.
    pub fn lying(&self, point: Point) -> Point {
        let Point { x, y } = (0..self.quarters()).fold(point, |point, _| point.across());
        if self.is_flat() { point } else { Point::new((x - y) * HALF.x, (x + y) * HALF.y) }
    }

    /// The inverse of [`Projection::lying`].
    pub fn on_the_board(&self, drawn: Point) -> Point {
        let (across, down) = (drawn.x / HALF.x / 2.0, drawn.y / HALF.y / 2.0);
        if self.is_flat() { drawn } else { self.unturned(Point::new(down + across, down - across)) }
    }

    /// So many squares above height 0.
    pub fn at_height(&self, point: Point, squares: f32) -> Point {
        self.lying(point).offset(0.0, -squares * self.rise)
    }

    /// On the ground. Between squares it is on the higher.
    pub fn point(&self, point: Point) -> Point {
        let near = [(-0.01, -0.01), (0.01, -0.01), (-0.01, 0.01), (0.01, 0.01)];
        self.lying(point).offset(0.0, -self.floor(near.map(|(x, y)| point.offset(x, y).square())))
    }

    /// The highest, of those that are not walls if any are not.
    pub fn floor(&self, squares: impl IntoIterator<Item = Square>) -> f32 {
        let columns = squares.into_iter().filter_map(|square| self.column(square));
        let rank = |column: &Column| (column.wall == 0.0, !column.is_void, column.floor.to_bits());
        columns.max_by_key(rank).map_or(0.0, |column| column.floor)
    }

    /// The corners of a block of squares on its ground, clockwise, and `inset` within its edges.
    pub fn corners(&self, footprint: Footprint, inset: f32) -> [Point; 4] {
        let (lift, far) = (self.floor(footprint.squares()), f32::from(footprint.side) - inset);
        let corners = [(inset, inset), (far, inset), (far, far), (inset, far)];
        corners.map(|(x, y)| self.lying(Point::corner(footprint.at).offset(x, y)).offset(0.0, -lift))
    }

    pub fn column(&self, square: Square) -> Option<Column> {
        self.columns.get(self.region.index(square)?).copied()
    }

    fn middle(&self, square: Square) -> Point {
        self.lying(Point::corner(square).offset(0.5, 0.5))
    }

    /// Every so many column letters and row numbers, and where they go: below the two edges that face the viewer.
    pub fn coordinates(&self, every: usize) -> impl Iterator<Item = (Point, String)> {
        let (Region { corner, columns, rows }, [x, y]) = (self.region, self.toward_the_viewer());
        let beyond = |first: i16, count: i16, way: i16| {
            if way > 0 { f32::from(first + count) + 0.45 } else { f32::from(first) - 0.45 }
        };
        let (across, down) = (beyond(corner.x, columns, x), beyond(corner.y, rows, y));
        let letters = (corner.x..corner.x + columns)
            .step_by(every)
            .map(move |x| (f32::from(x) + 0.5, down, Square::column_name(x)));
        let numbers =
            (corner.y..corner.y + rows).step_by(every).map(move |y| (across, f32::from(y) + 0.5, (y + 1).to_string()));
        letters.chain(numbers).map(|(x, y, text)| (self.lying(Point::new(x, y)), text))
    }

    /// The squares whose middles lie between these corners at height 0, back to front.
    pub fn squares_in(&self, min: Point, max: Point) -> impl DoubleEndedIterator<Item = (Square, Column)> {
        let across = (min.x / HALF.x).ceil() as i32..=(max.x / HALF.x).floor() as i32;
        let rows = (min.y / HALF.y).ceil() as i32..=(max.y / HALF.y).floor() as i32;
        let places =
            rows.flat_map(move |row| across.clone().filter(move |x| (x + row) & 1 == 1).map(move |x| (x, row)));
        let squares = places.map(|(x, y)| self.on_the_board(Point::new(x as f32 * HALF.x, y as f32 * HALF.y)).square());
        squares.filter_map(|square| Some((square, self.column(square)?)))
    }

    /// Those of which any part may be drawn between these corners, back to front.
    pub fn squares_seen_in(&self, min: Point, max: Point) -> impl DoubleEndedIterator<Item = (Square, Column)> {
        self.squares_in(min.offset(-1.0, -DEPTHS - HALF.y), max.offset(1.0, self.highest))
    }

    /// The place on the ground that is drawn here. It looks through walls and trees, and a cliff counts as its top.
    pub fn pick(&self, drawn: Point) -> Option<Point> {
        if self.is_flat() {
            return self.region.contains(drawn.square()).then_some(drawn);
        }
        let mut over_the_void = None;
        for (square, column) in self.squares_in(drawn - HALF, drawn.offset(HALF.x, self.highest)).rev() {
            let (point, middle) = (self.on_the_board(drawn.offset(0.0, column.floor)), self.middle(square));
            let foot = middle.y + HALF.y * (1.0 - (drawn.x - middle.x).abs() / HALF.x);
            match (point.square() == square, column.is_void) {
                (true, false) => return Some(point),
                (true, true) => over_the_void = over_the_void.or(Some(point)),
                (false, false) if (middle.y - column.floor..foot).contains(&drawn.y) => {
                    return over_the_void.or(Some(Point::corner(square).offset(0.5, 0.5)));
                }
                _ => {}
            }
        }
        over_the_void
    }

    /// The upper edges of whatever stands in front of the left or the right half of a square and hides any of it. Each
    /// runs from left to right.
    pub fn skyline(&self, square: Square, is_left: bool) -> impl Iterator<Item = [Point; 2]> {
        let (middle, floor) = (self.middle(square), self.floor([square]));
        let left = if is_left { middle.x - HALF.x } else { middle.x };
        let in_front =
            self.squares_in(Point::new(left - 0.1, middle.y + 0.1), Point::new(left + 0.9, middle.y + self.highest));
        in_front.filter(|(_, column)| !column.is_void).filter_map(move |(other, column)| {
            let (foot, top) = (self.middle(other), column.floor + column.wall);
            let [peak, eaves] =
                if self.is_wooded && column.wall > 0.0 { [top, column.floor] } else { [top + HALF.y, top] };
            let edge = [left, left + HALF.x]
                .map(|x| Point::new(x, foot.y - if (x - foot.x).abs() < 0.1 { peak } else { eaves }));
            let near_edge = |x: f32| middle.y - floor + if (x - middle.x).abs() < 0.1 { HALF.y } else { 0.0 };
            edge.iter().any(|end| end.y < near_edge(end.x) - 0.01).then_some(edge)
        })
    }

    /// Whether the middle of any of its squares is out of sight.
    pub fn hides(&self, footprint: Footprint) -> bool {
        let floor = self.floor(footprint.squares());
        let is_hidden = |square: Square| {
            let mut skyline =
                self.skyline(square, true).map(|[_, end]| end).chain(self.skyline(square, false).map(|[end, _]| end));
            skyline.any(|end| end.y < self.middle(square).y - floor)
        };
        !self.is_flat() && footprint.squares().any(is_hidden)
    }
}

/// How many squares high the ground is under a footprint whose top-left corner is `at`, which may be between squares.
pub fn ground_under(map: &Map, at: Point, side: f32) -> f32 {
    blended(at, side, |footprint| {
        let firm = footprint.squares().filter(|&square| map.terrain(square) != Terrain::Chasm);
        firm.map(|square| map.level(square).squares()).max().unwrap_or(0) as f32
    })
}

/// The heights of the four footprints round one that lies between squares, by how near it is to each.
pub(super) fn blended(at: Point, side: f32, height: impl Fn(Footprint) -> f32) -> f32 {
    let (first, share) = (at.square(), at - Point::corner(at.square()));
    let level = |x, y| height(Footprint::new(first.offset(x, y), side as u8));
    let row = |y| level(0, y) * (1.0 - share.x) + level(1, y) * share.x;
    if share == Point::default() { level(0, 0) } else { row(0) * (1.0 - share.y) + row(1) * share.y }
}
