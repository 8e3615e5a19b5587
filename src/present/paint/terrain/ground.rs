//! What lies in a square: flagstone, grass, gravel, water or planks. And rock, steps and the dark, as seen from above.

use super::jitter::Jitter;
use super::tile::Tile;
use super::{growth, water};
use crate::grid::Terrain;
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::country::Ground;
use crate::present::paint::palette::{BLACK, CHASM, DIM, INK, ROCK, WHITE, WOOD};
use crate::present::paint::{Align, Colour, Font, Point, Shape, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
const UMBER: Colour = Colour::hex(0x3d3020);

/// From above.
pub fn draw(canvas: &mut Canvas, tile: &Tile) {
    let jitter = &mut Jitter::new(tile.variant);
    match tile.terrain {
        Terrain::Wall if tile.country().walls.are_trees() => growth::crown(canvas, tile, jitter),
        Terrain::Wall => rock(canvas, tile, jitter),
        Terrain::Chasm => chasm(canvas, tile, jitter),
        Terrain::Bridge => {
            canvas.cover(water::colour(tile).unwrap_or(CHASM));
            planks(canvas, tile);
        }
        _ => floor(canvas, tile),
    }
    match tile.terrain {
        Terrain::Difficult => growth::rough(canvas, tile),
        Terrain::Stairs => stairs(&mut canvas.turned(tile.facing)),
        _ => {}
    }
}

/// The bare ground, or the water on it.
pub fn floor(canvas: &mut Canvas, tile: &Tile) {
    let (jitter, soil) = (&mut Jitter::new(tile.variant), tile.soil());
    if let Some(colour) = water::colour(tile) {
        return water::draw(canvas, tile, colour, jitter);
    }
    canvas.cover(soil.lit(jitter.between(0.96, 1.03)));
    let ground = tile.country().ground;
    let (count, size) = if ground == Ground::Gravel { (7, 0.035) } else { (4, 0.02) };
    for light in [0.8, 1.15] {
        let mut specks = Paths::default();
        for _ in 0..count {
            specks.circle(jitter.near(MIDDLE, 0.43), jitter.between(0.008, size));
        }
        canvas.fill(&specks, soil.lit(light));
    }
    match ground {
        Ground::Flagstones => flagstone(canvas, tile, jitter),
        Ground::Grass => growth::grass(canvas, tile, jitter),
        Ground::Gravel if tile.variant.is_multiple_of(4) => crack(canvas, tile, jitter),
        Ground::Gravel => {}
    }
}

/// A dark line and a light one, so that one of them shows on any picture.
pub fn grid_over_picture(canvas: &mut Canvas) {
    grid_lines(canvas, BLACK.with_alpha(90));
    grid_lines(&mut canvas.turned(2), WHITE.with_alpha(40));
}

pub fn grid(canvas: &mut Canvas, tile: &Tile) {
    match tile.terrain {
        Terrain::Wall => {}
        Terrain::Chasm => grid_lines(canvas, WHITE.with_alpha(9)),
        _ => grid_lines(canvas, UMBER.with_alpha(58)),
    }
}

fn grid_lines(canvas: &mut Canvas, colour: Colour) {
    let pixel = canvas.pixel();
    let width = pixel * (0.018 / pixel).round().max(1.0);
    // A line cannot be thinner than a pixel, so on small squares it is fainter instead.
    let colour = colour.with_alpha((f32::from(colour.a) * (0.03 / width).min(1.0)) as u8);
    canvas.patch(Point::default(), Point::new(1.0, width), colour);
    canvas.patch(Point::new(0.0, width), Point::new(width, 1.0), colour);
}

/// One bevelled slab, so that the joints are the grid. Some are in two.
fn flagstone(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    let [a, b, c, d] = [(0.05, 0.95), (0.05, 0.05), (0.95, 0.05), (0.95, 0.95)].map(|(x, y)| Point::new(x, y));
    canvas.stroke(Paths::default().line(&[a, b, c]), Stroke::new(0.03, WHITE.with_alpha(26)));
    canvas.stroke(Paths::default().line(&[c, d, a]), Stroke::new(0.03, BLACK.with_alpha(22)));
    if tile.variant.is_multiple_of(6) {
        crack(canvas, tile, jitter);
    } else if tile.variant % 6 == 1 {
        let x = jitter.between(0.3, 0.7);
        let joint = Shape::line(Point::new(x, 0.06), Point::new(x, 0.94), Stroke::new(0.018, BLACK.with_alpha(24)));
        canvas.turned(usize::from(tile.variant / 6)).shape(joint);
    }
}

fn crack(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    let start = Point::new(jitter.between(0.25, 0.65), 0.04);
    let crack = [0.0, 0.14, 0.28, 0.45].map(|down| start.offset(jitter.between(-0.07, 0.07) + down * 0.4, down));
    canvas
        .turned(usize::from(tile.variant / 6))
        .stroke(Paths::default().line(&crack), Stroke::new(0.02, tile.soil().lit(0.68)));
}

/// Bundles of pen strokes, each at its own angle, and fainter deep in the rock.
fn rock(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    canvas.cover(ROCK.mix(BLACK, jitter.between(0.0, 0.05)));
    let mut strokes = Paths::default();
    for bundle in 0..9 {
        let centre = jitter.near(Point::new((bundle % 3) as f32 + 0.5, (bundle / 3) as f32 + 0.5) * (1.0 / 3.0), 0.015);
        let along = Point::heading(bundle as f32 * 0.23 + f32::from(tile.variant) * 0.09 + jitter.between(0.0, 0.1));
        for line in [-1.0, 0.0, 1.0] {
            let middle = centre + along.across() * (line * 0.085);
            strokes.line(&[middle - along * jitter.between(0.09, 0.14), middle + along * jitter.between(0.09, 0.14)]);
        }
    }
    let is_exposed = tile.sides.iter().chain(&tile.corners).any(|beyond| beyond.terrain != Terrain::Wall);
    canvas.stroke(&strokes, Stroke::new(0.02, WHITE.with_alpha(if is_exposed { 30 } else { 11 })));
}

/// The rock face under each lip, fading into the dark. The north face shows most, as if seen from the south.
fn chasm(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    canvas.cover(CHASM);
    for (side, beyond) in tile.sides.iter().enumerate() {
        if matches!(beyond.terrain, Terrain::Chasm | Terrain::Bridge) {
            continue;
        }
        let depth = [0.62, 0.3, 0.24, 0.38][side];
        let face = if beyond.terrain == Terrain::Wall { ROCK } else { tile.country().cliffs };
        let mut canvas = canvas.turned(side);
        let (top, foot) = (Point::default(), Point::new(0.0, depth));
        canvas.fade(Paths::default().rect(top, foot.offset(1.0, 0.0), 0.0), face, top, foot);
        let mut clefts = Paths::default();
        for cleft in 0..5 {
            let x = (cleft as f32 + jitter.between(0.25, 0.75)) / 5.0;
            let width = jitter.between(0.015, 0.06);
            let tip = Point::new(x + jitter.between(-0.03, 0.03), depth * jitter.between(0.0, 0.3));
            clefts.polygon(&[tip, foot.offset(x + width, 0.0), foot.offset(x - width, 0.0)]);
        }
        canvas.fill(&clefts, CHASM.with_alpha(70));
    }
}

pub fn planks(canvas: &mut Canvas, tile: &Tile) {
    const PLANKS: usize = 4;
    let [left, right] = [3, 1].map(|turn| tile.sides[(tile.facing + turn) % 4].terrain);
    let (mut canvas, jitter) = (canvas.turned(tile.facing), &mut Jitter::new(tile.variant));
    let [west, east] = [left, right].map(|beside| if beside == Terrain::Bridge { 0.0 } else { 0.07 });
    canvas.patch(Point::new(west, 0.0), Point::new(1.0 - east, 1.0), UMBER.mix(BLACK, 0.3));
    for plank in 0..PLANKS {
        let [top, bottom] = [plank, plank + 1].map(|line| line as f32 / PLANKS as f32);
        let [west, east] = [left, right].map(|b| if b == Terrain::Bridge { 0.0 } else { jitter.between(0.0, 0.05) });
        let (min, max) = (Point::new(west, top + 0.012), Point::new(1.0 - east, bottom - 0.012));
        canvas.shape(Shape::block(min, max, 0.02, WOOD.lit(jitter.between(0.95, 1.2))));
        let grain = Point::new(jitter.between(0.1, 0.5), jitter.between(top + 0.07, bottom - 0.07));
        let end = grain.offset(jitter.between(0.2, 0.4), jitter.between(-0.01, 0.01));
        canvas.shape(Shape::line(grain, end, Stroke::new(0.014, UMBER.with_alpha(70))));
    }
    for (beside, x) in [(left, 0.12), (right, 0.88)] {
        if beside != Terrain::Bridge {
            let mut nails = Paths::default();
            for plank in 0..PLANKS {
                nails.circle(jitter.near(Point::new(x, (plank as f32 + 0.5) / PLANKS as f32), 0.015), 0.018);
            }
            canvas.fill(&nails, INK.with_alpha(170));
        }
    }
}

/// Steps that climb toward the top of the canvas, each shading the one below.
fn stairs(canvas: &mut Canvas) {
    for step in 0..5 {
        let top = Point::new(0.0, step as f32 * 0.2);
        let mut tread = Paths::default();
        tread.rect(top, top.offset(1.0, 0.2), 0.0);
        canvas.fade(&tread, UMBER.with_alpha(75 + 14 * step), top, top.offset(0.0, 0.2));
        canvas.shape(Shape::line(top, top.offset(1.0, 0.0), Stroke::new(0.024, UMBER.with_alpha(215))));
    }
}

/// One height on each plateau, and one depth in each chasm.
pub fn label(canvas: &mut Canvas, tile: &Tile) {
    if tile.labelled {
        let (text, y, colour) = match tile.terrain {
            Terrain::Chasm => (format!("\u{2212}{} ft", -tile.height.0), 0.7, DIM),
            _ => (format!("+{}", tile.height), 0.36, INK.with_alpha(185)),
        };
        let size = 0.24_f32.min(0.8 / Font::Bold.width(&text, 1.0));
        canvas.upright(Point::new(0.53, y), 1.0).shape(Shape::text(
            Point::default(),
            &text,
            size,
            colour,
            Font::Bold,
            Align::Centre,
        ));
    }
}
