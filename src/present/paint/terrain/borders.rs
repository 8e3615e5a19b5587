//! What stands between squares and across them: shadows, cliff lines, walls and doors.

use super::tile::{Border, Tile};
use crate::grid::{Barrier, Terrain};
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::palette::{INK, ROCK, TEXT, WHITE, WOOD};
use crate::present::paint::{Colour, Point, Shape, Stroke};

const NORTH: usize = 0;
const WEST: usize = 3;
const SHADE: Colour = Colour::hex(0x1c1410);
const LEAF_EDGE: Stroke = Stroke::new(0.028, INK);

pub fn draw(canvas: &mut Canvas, tile: &Tile) {
    if !matches!(tile.terrain, Terrain::Wall | Terrain::Chasm) {
        shadows(canvas, tile);
    }
    lines(canvas, tile, ROCK.mix(WHITE, 0.16));
}

/// Over a picture, which has its own shadows. A pale core tells our walls from the picture's.
pub fn trace(canvas: &mut Canvas, tile: &Tile) {
    lines(canvas, tile, TEXT);
}

fn lines(canvas: &mut Canvas, tile: &Tile, core: Colour) {
    if matches!(tile.terrain, Terrain::Door | Terrain::OpenDoor) {
        doorway(&mut canvas.turned(tile.facing), tile.terrain == Terrain::OpenDoor);
    }
    let (start, end) = (Point::default(), Point::new(1.0, 0.0));
    for (side, &border) in tile.borders.iter().enumerate() {
        let mut canvas = canvas.turned(side);
        if border == Border::Cliff && tile.sides[side].rise < 0 {
            canvas.patch(start, end.offset(0.0, 0.075), WHITE.with_alpha(48));
        }
        if let Border::Thin(door @ (Barrier::Door | Barrier::OpenDoor)) = border {
            // An open leaf swings into the square to the south or east.
            thin_door(&mut canvas, door == Barrier::OpenDoor, side == NORTH || side == WEST);
        }
    }
    // Ink goes down for all four sides before any core does, so that thin walls merge where they meet.
    let core = |border| if matches!(border, Border::Thin(_)) { Stroke::new(0.07, core) } else { Stroke::NONE };
    for pen in [&ink as &dyn Fn(Border) -> Stroke, &core] {
        for (side, (&border, &[onward, outward])) in tile.borders.iter().zip(&tile.spurs).enumerate() {
            let mut canvas = canvas.turned(side);
            let lines = [(border, start, end), (onward, end, end * 2.0), (outward, end, end.offset(0.0, -1.0))];
            for (border, from, to) in lines.into_iter().filter(|line| line.0 != Border::None) {
                canvas.stroke(&run(border, from, to), pen(border));
            }
        }
    }
}

fn ink(border: Border) -> Stroke {
    match border {
        Border::None => Stroke::NONE,
        Border::Cliff => Stroke::new(0.05, INK),
        Border::Face => Stroke::new(0.085, INK),
        Border::Thin(_) => Stroke::new(0.17, INK),
    }
}

/// The whole line, or only the posts at its ends where a door hangs between them.
fn run(border: Border, from: Point, to: Point) -> Paths {
    let mut paths = Paths::default();
    let post = (to - from) * 0.05;
    match border {
        Border::Thin(Barrier::Door | Barrier::OpenDoor) => paths.line(&[from, from + post]).line(&[to - post, to]),
        _ => paths.line(&[from, to]),
    };
    paths
}

/// Light comes from the north-west. Higher things cast longer shadows, and darken their other sides a little.
pub fn shadows(canvas: &mut Canvas, tile: &Tile) {
    let length = |rise: i8| 0.16 + 0.1 * f32::from(rise);
    let shade = SHADE.with_alpha(125);
    let origin = Point::default();
    let rise = |side: usize| tile.sides[side].rise.max((tile.borders[side] == Border::Thin(Barrier::Wall)).into());
    for side in (0..4).filter(|&side| rise(side) > 0) {
        let foot = Point::new(0.0, if side == NORTH || side == WEST { length(rise(side)) } else { 0.14 });
        canvas.turned(side).fade(Paths::default().rect(origin, foot.offset(1.0, 0.0), 0.0), shade, origin, foot);
    }
    let north_west = tile.corners[WEST].rise;
    if north_west > 0 && rise(NORTH) <= 0 && rise(WEST) <= 0 {
        let length = length(north_west);
        let corner = [origin, Point::new(length, 0.0), Point::new(0.0, length)];
        canvas.fade(Paths::default().polygon(&corner), shade, origin, Point::new(length, length) * 0.5);
    }
}

/// A door that fills a square, with the way through running up the canvas.
fn doorway(canvas: &mut Canvas, is_open: bool) {
    if is_open {
        let sill = Stroke::new(0.02, SHADE.with_alpha(110));
        for y in [0.38, 0.62] {
            canvas.shape(Shape::Line {
                points: vec![Point::new(0.1, y), Point::new(0.9, y)],
                stroke: sill,
                dash: Some(0.06),
            });
        }
        leaf(canvas, Point::new(0.14, 0.55), Point::new(0.3, 0.95), 0.06);
        leaf(canvas, Point::new(0.86, 0.55), Point::new(0.7, 0.95), 0.06);
    } else {
        let top = Point::new(0.0, 0.62);
        canvas.fade(
            Paths::default().rect(top, Point::new(1.0, 0.85), 0.0),
            SHADE.with_alpha(110),
            top,
            Point::new(0.0, 0.85),
        );
        leaf(canvas, Point::new(0.1, 0.5), Point::new(0.5, 0.5), 0.13);
        leaf(canvas, Point::new(0.9, 0.5), Point::new(0.5, 0.5), 0.13);
    }
    for x in [-0.05, 0.87] {
        let (min, max) = (Point::new(x, 0.3), Point::new(x + 0.18, 0.7));
        canvas.shape(Shape::Rect { min, max, radius: 0.02, fill: ROCK, stroke: Stroke::new(0.04, INK) });
    }
}

/// A door on the top edge of the canvas.
fn thin_door(canvas: &mut Canvas, is_open: bool, swings_here: bool) {
    if !is_open {
        leaf(canvas, Point::new(0.1, 0.0), Point::new(0.5, 0.0), 0.09);
        leaf(canvas, Point::new(0.9, 0.0), Point::new(0.5, 0.0), 0.09);
    } else if swings_here {
        leaf(canvas, Point::new(0.11, 0.04), Point::new(0.22, 0.42), 0.05);
        leaf(canvas, Point::new(0.89, 0.04), Point::new(0.78, 0.42), 0.05);
    }
}

/// One half of a double door, with an iron band near the hinge.
fn leaf(canvas: &mut Canvas, hinge: Point, tip: Point, half_thickness: f32) {
    let along = tip - hinge;
    let across = along.across() * (half_thickness / along.length());
    let corners = [hinge - across, tip - across, tip + across, hinge + across];
    canvas.figure(Paths::default().polygon(&corners), WOOD.mix(WHITE, 0.06), LEAF_EDGE);
    let band = hinge + along * 0.4;
    canvas.shape(Shape::line(band - across, band + across, Stroke::new(0.03, INK.with_alpha(140))));
}
