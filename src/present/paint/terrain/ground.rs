//! What fills a square: flagstone, rock, rubble, water, planks, steps or the dark.

use super::growth;
use super::jitter::Jitter;
use super::tile::Tile;
use crate::grid::{Feet, Land, Terrain};
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::palette::{BLACK, CHASM, DIM, FLOOR, INK, ROCK, WATER, WHITE, WOOD};
use crate::present::paint::{Align, Colour, Font, Point, Shape, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
const SUNLIT: Colour = Colour::hex(0xf6ecd0);
const UMBER: Colour = Colour::hex(0x3d3020);

pub fn draw(canvas: &mut Canvas, tile: &Tile) {
    let jitter = &mut Jitter::new(tile.variant);
    match tile.terrain {
        Terrain::Wall if growth::is_wooded(tile.land) => growth::tree(canvas, jitter),
        Terrain::Wall => rock(canvas, tile, jitter),
        Terrain::Chasm => chasm(canvas, tile, jitter),
        Terrain::Bridge => bridge(canvas, tile, jitter),
        _ => flagstone(canvas, tile, jitter),
    }
    match tile.terrain {
        Terrain::Difficult if growth::is_green(tile.land) => growth::scrub(canvas, jitter),
        Terrain::Difficult => rubble(canvas, tile, jitter),
        Terrain::Water => water(canvas, tile, jitter),
        Terrain::Stairs => stairs(&mut canvas.turned(tile.facing)),
        _ => {}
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

/// How much lighter high ground is. The first few squares count most, since most maps use no others.
fn lightness(height: Feet) -> f32 {
    let level = height.squares().max(0) as f32;
    level / (level + 2.5)
}

fn stone(tile: &Tile) -> Colour {
    stone_at(tile.land, tile.height)
}

pub fn stone_at(land: Option<Land>, height: Feet) -> Colour {
    growth::soil(land).mix(SUNLIT, lightness(height))
}

fn grid_lines(canvas: &mut Canvas, colour: Colour) {
    let pixel = canvas.pixel();
    let width = pixel * (0.018 / pixel).round().max(1.0);
    // A line cannot be thinner than a pixel, so on small squares it is fainter instead.
    let colour = colour.with_alpha((f32::from(colour.a) * (0.03 / width).min(1.0)) as u8);
    canvas.patch(Point::default(), Point::new(1.0, width), colour);
    canvas.patch(Point::new(0.0, width), Point::new(width, 1.0), colour);
}

fn flagstone(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    canvas.clear(stone(tile).mix(UMBER, jitter.between(0.0, 0.06)));
    for (colour, count) in [(UMBER.with_alpha(50), 6), (SUNLIT.with_alpha(60), 4)] {
        let mut specks = Paths::default();
        for _ in 0..count {
            specks.circle(jitter.near(MIDDLE, 0.43), jitter.between(0.008, 0.02));
        }
        canvas.fill(&specks, colour);
    }
    if tile.variant < 2 && !growth::is_green(tile.land) {
        let start = Point::new(jitter.between(0.25, 0.75), 0.0);
        let crack = [0.0, 0.1, 0.2, 0.32].map(|down| start.offset(jitter.between(-0.06, 0.06) + down * 0.4, down));
        let stroke = Stroke::new(0.014, UMBER.with_alpha(55));
        canvas.turned(tile.variant.into()).stroke(Paths::default().line(&crack), stroke);
    }
}

/// Bundles of pen strokes, each at its own angle, and fainter deep in the rock.
fn rock(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    canvas.clear(ROCK.mix(BLACK, jitter.between(0.0, 0.05)));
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
    canvas.clear(CHASM);
    for (side, beyond) in tile.sides.iter().enumerate() {
        if matches!(beyond.terrain, Terrain::Chasm | Terrain::Bridge) {
            continue;
        }
        let depth = [0.62, 0.3, 0.24, 0.38][side];
        let face = if beyond.terrain == Terrain::Wall { ROCK } else { FLOOR.mix(UMBER, 0.6) };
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

fn bridge(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    const PLANKS: usize = 4;
    let [left, right] = [3, 1].map(|turn| tile.sides[(tile.facing + turn) % 4].terrain);
    canvas.clear(UMBER.mix(BLACK, 0.3));
    let mut canvas = canvas.turned(tile.facing);
    // The plank ends stop short of the square's side, over whatever the bridge crosses.
    for (beside, x) in [(left, 0.0), (right, 0.93)] {
        let below = match beside {
            Terrain::Bridge => continue,
            Terrain::Chasm | Terrain::Wall => CHASM,
            Terrain::Water => WATER,
            _ => stone(tile),
        };
        canvas.patch(Point::new(x, 0.0), Point::new(x + 0.07, 1.0), below);
    }
    for plank in 0..PLANKS {
        let [top, bottom] = [plank, plank + 1].map(|line| line as f32 / PLANKS as f32);
        let [west, east] = [left, right].map(|b| if b == Terrain::Bridge { -0.1 } else { jitter.between(0.0, 0.05) });
        let (min, max) = (Point::new(west, top + 0.012), Point::new(1.0 - east, bottom - 0.012));
        canvas.shape(Shape::block(
            min,
            max,
            0.02,
            WOOD.mix(SUNLIT, lightness(tile.height) * 0.4).mix(UMBER, jitter.between(0.0, 0.2)),
        ));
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

fn rubble(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    let (mut stones, mut shadows) = (Paths::default(), Paths::default());
    for place in 0..9 {
        let centre = jitter.near(Point::new(0.2 + (place % 3) as f32 * 0.3, 0.2 + (place / 3) as f32 * 0.3), 0.07);
        let radius = 0.03 + 0.085 * jitter.between(0.0, 1.0).powf(1.4);
        let turn = jitter.between(0.0, 1.0);
        let corners = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
            .map(|corner| centre + Point::heading(turn + corner / 6.0) * (radius * jitter.between(0.7, 1.15)));
        stones.polygon(&corners);
        shadows.polygon(&corners.map(|corner| corner.offset(0.018, 0.028)));
    }
    canvas.fill(&shadows, UMBER.with_alpha(80));
    canvas.figure(&stones, stone(tile).mix(ROCK, 0.22), Stroke::new(0.017, UMBER.with_alpha(210)));
}

/// A pool with a rounded shore, which runs on into the water, walls and bridges beside it.
fn water(canvas: &mut Canvas, tile: &Tile, jitter: &mut Jitter) {
    let joins = |terrain: Terrain| matches!(terrain, Terrain::Water | Terrain::Wall | Terrain::Bridge | Terrain::Chasm);
    let deep = WATER.mix(SUNLIT, lightness(tile.height) * 0.4);
    for (inset, colour) in [(0.0, stone(tile).mix(UMBER, 0.3)), (0.03, deep.mix(WHITE, 0.25)), (0.075, deep)] {
        let (min, max, radius) = (Point::new(inset, inset), Point::new(1.0 - inset, 1.0 - inset), 0.26 - inset);
        canvas.fill(Paths::default().rect(min, max, radius), colour);
        for side in (0..4).filter(|&side| joins(tile.sides[side].terrain)) {
            let round_corner = joins(tile.sides[(side + 1) % 4].terrain) && joins(tile.corners[side].terrain);
            let max = max.offset(if round_corner { 1.0 } else { 0.0 }, 0.0);
            canvas.turned(side).fill(Paths::default().rect(min.offset(0.0, -1.0), max, radius), colour);
        }
    }
    let mut ripples = Paths::default();
    for row in [0.34, 0.66] {
        let start = Point::new(jitter.between(0.16, 0.44), row + jitter.between(-0.06, 0.06));
        let wave = (0..=12).map(|i| i as f32 / 12.0).map(|t| start.offset(t * 0.4, Point::heading(t * 1.5).y * 0.022));
        ripples.line(&wave.collect::<Vec<_>>());
    }
    canvas.stroke(&ripples, Stroke::new(0.022, WHITE.with_alpha(110)));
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
        canvas.shape(Shape::text(Point::new(0.53, y), &text, size, colour, Font::Bold, Align::Centre));
    }
}
