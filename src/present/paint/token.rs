//! A creature's token, the bars and badges that go with it, and a glyph alone.

use tiny_skia::Pixmap;

use super::canvas::{Canvas, Paths, blank};
use super::marks::badge;
use super::palette::{self, BLACK, INK, PANEL, Palette, TEXT, WELL, WHITE};
use super::{Colour, Point, Shape, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
/// Of the ring, as a share of the footprint's side.
const RADIUS: f32 = 0.42;

/// All that a token's picture depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TokenLook {
    pub glyph: String,
    pub side: usize,
}

/// A picture that covers the whole footprint, shadow included.
pub fn token(look: &TokenLook, palette: Palette, pixels: u32) -> Pixmap {
    let mut pixmap = blank(pixels, pixels);
    let mut canvas = Canvas::new(&mut pixmap, Point::default(), pixels as f32);
    for blur in 0..6 {
        let radius = RADIUS - 0.02 + 0.013 * blur as f32;
        canvas.fill(Paths::default().circle(MIDDLE.offset(0.015, 0.03), radius), BLACK.with_alpha(26));
    }
    canvas.figure(&rim(look.side), palette.shown(palette::side(look.side)), Stroke::new(0.014, INK.with_alpha(190)));
    canvas.fill(Paths::default().circle(MIDDLE, RADIUS - 0.062), PANEL);
    canvas.stroke(&notches(look.side), Stroke::new(0.04, PANEL));
    canvas.shape(Shape::Glyph { at: MIDDLE, name: look.glyph.clone(), size: 0.48, colour: TEXT });
    pixmap
}

/// Sides differ in outline as well as colour: round, toothed, six-sided, square, and then notched.
fn rim(side: usize) -> Paths {
    let corners = |count: usize, radii: [f32; 2]| -> Vec<Point> {
        (0..count).map(|i| MIDDLE + Point::heading(i as f32 / count as f32 - 0.25) * radii[i % 2]).collect()
    };
    let mut rim = Paths::default();
    match side {
        1 => rim.polygon(&corners(32, [RADIUS + 0.04, RADIUS - 0.018])),
        2 => rim.polygon(&corners(6, [RADIUS + 0.05; 2])),
        3 => rim.rect(MIDDLE.offset(-0.405, -0.405), MIDDLE.offset(0.405, 0.405), 0.2),
        _ => rim.circle(MIDDLE, RADIUS),
    };
    rim
}

fn notches(side: usize) -> Paths {
    let count = if side < 4 { 0 } else { (side - 1).min(24) };
    let mut notches = Paths::default();
    for notch in 0..count {
        let outward = Point::heading(notch as f32 / count as f32 - 0.25);
        notches.line(&[MIDDLE + outward * (RADIUS - 0.07), MIDDLE + outward * (RADIUS - 0.01)]);
    }
    notches
}

/// What is drawn over a token and changes during a fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trimmings {
    /// The top-left corner of the footprint, which lies between squares while the token slides.
    pub at: Point,
    /// The side of the footprint, in squares.
    pub side: f32,
    /// A bar for each, top first: how full it is, from 0 to 1, and its colour.
    pub pools: Vec<(f32, Colour)>,
    /// Glyphs round the rim, from the top right.
    pub badges: Vec<(String, Colour)>,
    /// Whether it is this creature's turn.
    pub active: bool,
}

impl Trimmings {
    pub fn centre(&self) -> Point {
        self.at + MIDDLE * self.side
    }

    pub fn shapes(&self) -> Vec<Shape> {
        const BAR: f32 = 0.075;
        const GAP: f32 = 0.018;
        let centre = self.centre();
        let mut shapes = Vec::new();
        if self.active {
            let radius = self.side * (RADIUS + 0.04) + 0.03;
            shapes.push(Shape::ring(centre, radius, Stroke::new(0.085, INK.with_alpha(90))));
            shapes.push(Shape::ring(centre, radius, Stroke::new(0.05, WHITE)));
        }
        let width = self.side * 0.66;
        let top = self.at.y + self.side - self.pools.len() as f32 * (BAR + GAP);
        for (row, &(fraction, colour)) in self.pools.iter().enumerate() {
            let min = Point::new(centre.x - width / 2.0, top + row as f32 * (BAR + GAP));
            shapes.push(Shape::block(min.offset(-GAP, -GAP), min.offset(width + GAP, BAR + GAP), BAR * 0.7, WELL));
            if fraction > 0.0 {
                // The last point still shows as a dot.
                let filled = (width * fraction.min(1.0)).max(BAR);
                shapes.push(Shape::block(min, min.offset(filled, BAR), BAR / 2.0, colour));
            }
        }
        let radius = 0.13 + 0.03 * self.side;
        let orbit = self.side * RADIUS + 0.02;
        for (place, (glyph, colour)) in self.badges.iter().enumerate() {
            let turns = place as f32 * 2.0 * radius / orbit / std::f32::consts::TAU;
            shapes.extend(badge(centre + Point::heading(-0.125 - turns) * orbit, radius, glyph, *colour));
        }
        shapes
    }
}

/// White on transparent, to be tinted. An unknown name draws a question mark.
pub fn glyph(name: &str, pixels: u32) -> Pixmap {
    let mut pixmap = blank(pixels, pixels);
    let shape = Shape::Glyph { at: MIDDLE, name: name.to_owned(), size: 1.0, colour: WHITE };
    Canvas::new(&mut pixmap, Point::default(), pixels as f32).shape(shape);
    pixmap
}
