//! Draws the painter's shapes with egui.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Mesh, Painter};

use super::pictures::glyph;
use crate::app::prelude::*;
use crate::app::theme::{colour, font};
use crate::present::paint::{Align, Point, Shape, Stroke};

/// Text stays readable on a board that is zoomed out.
const SMALLEST_TEXT: f32 = 9.0;
/// Blocks lower than this, such as the bars of a crowd, are whole pixels in one mesh: sharper, and far quicker.
const SLIVER: f32 = 2.0;

/// `origin` is where the shapes' (0, 0) goes, and `scale` is the length of their unit.
pub fn shapes(painter: &Painter, origin: Pos2, scale: f32, shapes: impl IntoIterator<Item = Shape>) {
    let place = |point: Point| origin + vec2(point.x, point.y) * scale;
    // A ring must still show on a board that is zoomed out.
    let width = |stroke: Stroke| if stroke.width > 0.0 { (stroke.width * scale).max(1.0) } else { 0.0 };
    let pen = |stroke: Stroke| egui::Stroke::new(width(stroke), colour(stroke.colour));
    let mut slivers = Mesh::default();
    let flush = |slivers: &mut Mesh| (!slivers.is_empty()).then(|| painter.add(std::mem::take(slivers)));
    let pixel = 1.0 / painter.pixels_per_point();
    for shape in shapes {
        if let Shape::Rect { min, max, fill, stroke, .. } = shape
            && stroke.width == 0.0
            && (max.y - min.y) * scale < SLIVER
        {
            let rect = Rect::from_min_max(place(min), place(max)).round_to_pixels(1.0 / pixel);
            slivers.add_colored_rect(Rect::from_min_size(rect.min, rect.size().max(vec2(pixel, pixel))), colour(fill));
            continue;
        }
        flush(&mut slivers);
        match shape {
            Shape::Line { points, stroke, dash } => {
                let points: Vec<Pos2> = points.into_iter().map(place).collect();
                painter.add(match dash.map(|dash| dash * scale) {
                    Some(dash) => egui::Shape::Vec(egui::Shape::dashed_line(&points, pen(stroke), dash, dash)),
                    None => egui::Shape::line(points, pen(stroke)),
                });
            }
            Shape::Polygon { points, fill, stroke } => {
                let points = points.into_iter().map(place).collect();
                painter.add(egui::Shape::convex_polygon(points, colour(fill), pen(stroke)));
            }
            Shape::Rect { min, max, radius, fill, stroke } => {
                let rect = Rect::from_min_max(place(min), place(max));
                // A corner of under a point is not worth its triangles.
                painter.rect(rect, (radius * scale).floor(), colour(fill), pen(stroke), StrokeKind::Middle);
            }
            Shape::Circle { centre, radius, fill, stroke } => {
                // Egui draws a circle's line outside its radius.
                painter.circle(place(centre), (radius - stroke.width / 2.0) * scale, colour(fill), pen(stroke));
            }
            Shape::Text { at, text, size, colour: ink, font: face, align } => {
                let anchor = match align {
                    Align::Left => Align2::LEFT_CENTER,
                    Align::Centre => Align2::CENTER_CENTER,
                    Align::Right => Align2::RIGHT_CENTER,
                };
                let size = (size * scale).round().max(SMALLEST_TEXT);
                painter.text(place(at), anchor, text, font(face, size), colour(ink));
            }
            Shape::Glyph { at, name, size, colour: ink } => glyph(painter, &name, place(at), size * scale, colour(ink)),
        }
    }
    flush(&mut slivers);
}
