//! Washes, stripes and borders that lie on the ground, cut off where anything stands in front of them.

use rustc_hash::FxHashSet;

use super::palette::INK;
use super::{Colour, Point, Projection, Shape, Stroke};
use crate::grid::{Direction, Square};

const BORDER: f32 = 0.055;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AreaStyle {
    /// A wash.
    Fill,
    /// A wash with a border.
    Outlined,
    /// A border with hardly any wash, for an area that may cover the map.
    Rimmed,
    /// A faint wash with stripes and a border.
    Hatched,
    /// As opaque as its colour, with a border.
    Solid,
    /// Only a small mark on each square.
    Pips,
    HollowPips,
}

/// The sides of squares that part an area from what is outside it, holes included, by quarter turns from the north.
pub fn outline(squares: &[Square]) -> Vec<(Square, usize)> {
    let inside: FxHashSet<Square> = squares.iter().copied().collect();
    let sides = squares.iter().flat_map(|&square| (0..4).map(move |side| (square, side)));
    sides.filter(|&(square, side)| !inside.contains(&square.toward(Direction::STRAIGHT[side]))).collect()
}

/// Nothing but convex polygons.
pub(super) fn area(squares: &[Square], colour: Colour, style: AreaStyle, projection: &Projection) -> Vec<Shape> {
    let mut squares = squares.to_vec();
    squares.sort_by_key(|square| (square.y, square.x));
    squares.dedup();
    let mut shapes = Vec::new();
    if let AreaStyle::Pips | AreaStyle::HollowPips = style {
        let is_hollow = style == AreaStyle::HollowPips;
        squares.iter().for_each(|&square| pip(&Patch::new(square, projection), colour, is_hollow, &mut shapes));
        return shapes;
    }
    let part = |share: u8| colour.with_alpha(colour.a / share);
    let wash = match style {
        AreaStyle::Solid => 1,
        AreaStyle::Rimmed => 32,
        AreaStyle::Hatched => 9,
        _ => 7,
    };
    for run in squares.chunk_by(|a, b| projection.is_flat() && a.offset(1, 0) == *b) {
        let (patch, length) = (Patch::new(run[0], projection), run.len() as f32);
        let whole = block([0.0, 0.0, length, 1.0]);
        patch.lay(&whole, part(wash), None, &mut shapes);
        for stripe in (0..2 * (run.len() + 1)).filter(|_| style == AreaStyle::Hatched) {
            let [near, far] =
                [0.21, 0.29].map(|by| stripe as f32 / 2.0 + by).map(|x| [Point::new(x, 0.0), Point::new(x - 1.0, 1.0)]);
            patch.lay(&cut(&cut(&whole, near), [far[1], far[0]]), part(2), None, &mut shapes);
        }
    }
    for (square, side) in if style == AreaStyle::Fill { Vec::new() } else { outline(&squares) } {
        const FAR: f32 = 1.0 - BORDER;
        let edges = [[0.0, 0.0, 1.0, BORDER], [FAR, 0.0, 1.0, 1.0], [0.0, FAR, 1.0, 1.0], [0.0, 0.0, BORDER, 1.0]];
        Patch::new(square, projection).lay(&block(edges[side]), colour, Some(part(4)), &mut shapes);
    }
    shapes
}

/// It has a dark edge or middle, so as to show on any ground.
fn pip(patch: &Patch, colour: Colour, is_hollow: bool, shapes: &mut Vec<Shape>) {
    let dark = INK.with_alpha(170);
    let layers = if is_hollow { [(0.085, colour), (0.05, dark)] } else { [(0.11, dark), (0.085, colour)] };
    for (half, fill) in layers {
        patch.lay(&block([0.5 - half, 0.5 - half, 0.5 + half, 0.5 + half]), fill, None, shapes);
    }
}

fn block([left, top, right, bottom]: [f32; 4]) -> [Point; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
}

/// One square's ground.
struct Patch<'a> {
    projection: &'a Projection,
    /// Where its top-left corner is drawn.
    origin: Point,
    /// Of its left half and its right.
    skylines: [Vec<[Point; 2]>; 2],
}

impl<'a> Patch<'a> {
    fn new(square: Square, projection: &'a Projection) -> Self {
        let origin = projection.lying(Point::corner(square)).offset(0.0, -projection.floor([square]));
        let skyline =
            |is_left| if projection.is_flat() { Vec::new() } else { projection.skyline(square, is_left).collect() };
        Patch { projection, origin, skylines: [true, false].map(skyline) }
    }

    /// `hidden` is the colour in which it shows through what stands in front.
    fn lay(&self, corners: &[Point], fill: Colour, hidden: Option<Colour>, shapes: &mut Vec<Shape>) {
        let points: Vec<Point> = corners.iter().map(|&corner| self.origin + self.projection.lying(corner)).collect();
        let polygon = |points: Vec<Point>, fill| {
            (points.len() > 2).then_some(Shape::Polygon { points, fill, stroke: Stroke::NONE })
        };
        if self.skylines.iter().all(Vec::is_empty) {
            return shapes.extend(polygon(points, fill));
        }
        let middle = self.origin + self.projection.lying(Point::new(0.5, 0.5));
        for (skyline, way) in self.skylines.iter().zip([-1.0, 1.0]) {
            let half = cut(&points, [middle, middle.offset(0.0, way)]);
            shapes.extend(polygon(skyline.iter().fold(half, |seen, &edge| cut(&seen, edge)), fill));
        }
        shapes.extend(hidden.and_then(|fill| polygon(points, fill)));
    }
}

/// What lies to the left of a line, for someone who walks along it.
fn cut(polygon: &[Point], [from, to]: [Point; 2]) -> Vec<Point> {
    let beyond = |point: Point| (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    let mut kept = Vec::new();
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        kept.extend((beyond(a) <= 0.0).then_some(a));
        kept.extend((beyond(a) * beyond(b) < 0.0).then(|| a + (b - a) * (beyond(a) / (beyond(a) - beyond(b)))));
    }
    kept
}
