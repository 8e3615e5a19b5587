//! A creature's round token, and a glyph alone.

use tiny_skia::{BlendMode, Pixmap, Transform};

use super::canvas::{Canvas, Paths, blank, draw_scaled};
use super::figure::{TokenLook, portrait};
use super::palette::{self, BLACK, INK, PANEL, Palette, WHITE};
use super::{Align, Colour, Font, Point, Shape, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
/// Of the ring, as a share of the footprint's side.
const RADIUS: f32 = 0.42;
/// Of the disc within the ring.
const FACE: f32 = RADIUS - 0.058;

/// A picture that covers the whole footprint, shadow included.
pub fn token(look: &TokenLook, palette: Palette, pixels: u32) -> Pixmap {
    let mut pixmap = blank(pixels, pixels);
    let mut canvas = Canvas::new(&mut pixmap, Point::default(), pixels as f32);
    for blur in 0..6 {
        let radius = RADIUS - 0.02 + 0.013 * blur as f32;
        canvas.fill(Paths::default().circle(MIDDLE.offset(0.015, 0.03), radius), BLACK.with_alpha(26));
    }
    let colour = palette.shown(palette::side(look.side));
    canvas.figure(&rim(look.side), colour, Stroke::new(0.014, INK.with_alpha(190)));
    canvas.picture(&face(look, colour, pixels), Point::default(), Point::default(), Transform::identity(), 1.0);
    canvas.stroke(Paths::default().circle(MIDDLE, FACE), Stroke::new(0.026, INK));
    canvas.stroke(&notches(look.side), Stroke::new(0.04, PANEL));
    if let Some(number) = look.number {
        // Clear of the bars below and the badges above.
        let (at, text) = (Point::new(0.185, 0.64), number.to_string());
        let size = [0.29, 0.22, 0.15][text.len().min(3) - 1];
        canvas.figure(Paths::default().circle(at, 0.16), WHITE, Stroke::new(0.025, INK));
        canvas.shape(Shape::Text { at, text, size, colour: INK, font: Font::Bold, align: Align::Centre });
    }
    pixmap
}

/// The figure on a disc, in a picture as large as the whole token.
fn face(look: &TokenLook, side: Colour, pixels: u32) -> Pixmap {
    let mut face = blank(pixels, pixels);
    let ground = Colour::hex(0xcfcdc8).mix(side, 0.12);
    Canvas::new(&mut face, Point::default(), pixels as f32).fill(Paths::default().circle(MIDDLE, FACE), ground);
    let margin = (pixels as f32 * (0.5 - FACE)) as u32;
    let (figure, corner) = (portrait(look, pixels - 2 * margin), Point::new(margin as f32, margin as f32));
    draw_scaled(&figure, &mut face, 1.0, corner, BlendMode::SourceAtop);
    face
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
