//! What is left on the board of a move or a blow. It is faint, so that previews stand out from it.

use super::air::{arc, unit};
use crate::present::paint::palette::{INK, TEXT};
use crate::present::paint::{Colour, Point, Projection, Shape, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    /// Dots, from a ring.
    Walk,
    /// Chevrons, from a ring.
    Push,
    /// An arc that ends in a star.
    Hit,
    /// A broken arc that ends in nothing.
    Miss,
}

impl Trail {
    pub(super) fn shapes(self, points: &[Point], colour: Colour, projection: &Projection) -> Vec<Shape> {
        let points: Vec<Point> = points.iter().map(|&point| projection.point(point)).collect();
        let [from, .., to] = points[..] else { return Vec::new() };
        let (colour, edge) = (colour.mix(TEXT, 0.3), INK.with_alpha(170));
        let line = |points: Vec<Point>, dash| {
            let strokes = [Stroke::new(0.085, edge), Stroke::new(0.04, colour)];
            strokes.map(|stroke| Shape::Line { points: points.clone(), stroke, dash })
        };
        let dot = |centre, radius| Shape::Circle { centre, radius, fill: colour, stroke: Stroke::new(0.02, edge) };
        if let Trail::Hit | Trail::Miss = self {
            let (length, chest) = ((to - from).length().max(0.1), if projection.is_flat() { 0.0 } else { -0.45 });
            // It leaves the middle of both figures clear.
            let clear = (0.3 / length).min(0.25);
            let at = |share: f32| {
                arc([from, to], (0.12 + 0.08 * length).min(1.0), clear + (1.0 - 2.0 * clear) * share).offset(0.0, chest)
            };
            let curve = (0..=10_u8).map(|step| at(f32::from(step) / 10.0)).collect();
            let mut shapes = Vec::from(line(curve, (self == Trail::Miss).then_some(0.11)));
            shapes.push(dot(at(0.0), 0.045));
            let spokes = [0.0, 1.0 / 6.0, 2.0 / 6.0].map(|turns| Point::heading(turns) * 0.13);
            let star = spokes.map(|spoke| line(vec![at(1.0) - spoke, at(1.0) + spoke], None));
            if self == Trail::Hit {
                shapes.extend([0, 1].into_iter().flat_map(|layer| star.iter().map(move |spoke| spoke[layer].clone())));
            }
            return shapes;
        }
        let mut shapes = [(0.085, edge), (0.04, colour)]
            .map(|(width, ink)| Shape::ring(from, 0.13, Stroke::new(width, ink)))
            .to_vec();
        for leg in points.windows(2) {
            let way = unit(leg[1] - leg[0]);
            let places = [0.33, 0.66, 1.0].map(|share| leg[0] + (leg[1] - leg[0]) * share);
            // It stops short of whoever stands at its end.
            for at in places.into_iter().filter(|&at| (at - to).length() > 0.3 && (at - from).length() > 0.2) {
                let wing = |side: f32| at - way * 0.1 + way.across() * (0.1 * side);
                match self {
                    Trail::Push => shapes.extend(line(vec![wing(1.0), at, wing(-1.0)], None)),
                    _ => shapes.push(dot(at, 0.052)),
                }
            }
        }
        shapes
    }
}
