//! Overlays as data: areas, landing tiles, arrows and labels, in board units.

use std::f32::consts::SQRT_2;

use super::altitude::{height_label, stalk};
use super::areas::{AreaStyle, area};
use super::effects::Effect;
use super::palette::{INK, PANEL, WHITE};
use super::projection::{HALF, Projection};
use super::{Align, Colour, Font, Point, Shape, Stroke};
use crate::grid::{Footprint, Square};

pub(super) const LABEL_SIZE: f32 = 0.26;
const BOW_STEPS: usize = 20;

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
    /// An arrow through places. Off the ground it has its track beneath it, and the altitude at its end.
    Way {
        places: Vec<Footprint>,
        colour: Colour,
        dashed: bool,
    },
    /// A dashed arrow from one body to another, clear of their middles.
    Pointing {
        ends: [Footprint; 2],
        colour: Colour,
    },
    /// A blow that one creature could strike at another: a dashed bow through the air, with a label at its height.
    Arc {
        from: Footprint,
        to: Footprint,
        colour: Colour,
        label: String,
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
    Effect(Effect),
}

impl Mark {
    pub fn is_under_tokens(&self) -> bool {
        matches!(self, Mark::Area { .. })
    }

    /// As they are drawn, back to front.
    pub fn shapes(&self, projection: &Projection) -> Vec<Shape> {
        match self {
            Mark::Area { squares, colour, style } => area(squares, *colour, *style, projection),
            Mark::Tile { footprint, colour, label } => tile(*footprint, *colour, label, projection),
            Mark::Arrow { points, colour, dashed } => {
                arrow(points.iter().map(|&point| projection.point(point)).collect(), *colour, *dashed)
            }
            Mark::Way { places, colour, dashed } => way(places, *colour, *dashed, projection),
            Mark::Pointing { ends, colour } => {
                let [from, to] = ends.map(|body| projection.feet(body));
                let clear = (to - from) * (0.4 / (to - from).length()).min(0.2);
                arrow(vec![from + clear, to - clear], *colour, true)
            }
            Mark::Arc { from, to, colour, .. } => arrow(bow(*from, *to, projection), *colour, true),
            Mark::Label { .. } => self.plate(projection).unwrap_or_default(),
            Mark::Badge { at, glyph, colour } => badge(projection.point(*at), 0.2, glyph, *colour).to_vec(),
            Mark::Ring { footprint, colour } => ring(*footprint, *colour, projection),
            Mark::Effect(effect) => effect.shapes(projection),
        }
    }

    fn plate(&self, projection: &Projection) -> Option<Vec<Shape>> {
        let (at, text, colour) = match self {
            Mark::Label { at, text, colour } => (projection.point(*at), text, colour),
            Mark::Arc { from, to, colour, label } => {
                // Where it would cover the creature at either end, it goes over its head.
                let clear = |at: Point, body: &Footprint| {
                    let (foot, side) = (projection.feet(*body), f32::from(body.side));
                    let head = foot.y - if projection.is_flat() { 0.25 + side / 2.0 } else { 0.75 + side * 0.9 };
                    if (at.x - foot.x).abs() < 0.8 + side * 0.3 && at.y < foot.y {
                        at.min(Point::new(at.x, head))
                    } else {
                        at
                    }
                };
                ([from, to].into_iter().fold(bow(*from, *to, projection)[BOW_STEPS / 2], clear), label, colour)
            }
            _ => return None,
        };
        Some(label(at, text, LABEL_SIZE, *colour))
    }
}

/// From one's head to the other's middle, and high enough between them that its label covers neither.
fn bow(from: Footprint, to: Footprint, projection: &Projection) -> Vec<Point> {
    let above = |body: Footprint, height: f32| {
        projection.feet(body).offset(0.0, -f32::from(body.side) * height * if projection.is_flat() { 0.3 } else { 1.0 })
    };
    let (start, way) = (above(from, 0.9), above(to, 0.45) - above(from, 0.9));
    let length = way.length().max(0.1);
    // One that goes straight up the picture bends to the side.
    let bend = Point::new(way.y * way.x.signum() * 0.2, -0.95 - (way.x.abs() * 0.1).min(1.0));
    let gap = (0.3 / length).min(0.12);
    let along = |step: usize| gap + (1.0 - 2.0 * gap) * step as f32 / BOW_STEPS as f32;
    (0..=BOW_STEPS).map(along).map(|share| start + way * share + bend * (4.0 * share * (1.0 - share))).collect()
}

/// The shapes of the marks that are not areas. Words come last, and plates move up until they are clear of each other.
pub fn over_the_pieces(marks: &[Mark], projection: &Projection) -> Vec<Shape> {
    /// A plate keeps clear of no more than this many of those before it, so that a map full of notes stays quick.
    const NEIGHBOURS: usize = 40;
    let (mut shapes, mut words, mut taken) = (Vec::new(), Vec::new(), Vec::<[Point; 2]>::new());
    let others = marks.iter().filter(|mark| !mark.is_under_tokens() && !matches!(mark, Mark::Label { .. }));
    for shape in others.flat_map(|mark| mark.shapes(projection)) {
        if let Shape::Text { at, text, size, font, .. } = &shape {
            let half = Point::new(font.width(text, *size), *size) * 0.5;
            taken.push([*at - half, *at + half]);
            words.push(shape);
        } else {
            shapes.push(shape);
        }
    }
    for label in marks.iter().filter_map(|mark| mark.plate(projection)) {
        let Shape::Rect { min, max, .. } = label[0] else { continue };
        let (near, mut up) = (&taken[taken.len().saturating_sub(NEIGHBOURS)..], 0.0);
        while let Some([top, _]) =
            near.iter().find(|[a, b]| a.x < max.x && min.x < b.x && a.y < max.y - up && min.y - up < b.y)
        {
            up = max.y - top.y + 0.02;
        }
        taken.push([min, max].map(|corner| corner.offset(0.0, -up)));
        words.extend(label.into_iter().map(|shape| shape.moved(Point::new(0.0, -up))));
    }
    shapes.extend(words);
    shapes
}

