//! Lamps and torches, as pictures.

use tiny_skia::{BlendMode, Pixmap};

use super::{Shade, Shading};
use crate::battle::{LightKind, LightSource};
use crate::present::paint::canvas::{Canvas, Paths, blank};
use crate::present::paint::palette::{BLACK, INK, WOOD};
use crate::present::paint::{Art, Colour, Point, Projection, Region, Stamp, Stroke};

const IRON: Colour = Colour::hex(0x4a4048);
const AMBER: Colour = Colour::hex(0xffb04a);
/// How far a picture goes from its foot, in squares.
const EXTENT: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fire {
    Lamp {
        is_lit: bool,
    },
    Dropped {
        is_lit: bool,
    },
    /// A torch in someone's hand, which is drawn with its figure.
    Carried,
}

impl Shading {
    /// Those of the lamps and the dropped torches in a region, back to front. They go under the figures.
    pub fn stamps(&self, projection: &Projection, region: Region) -> Vec<Stamp> {
        // A flat picture may be one of several that join.
        let margin = i16::from(projection.is_flat());
        let is_near = |it: &&LightSource| it.at.around(margin).any(|square| region.contains(square));
        let stamp = |&LightSource { at, is_lit, kind, .. }: &LightSource| {
            let (fire, aside) = match kind {
                LightKind::Lamp(_) => (Fire::Lamp { is_lit }, Point::default()),
                // Where whoever dropped it does not hide it.
                LightKind::Lying(_) => (Fire::Dropped { is_lit }, Point::new(-0.3, 0.2)),
                _ => return None,
            };
            let stamp = Stamp::of(Art::Fire(fire, projection.is_flat()), projection.point(Point::centre(at)) + aside);
            let shade = Some(self.at(at.at)).filter(|&shade| shade > Shade::Unknown)?;
            Some(Stamp { tint: shade.on_a_figure(self.ambient), ..stamp })
        };
        let mut stamps: Vec<Stamp> = self.sources.iter().filter(is_near).filter_map(stamp).collect();
        stamps.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        stamps
    }
}

impl Fire {
    /// With the pixel at its foot. In the flat view a lamp is smaller, and centred.
    pub fn paint(self, is_flat: bool, scale: f32) -> (Pixmap, Point) {
        let reach = (EXTENT * scale).ceil();
        let (mut picture, foot) = (blank(2 * reach as u32, 2 * reach as u32), Point::new(reach, reach));
        let mut canvas = Canvas::new(&mut picture, foot, scale);
        let canvas = &mut match self {
            Fire::Lamp { .. } if is_flat => canvas.upright(Point::new(0.0, 0.32), 0.8),
            _ => canvas.upright(Point::default(), 1.0),
        };
        let (wick, size, is_lit) = match self {
            Fire::Lamp { is_lit } => (brazier(canvas), 0.26, is_lit),
            Fire::Dropped { is_lit } => (stick(canvas, Point::new(0.2, 0.07), Point::new(-0.1, -0.03)), 0.17, is_lit),
            Fire::Carried => (stick(canvas, Point::new(0.02, 0.1), Point::new(-0.03, -0.24)), 0.17, true),
        };
        if is_lit {
            flame(&mut canvas.upright(wick, size));
        }
        (picture, foot)
    }
}

fn points<const N: usize>(corners: [(f32, f32); N]) -> [Point; N] {
    corners.map(|(x, y)| Point::new(x, y))
}

/// A bowl on three legs. Gives where its fire burns.
fn brazier(canvas: &mut Canvas) -> Point {
    let shadow = [Point::new(0.3, 0.0), Point::new(0.0, 0.14)];
    canvas.lying(Point::default(), shadow).fill(Paths::default().circle(Point::default(), 1.0), BLACK.with_alpha(90));
    let mut legs = Paths::default();
    for end in points([(-0.18, 0.0), (0.18, 0.0), (0.02, 0.08)]) {
        legs.line(&[Point::new(end.x * 0.3, -0.3), end]);
    }
    canvas.stroke(&legs, Stroke::new(0.075, INK));
    canvas.stroke(&legs, Stroke::new(0.035, IRON.lit(1.4)));
    let bowl = points([(-0.24, -0.44), (0.24, -0.44), (0.18, -0.31), (0.07, -0.25), (-0.07, -0.25), (-0.18, -0.31)]);
    canvas.figure(Paths::default().polygon(&bowl), IRON, Stroke::new(0.025, INK));
    let mut rim = canvas.lying(Point::new(0.0, -0.44), [Point::new(0.24, 0.0), Point::new(0.0, 0.08)]);
    rim.figure(Paths::default().circle(Point::default(), 1.0), INK, Stroke::new(0.16, IRON.lit(1.8)));
    Point::new(0.0, -0.42)
}

/// A torch from its butt to its head, which it gives back.
fn stick(canvas: &mut Canvas, butt: Point, head: Point) -> Point {
    let rags = head + (butt - head) * 0.2;
    for (from, width, colour) in [(butt, 0.085, INK), (butt, 0.045, WOOD), (rags, 0.12, INK), (rags, 0.08, IRON)] {
        canvas.stroke(Paths::default().line(&[from, head]), Stroke::new(width, colour));
    }
    head
}

/// It stands on (0, 0), and is about two units high.
fn flame(canvas: &mut Canvas) {
    let halo = [Point::new(2.6, 0.0), Point::new(0.0, 2.6)];
    canvas.lying(Point::new(0.0, -0.7), halo).glow(AMBER.with_alpha(130), 0.05, BlendMode::SourceOver);
    #[rustfmt::skip]
    let outer = points([
        (-0.35, 0.05), (-0.62, -0.35), (-0.58, -1.05), (-0.3, -0.8), (-0.18, -1.4), (0.1, -1.9), (0.26, -1.1),
        (0.5, -1.3), (0.64, -0.45), (0.38, 0.05),
    ]);
    canvas.figure(Paths::default().polygon(&outer), AMBER, Stroke::new(0.13, Colour::hex(0xe8622a)));
    let heart = points([(-0.18, -0.02), (-0.28, -0.35), (0.02, -1.0), (0.28, -0.35), (0.18, -0.02)]);
    canvas.fill(Paths::default().polygon(&heart), Colour::hex(0xfff2b0));
}
