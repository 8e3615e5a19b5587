//! The small things on the ground, which face the viewer from any angle: grass, bushes, reeds and stones.

use super::jitter::Jitter;
use super::tile::Tile;
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::country::Rough;
use crate::present::paint::palette::{BLACK, INK, WHITE};
use crate::present::paint::{Colour, Point, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
const LEAVES: Colour = Colour::hex(0x3f7238);

/// A tree from above. It fills the square, as it blocks all of it.
pub fn crown(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    canvas.cover(tile.country().standing.lit(0.3));
    foliage(&mut canvas.upright(MIDDLE, 0.47), tile.country().standing.lit(0.8), jitter);
}

/// A clump of leaves in the unit circle, lit from the top left.
pub fn foliage(canvas: &mut Canvas, leaves: Colour, jitter: &mut Jitter) {
    let (turn, light) = (jitter.between(0.0, 1.0), jitter.between(0.92, 1.08));
    for (shift, spread, radius, layer) in [(0.0, 0.62, 0.38, 0.72), (-0.1, 0.42, 0.32, 1.0), (-0.27, 0.2, 0.2, 1.28)] {
        let (centre, mut boughs) = (Point::new(shift, shift), Paths::default());
        for bough in 0..7 {
            boughs.circle(
                centre + Point::heading(turn + bough as f32 / 7.0) * spread,
                radius * jitter.between(0.8, 1.05),
            );
        }
        if shift == 0.0 {
            canvas.stroke(&boughs, Stroke::new(canvas.pixel() * 2.0, leaves.lit(0.3)));
        }
        canvas.fill(boughs.circle(centre, spread), leaves.lit(light * layer));
    }
}

pub fn grass(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    for _ in tile.patch..3 {
        tuft(&mut canvas.upright(jitter.near(MIDDLE, 0.32), 0.11), tile.soil().lit(0.76), jitter);
    }
    if tile.variant.is_multiple_of(8) && tile.patch == 0 {
        let petals = [0xf4efd8, 0xf2d468, 0xe7b4d8].map(Colour::hex)[usize::from(tile.variant / 8) % 3];
        for _ in 0..3 {
            canvas
                .upright(jitter.near(MIDDLE, 0.3), 1.0)
                .fill(Paths::default().circle(Point::default(), 0.024), petals);
        }
    }
}

fn tuft(canvas: &mut Canvas, colour: Colour, jitter: &mut Jitter) {
    let mut blades = Paths::default();
    for lean in [-0.5, 0.0, 0.5_f32] {
        blades.line(&[Point::new(lean * 0.4, 0.0), Point::new(lean, lean.abs() * 0.5 - jitter.between(0.8, 1.1))]);
    }
    canvas.stroke(&blades, Stroke::new(canvas.pixel().max(0.1), colour));
}

/// Difficult ground. All of it is lower than a knee.
pub fn rough(canvas: &mut Canvas, tile: &Tile) {
    let jitter = &mut Jitter::new(tile.variant);
    canvas.fill(Paths::default().rect(Point::new(0.06, 0.06), Point::new(0.94, 0.94), 0.25), BLACK.with_alpha(34));
    let roots = [(0.27, 0.32), (0.73, 0.33), (0.5, 0.56), (0.25, 0.8), (0.75, 0.8)];
    let mut roots = roots.map(|(x, y)| jitter.near(Point::new(x, y), 0.05));
    roots.sort_by(|&a, &b| canvas.depth(a).total_cmp(&canvas.depth(b)));
    for root in roots {
        let size = jitter.between(0.75, 1.1);
        match tile.country().rough {
            Rough::Rubble => {
                stone(&mut canvas.upright(root, size * 0.17), tile.country().standing.mix(tile.soil(), 0.5), jitter)
            }
            Rough::Bushes => {
                let mut canvas = canvas.upright(root, size * 0.18);
                foliage(
                    &mut canvas.lying(Point::new(0.0, -0.45), [Point::new(1.0, 0.0), Point::new(0.0, 0.8)]),
                    LEAVES,
                    jitter,
                );
            }
            Rough::Reeds => {
                let mut canvas = canvas.upright(root, size * 0.26);
                tuft(&mut canvas, LEAVES.lit(0.7), jitter);
                let head = [Point::new(0.0, -0.75), Point::new(0.0, -1.05)];
                canvas.stroke(Paths::default().line(&head), Stroke::new(0.22, Colour::hex(0x4e3420)));
            }
        }
    }
}

fn stone(canvas: &mut Canvas, colour: Colour, jitter: &mut Jitter) {
    let corners = [(-1.0, 0.1), (-0.7, -0.7), (0.1, -1.0), (0.85, -0.5), (1.0, 0.15), (0.1, 0.45), (0.1, -0.35)];
    let [a, b, c, d, e, f, ridge] = corners.map(|(x, y)| jitter.near(Point::new(x, y), 0.16));
    canvas.figure(
        Paths::default().polygon(&[a, b, c, d, e, f]),
        colour,
        Stroke::new(canvas.pixel() * 1.6, INK.with_alpha(170)),
    );
    canvas.fill(Paths::default().polygon(&[b, c, d, ridge]), colour.mix(WHITE, 0.3));
    canvas.fill(Paths::default().polygon(&[d, e, f, ridge]), colour.lit(0.7));
}
