//! What a creature is in, and the pictures of one that is in the air, the water or the earth.

use std::f32::consts::SQRT_2;

use tiny_skia::Pixmap;

use super::canvas::{Canvas, Paths, blank};
use super::palette::{BLACK, INK, WHITE};
use super::projection::HALF;
use super::{Colour, Point, Shape, Standee, Stroke};

const EARTH: Colour = Colour::hex(0x8a6440);
const WATER: Colour = Colour::hex(0x1f5a9c);
const FOAM: Colour = Colour::hex(0xdff3ff);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Medium {
    #[default]
    Ground,
    Air,
    /// Swimming, with its head out.
    Water,
    Underwater,
    Earth,
}

impl Medium {
    /// How much of a figure's height is below the surface.
    pub(super) fn sunk(self) -> f32 {
        match self {
            Medium::Water => 0.42,
            Medium::Underwater => 0.62,
            _ => 0.0,
        }
    }
}

/// A swimmer fades out below the waterline, which is where its foot now is. One that has gone under is a dim shape.
pub(super) fn afloat(Standee { mut picture, foot }: Standee, medium: Medium, height: f32) -> (Pixmap, Point) {
    let line = foot.y - height.min(foot.y) * medium.sunk();
    let (width, is_under) = (picture.width() as usize, medium == Medium::Underwater);
    for (y, row) in picture.data_mut().chunks_mut(4 * width).enumerate() {
        let depth = (y as f32 - line) / (0.35 * height);
        let (tint, left) = match depth {
            _ if is_under => (0.55, (0.8 - 0.5 * depth).clamp(0.0, 0.8)),
            ..0.0 => continue,
            _ => (0.6, (0.5 - 0.5 * depth).max(0.0)),
        };
        for pixel in row.chunks_exact_mut(4) {
            let alpha = f32::from(pixel[3]);
            for (value, water) in pixel.iter_mut().zip([WATER.r, WATER.g, WATER.b, 255]) {
                let tinted = f32::from(*value) * (1.0 - tint) + f32::from(water) * alpha / 255.0 * tint;
                *value = (tinted * left) as u8;
            }
        }
    }
    (picture, Point::new(foot.x, line))
}

/// The ripples round a swimmer, and bubbles over one that has gone under.
pub(super) fn wake(foot: Point, side: f32, is_flat: bool, medium: Medium) -> Vec<Shape> {
    let squash = if is_flat { Point::new(1.0, 1.0) } else { HALF * SQRT_2 };
    let mut shapes = Vec::new();
    let arc = |(radius, from, to): (f32, f32, f32)| -> Vec<Point> {
        let ways =
            (0..=12_u8).map(|step| Point::heading(from + (to - from) * f32::from(step) / 12.0) * (radius * side));
        ways.map(|way| foot.offset(way.x * squash.x, way.y * squash.y)).collect()
    };
    let mut ripples = vec![arc((0.24, -0.05, 0.55)), arc((0.34, 0.08, 0.42))];
    if is_flat {
        // The water comes half-way up a token.
        shapes.push(Shape::Polygon {
            points: arc((0.45, 0.0, 0.5)),
            fill: WATER.with_alpha(135),
            stroke: Stroke::NONE,
        });
        let wave = |along: f32| foot + Point::new(along - 0.5, 0.035 * Point::heading(along * 3.0).y) * side;
        ripples = vec![(0..=24_u8).map(|step| wave(f32::from(step) / 24.0)).collect()];
    }
    let stroke = Stroke::new(0.04, FOAM.with_alpha(210));
    shapes.extend(ripples.into_iter().map(|points| Shape::Line { points, stroke, dash: None }));
    let bubbles = [(0.12, 0.3, 0.045), (0.24, 0.44, 0.065), (0.1, 0.6, 0.085)];
    for (x, up, radius) in bubbles.into_iter().filter(|_| medium == Medium::Underwater) {
        let centre = foot + Point::new(x, -up * if is_flat { 0.6 } else { 1.0 }) * side.sqrt();
        shapes.push(Shape::Circle { centre, radius, fill: WHITE.with_alpha(70), stroke: Stroke::new(0.025, FOAM) });
    }
    shapes
}

/// Of a flier, seen from above.
pub(super) fn shadow(side: f32, ring: Colour, scale: f32) -> Pixmap {
    let mut picture = blank((side * scale) as u32, (side * scale) as u32);
    let mut disc = Paths::default();
    disc.circle(Point::new(0.5, 0.5), 0.36);
    Canvas::new(&mut picture, Point::default(), side * scale).figure(
        &disc,
        BLACK.with_alpha(105),
        Stroke::new(0.04 / side, ring),
    );
    picture
}

/// The earth that a burrower throws up, with a pennant in the colour of its side.
pub(super) fn mound(side: f32, colour: Colour, scale: f32) -> Pixmap {
    let pixels = (side * scale).ceil();
    let mut picture = blank(pixels as u32, pixels as u32);
    let mut canvas = Canvas::new(&mut picture, Point::new(pixels, pixels) * 0.5, pixels);
    let edge = Stroke::new(0.025 / side.sqrt(), INK);
    let heap = |width: f32, height: f32, left: f32| -> Vec<Point> {
        let rim = |step: u8| {
            let Point { x, y } = Point::heading(f32::from(step) / 18.0);
            let lump = 1.0 + 0.07 * f32::from(step % 2);
            Point::new(x * width * lump - left, y * lump * if y < 0.0 { height } else { 0.4 * width } + 0.03)
        };
        (0..18).map(rim).collect()
    };
    let [top, tip] = [Point::new(0.02, -0.47), Point::new(0.24, -0.4)];
    canvas.stroke(Paths::default().line(&[top, Point::default()]), edge);
    canvas.figure(Paths::default().polygon(&[top, tip, top.offset(0.0, 0.15)]), colour, edge);
    canvas.figure(Paths::default().polygon(&heap(0.38, 0.27, 0.0)), EARTH.lit(0.78), edge);
    canvas.fill(Paths::default().polygon(&heap(0.25, 0.23, 0.05)), EARTH.lit(1.12));
    let clods =
        [(-0.42, 0.12, 0.04), (0.4, 0.15, 0.045), (0.16, 0.21, 0.035), (-0.1, -0.08, 0.035), (0.13, 0.02, 0.04)];
    for (x, y, radius) in clods {
        canvas.figure(Paths::default().circle(Point::new(x, y), radius), EARTH, Stroke::new(0.012, INK));
    }
    picture
}
