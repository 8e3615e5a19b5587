//! Named one-colour pictures for tokens, badges and buttons.

mod table;

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, Path, PathBuilder, Transform};

pub(super) use table::TABLE;
use table::{Art, UNKNOWN};

const BOX: f32 = 24.0;

/// The glyph within the unit square, and how to fill it.
pub(super) fn outline(name: &str) -> (Option<Path>, FillRule) {
    let shrink = Transform::from_scale(1.0 / BOX, 1.0 / BOX);
    let (data, rule, transform) = match TABLE.iter().find(|entry| entry.0 == name).map_or(UNKNOWN, |entry| entry.1) {
        // An icon is one element, `<path d="…" />`.
        Art::Icon(icon) => (icon.data.split('"').nth(1).unwrap_or_default(), FillRule::Winding, shrink),
        Art::Drawn(data) => (data, FillRule::EvenOdd, shrink),
        Art::Leaning(data) => (data, FillRule::EvenOdd, shrink.post_rotate_at(45.0, 0.5, 0.5)),
    };
    (parse(data).and_then(|path| path.transform(transform)), rule)
}

pub(super) fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
