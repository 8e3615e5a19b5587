//! Overlays as data: areas, landing tiles, arrows and labels, in board units.

use rustc_hash::FxHashSet;

use super::palette::{INK, PANEL, WHITE};
use super::{Align, Colour, Font, Point, Shape, Stroke};
use crate::grid::{Direction, Footprint, Square};

pub(super) const LABEL_SIZE: f32 = 0.26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AreaStyle {
    /// A wash.
    Fill,
    /// A wash with a border.
    Outlined,
    /// A faint wash with stripes and a border.
    Hatched,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Lies under the tokens, and every other mark over them. The style sets how much of an opaque colour shows.
    Area {
        squares: Vec<Square>,
        colour: Colour,
        style: AreaStyle,
    },
    /// Where a creature may land, with the chance of it.
    Tile {
        footprint: Footprint,
        colour: Colour,
        label: String,
    },
    Arrow {
        points: Vec<Point>,
        colour: Colour,
        dashed: bool,
    },
    /// Text on a dark plate.
    Label {
        at: Point,
        text: String,
        colour: Colour,
    },
    Badge {
        at: Point,
        glyph: String,
        colour: Colour,
    },
    Ring {
        footprint: Footprint,
        colour: Colour,
    },
}

impl Mark {
    pub fn is_under_tokens(&self) -> bool {
        matches!(self, Mark::Area { .. })
    }

    /// Back to front.
    pub fn shapes(&self) -> Vec<Shape> {
        match self {
            Mark::Area { squares, colour, style } => area(squares, *colour, *style),
            Mark::Tile { footprint, colour, label } => tile(*footprint, *colour, label),
            Mark::Arrow { points, colour, dashed } => arrow(points, *colour, *dashed),
            Mark::Label { at, text, colour } => label(*at, text, LABEL_SIZE, *colour).to_vec(),
            Mark::Badge { at, glyph, colour } => badge(*at, 0.2, glyph, *colour).to_vec(),
            Mark::Ring { footprint, colour } => {
                let ring = |stroke| Shape::ring(Point::centre(*footprint), f32::from(footprint.side) * 0.5, stroke);
                vec![ring(Stroke::new(0.1, INK.with_alpha(colour.a / 2))), ring(Stroke::new(0.06, *colour))]
            }
        }
    }
}

/// The sides of squares that part an area from what is outside it, holes included.
pub fn outline(squares: &[Square]) -> Vec<[Point; 2]> {
    const CORNERS: [(i16, i16); 5] = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    let inside: FxHashSet<Square> = squares.iter().copied().collect();
    let mut border = Vec::new();
    for &square in squares {
        for (side, ends) in Direction::STRAIGHT.into_iter().zip(CORNERS.windows(2)) {
            if !inside.contains(&square.toward(side)) {
                border.push([ends[0], ends[1]].map(|(dx, dy)| Point::corner(square.offset(dx, dy))));
            }
        }
    }
    border
}

fn area(squares: &[Square], colour: Colour, style: AreaStyle) -> Vec<Shape> {
    const BORDER: f32 = 0.05;
    let mut squares = squares.to_vec();
    squares.sort_by_key(|square| (square.y, square.x));
    squares.dedup();
    let wash = colour.with_alpha(colour.a / if style == AreaStyle::Hatched { 8 } else { 5 });
    let mut shapes = Vec::new();
    for run in squares.chunk_by(|a, b| a.offset(1, 0) == *b) {
        let min = Point::corner(run[0]);
        let length = run.len() as f32;
        shapes.push(Shape::block(min, min.offset(length, 1.0), 0.0, wash));
        if style == AreaStyle::Hatched {
            // Each stripe runs south-west from the top of the row, cut off at the ends of the run.
            for stripe in 0..4 * (run.len() + 1) {
                let start = (stripe as f32 + 0.5) / 4.0;
                let [from, to] = [(start - length).max(0.0), start.min(1.0)].map(|down| min.offset(start - down, down));
                shapes.push(Shape::line(from, to, Stroke::new(0.035, colour.with_alpha(colour.a / 2))));
            }
        }
    }
    if style != AreaStyle::Fill {
        shapes.extend(outline(&squares).into_iter().map(|[a, b]| {
            let min = Point::new(a.x.min(b.x), a.y.min(b.y)).offset(-BORDER / 2.0, -BORDER / 2.0);
            let max = Point::new(a.x.max(b.x), a.y.max(b.y)).offset(BORDER / 2.0, BORDER / 2.0);
            Shape::block(min, max, 0.0, colour)
        }));
    }
    shapes
}

fn tile(footprint: Footprint, colour: Colour, label: &str) -> Vec<Shape> {
    let side = f32::from(footprint.side);
    let corner = Point::corner(footprint.at);
    let lettering = colour.lettering();
    let stroke = Stroke::new(0.035, colour.mix(lettering, 0.45));
    let fill = colour.with_alpha(colour.a.min(215));
    let size = 0.28_f32.min((side - 0.2) / Font::Bold.width(label, 1.0).max(1.0));
    vec![
        Shape::Rect {
            min: corner.offset(0.06, 0.06),
            max: corner.offset(side - 0.06, side - 0.06),
            radius: 0.11,
            fill,
            stroke,
        },
        // High in the tile, clear of an arrow through its middle.
        Shape::text(corner.offset(side / 2.0, 0.26), label, size, lettering, Font::Bold, Align::Centre),
    ]
}

fn arrow(points: &[Point], colour: Colour, dashed: bool) -> Vec<Shape> {
    const HEAD: f32 = 0.26;
    let mut points = points.to_vec();
    points.dedup();
    let [.., before, tip] = points[..] else { return Vec::new() };
    let length = (tip - before).length();
    let forward = (tip - before) * (1.0 / length);
    let (base, wing) = (tip - forward * HEAD, forward.across() * (HEAD / 2.0));
    points.pop();
    points.push(tip - forward * length.min(HEAD - 0.03));
    let edge = INK.with_alpha(colour.a / 4 * 3);
    let dash = dashed.then_some(0.14);
    vec![
        Shape::Line { points: points.clone(), stroke: Stroke::new(0.105, edge), dash },
        Shape::Polygon { points: vec![tip, base + wing, base - wing], fill: colour, stroke: Stroke::new(0.025, edge) },
        Shape::Line { points, stroke: Stroke::new(0.06, colour), dash },
    ]
}

pub(super) fn label(at: Point, text: &str, size: f32, colour: Colour) -> [Shape; 2] {
    let half = Point::new(Font::Bold.width(text, size) / 2.0 + size * 0.4, size * 0.7);
    let lettering = if colour.lettering() == WHITE { colour.mix(WHITE, 0.4) } else { colour };
    [
        Shape::block(at - half, at + half, size * 0.4, PANEL.with_alpha(colour.a.min(230))),
        Shape::text(at, text, size, lettering, Font::Bold, Align::Centre),
    ]
}

pub(super) fn badge(centre: Point, radius: f32, glyph: &str, colour: Colour) -> [Shape; 2] {
    [
        Shape::Circle { centre, radius, fill: colour, stroke: Stroke::new(0.022, INK) },
        Shape::Glyph { at: centre, name: glyph.to_owned(), size: radius * 1.45, colour: colour.lettering() },
    ]
}