fn tile(footprint: Footprint, colour: Colour, label: &str, projection: &Projection) -> Vec<Shape> {
    let (side, lettering) = (f32::from(footprint.side), colour.lettering());
    let corners = projection.corners(footprint, 0.07);
    let (fill, stroke) = (colour.with_alpha(colour.a.min(215)), Stroke::new(0.035, colour.mix(lettering, 0.45)));
    let size = 0.28_f32.min((side - 0.2) / Font::Bold.width(label, 1.0).max(1.0));
    // From above it is high in the tile, clear of an arrow through its middle.
    let at =
        (corners[0] + corners[2]) * 0.5 - Point::new(0.0, if projection.is_flat() { side / 2.0 - 0.26 } else { 0.0 });
    vec![
        Shape::Polygon { points: corners.to_vec(), fill, stroke },
        Shape::text(at, label, size, lettering, Font::Bold, Align::Centre),
    ]
}

/// From an angle it is open at the back, where it would cross the figure.
fn ring(footprint: Footprint, colour: Colour, projection: &Projection) -> Vec<Shape> {
    let radius = f32::from(footprint.side) * 0.5;
    let (centre, strokes) = (projection.feet(footprint), [(0.1, INK.with_alpha(colour.a / 2)), (0.06, colour)]);
    let on_the_rim = |step: u8| {
        let Point { x, y } = Point::heading(f32::from(step) / 32.0 - 0.25) * (radius * SQRT_2);
        centre.offset(x * HALF.x, y * HALF.y)
    };
    let shape = |(width, colour)| match Stroke::new(width, colour) {
        stroke if projection.is_flat() => Shape::ring(centre, radius, stroke),
        stroke => Shape::Line { points: (3..=29).map(on_the_rim).collect(), stroke, dash: None },
    };
    strokes.map(shape).to_vec()
}

fn way(places: &[Footprint], colour: Colour, dashed: bool, projection: &Projection) -> Vec<Shape> {
    let mut shapes = Vec::new();
    if places.iter().any(|place| place.height.is_some()) {
        let points = places.iter().map(|place| projection.feet(place.grounded())).collect();
        shapes.push(Shape::Line { points, stroke: Stroke::new(0.06, INK.with_alpha(110)), dash: Some(0.1) });
    }
    let mut points: Vec<Point> = places.iter().map(|&place| projection.feet(place)).collect();
    if places.windows(3).any(|three| three[0] == three[2]) {
        // It keeps to the right, so that the way out and the way back both show.
        let lane = |pair: &[Point]| {
            let way = pair[1] - pair[0];
            let aside = way.across() * (0.13 / way.length().max(0.01));
            [pair[0] + way * 0.15 + aside, pair[1] - way * 0.15 + aside]
        };
        points = points.windows(2).flat_map(lane).collect();
    }
    shapes.extend(arrow(points, colour, dashed));
    if let Some((&end, altitude)) = places.last().and_then(|end| Some((end, projection.altitude(*end)?))) {
        let (feet, side) = (projection.feet(end), f32::from(end.side));
        shapes.extend(stalk(projection.feet(end.grounded()), feet, 0.0, colour));
        shapes.extend(height_label(feet.offset(0.55 * side + 0.45, 0.0), altitude));
    }
    shapes
}

pub(super) fn arrow(mut points: Vec<Point>, colour: Colour, dashed: bool) -> Vec<Shape> {
    const HEAD: f32 = 0.26;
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

/// The plate, and then each line of the text.
pub(super) fn label(at: Point, text: &str, size: f32, colour: Colour) -> Vec<Shape> {
    let (widest, leading) = (text.lines().map(|line| Font::Bold.width(line, size)).fold(0.0, f32::max), size * 1.4);
    let half = Point::new(widest / 2.0 + size * 0.4, leading * text.lines().count() as f32 / 2.0);
    let lettering = if colour.lettering() == WHITE { colour.mix(WHITE, 0.4) } else { colour };
    let lines = text.lines().enumerate().map(|(row, line)| {
        let at = at.offset(0.0, (row as f32 + 0.5) * leading - half.y);
        Shape::text(at, line, size, lettering, Font::Bold, Align::Centre)
    });
    [Shape::block(at - half, at + half, size * 0.4, PANEL.with_alpha(colour.a.min(230)))]
        .into_iter()
        .chain(lines)
        .collect()
}

pub(super) fn badge(centre: Point, radius: f32, glyph: &str, colour: Colour) -> [Shape; 2] {
    [
        Shape::Circle { centre, radius, fill: colour, stroke: Stroke::new(0.022, INK) },
        Shape::Glyph { at: centre, name: glyph.to_owned(), size: radius * 1.45, colour: colour.lettering() },
    ]
}
