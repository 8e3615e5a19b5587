//! Paints a drawing: a bold line round the whole, and each solid in a flat colour with one shade and a highlight.

use tiny_skia::{BlendMode, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, PixmapPaint, Transform};

use super::assemble::{Drawing, Stroke, bounds};
use super::parts::Style;
use crate::present::paint::canvas::{blank, solid};
use crate::present::paint::{Colour, Point};

const INK: Colour = Colour::hex(0x1b141c);
const SHADE: Colour = Colour::hex(0x2a1450).with_alpha(66);
const LIGHT: Colour = Colour::hex(0xfff8dc).with_alpha(78);
/// Towards the light. It is mostly overhead, since a figure is mirrored to face left.
const SUN: Point = Point::new(0.6, -0.8);

/// `to` takes the drawing to pixels, and `bold` is the width of its outline in those.
pub fn paint(drawing: &Drawing, onto: &mut Pixmap, to: Transform, bold: f32) {
    let in_pixels = |stroke: &Stroke| Stroke {
        paths: stroke.paths.iter().filter_map(|path| path.clone().transform(to)).collect(),
        thickness: stroke.thickness * to.sx,
        scale: stroke.scale * to.sx,
        ..*stroke
    };
    let strokes: Vec<_> = drawing.strokes.iter().map(in_pixels).collect();
    let (fine, mut pen) = (bold * 0.55, Pen { pixmap: onto, shift: Point::default(), blend: BlendMode::SourceOver });
    for stroke in strokes.iter().filter(|stroke| stroke.style == Style::Solid) {
        pen.line(&stroke.paths, INK, 2.0 * bold);
    }
    for run in strokes.chunk_by(|_, next| matches!(next.style, Style::Mark | Style::Band | Style::Seam(_))) {
        if run[0].style == Style::Solid {
            pen.line(&run[0].paths, INK, 2.0 * fine);
            modelled(&run[0], &run[1..], pen.pixmap, fine);
        } else {
            pen.draw(&run[0], fine);
        }
    }
}

/// On a tile of its own, which keeps the marks, the shade and the light within it.
fn modelled(shape: &Stroke, marks: &[Stroke], onto: &mut Pixmap, fine: f32) {
    let Some(room) = bounds(&shape.paths).and_then(|bounds| bounds.round_out()) else { return };
    let (mut tile, shift) = (blank(room.width(), room.height()), Point::new(-room.x() as f32, -room.y() as f32));
    let mut pen = Pen { pixmap: &mut tile, shift, blend: BlendMode::SourceOver };
    pen.fill(&shape.paths, shape.colour);
    pen.blend = BlendMode::SourceAtop;
    marks.iter().for_each(|mark| pen.draw(mark, fine));

    let mut crescent = blank(room.width(), room.height());
    for (colour, depth) in [(SHADE, 0.24), (LIGHT, -0.085)] {
        crescent.fill(solid(colour));
        let shift = shift + SUN * (shape.thickness * depth);
        Pen { pixmap: &mut crescent, shift, blend: BlendMode::DestinationOut }.fill(&shape.paths, INK);
        let atop = PixmapPaint { blend_mode: BlendMode::SourceAtop, ..PixmapPaint::default() };
        tile.draw_pixmap(0, 0, crescent.as_ref(), &atop, Transform::identity(), None);
    }
    onto.draw_pixmap(room.x(), room.y(), tile.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}

struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    shift: Point,
    blend: BlendMode,
}

impl Pen<'_> {
    fn draw(&mut self, stroke: &Stroke, fine: f32) {
        match stroke.style {
            Style::Line(width) | Style::Seam(width) => self.line(&stroke.paths, stroke.colour, width * stroke.scale),
            style => {
                if style == Style::Band {
                    self.line(&stroke.paths, INK, 1.6 * fine);
                }
                self.fill(&stroke.paths, stroke.colour);
            }
        }
    }

    fn loaded(&self, colour: Colour) -> (Paint<'static>, Transform) {
        let mut paint = Paint { blend_mode: self.blend, ..Paint::default() };
        paint.set_color(solid(colour));
        (paint, Transform::from_translate(self.shift.x, self.shift.y))
    }

    fn fill(&mut self, paths: &[Path], colour: Colour) {
        let (paint, shift) = self.loaded(colour);
        paths.iter().for_each(|path| self.pixmap.fill_path(path, &paint, FillRule::Winding, shift, None));
    }

    fn line(&mut self, paths: &[Path], colour: Colour, width: f32) {
        let (paint, shift) = self.loaded(colour);
        let nib =
            tiny_skia::Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Default::default() };
        paths.iter().for_each(|path| self.pixmap.stroke_path(path, &paint, &nib, shift, None));
    }
}
