//! A creature's round token, and a glyph alone.

use tiny_skia::Pixmap;

use super::canvas::{Canvas, Paths, blank};
use super::palette::{self, BLACK, INK, PANEL, Palette, TEXT, WHITE};
use super::{Point, Shape, Stroke};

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

/// White on transparent, to be tinted. An unknown name draws a question mark.
pub fn glyph(name: &str, pixels: u32) -> Pixmap {
    let mut pixmap = blank(pixels, pixels);
    let shape = Shape::Glyph { at: MIDDLE, name: name.to_owned(), size: 1.0, colour: WHITE };
    Canvas::new(&mut pixmap, Point::default(), pixels as f32).shape(shape);
    pixmap
}
