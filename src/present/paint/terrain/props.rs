//! What stands on a square, seen from an angle: walls, rocks, trees, doors, steps, the posts of a bridge, and lamps.

use super::growth;
use super::jitter::Jitter;
use super::solids::{Plot, rectangle};
use super::tile::{Border, Tile};
use crate::grid::{Barrier, Terrain};
use crate::present::paint::canvas::Paths;
use crate::present::paint::country::{Lamp, Walls};
use crate::present::paint::palette::{BLACK, INK, WOOD};
use crate::present::paint::{Colour, Point, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
/// A wall between squares is lower than a waist, so that it hides nobody.
const THIN_WALL: f32 = 0.36;
const DOOR: f32 = 0.8;

fn is_alone(tile: &Tile) -> bool {
    tile.sides.iter().all(|beyond| beyond.terrain != Terrain::Wall)
}

/// Some of the walls that are beside open ground carry one. A square at the map's edge takes itself for its neighbour.
pub fn lamp(tile: &Tile) -> Option<Lamp> {
    let is_lit = tile.variant.is_multiple_of(if is_alone(tile) { 2 } else { 6 });
    let is_beside_floor = tile.sides.iter().any(|beyond| beyond.terrain == Terrain::Floor);
    tile.country().lamp.filter(|_| tile.terrain == Terrain::Wall && is_lit && is_beside_floor)
}

pub fn light(lamp: Lamp) -> Colour {
    Colour::hex(if lamp == Lamp::Brazier { 0xffb04a } else { 0x6fe3ff })
}

pub fn wall(plot: &mut Plot, tile: &Tile, height: f32, ornaments: bool) {
    let (jitter, stone) = (&mut Jitter::new(tile.variant), tile.country().standing);
    match tile.country().walls {
        Walls::Pines | Walls::Oaks => tree(plot, tile, height, jitter),
        Walls::Crags if is_alone(tile) => {
            let turn = jitter.between(0.0, 1.0);
            let base = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
                .map(|at| MIDDLE + Point::heading(turn + at / 6.0) * jitter.between(0.42, 0.52));
            plot.crag(&base, height, 0.55, stone, jitter);
        }
        Walls::Crags => plot.crag(
            &rectangle(WHOLE, 0),
            height * jitter.between(0.8, 1.1),
            0.68,
            stone.lit(jitter.between(0.85, 1.0)),
            jitter,
        ),
        Walls::Masonry if is_alone(tile) => {
            for (inset, heights) in [(0.08, [0.0, 0.12]), (0.2, [0.12, height - 0.1]), (0.12, [height - 0.1, height])] {
                plot.block(
                    rectangle([inset, inset, 1.0 - inset, 1.0 - inset], 0),
                    heights,
                    stone.lit(1.2),
                    stone.lit(1.4),
                );
            }
        }
        Walls::Masonry => {
            for face in plot.block(rectangle(WHOLE, 0), [0.0, height], stone, stone.lit(jitter.between(0.56, 0.62))) {
                plot.masonry(face, height, jitter);
            }
        }
    }
    if let Some(lamp) = lamp(tile).filter(|_| ornaments) {
        let (at, colour) = (plot.at(MIDDLE, height), light(lamp));
        let mut canvas = plot.canvas.upright(at, 0.2);
        let mut draw = |corners: &[(f32, f32)], fill, edge| {
            let corners: Vec<Point> = corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
            canvas.figure(Paths::default().polygon(&corners), fill, Stroke::new(0.12, edge));
        };
        if lamp == Lamp::Brazier {
            let flame =
                [(-0.6, -0.6), (-0.7, -1.3), (-0.35, -1.1), (0.0, -2.3), (0.4, -1.3), (0.65, -1.6), (0.6, -0.6)];
            draw(&flame, colour, Colour::hex(0xe8622a));
            draw(&[(-0.25, -0.6), (0.0, -1.4), (0.25, -0.6)], Colour::hex(0xfff2b0), Colour::hex(0xfff2b0));
            draw(&[(-0.9, -0.6), (0.9, -0.6), (0.4, 0.1), (-0.4, 0.1)], Colour::hex(0x3a3138), INK);
        } else {
            for (x, lean, tall) in [(-0.55, -0.5, -1.1), (0.55, 0.5, -1.3), (0.0, 0.0, -1.9)] {
                let tip = x + lean;
                draw(
                    &[
                        (x - 0.25, 0.2),
                        (tip - 0.3, tall + 0.45),
                        (tip, tall),
                        (tip + 0.3, tall + 0.45),
                        (x + 0.25, 0.2),
                    ],
                    colour,
                    colour.lit(0.5),
                );
            }
        }
    }
}

fn tree(plot: &mut Plot, tile: &Tile, height: f32, jitter: &mut Jitter) {
    plot.ground(0.0).fill(Paths::default().circle(MIDDLE, 0.46), BLACK.with_alpha(70));
    let (root, leaves) =
        (plot.at(jitter.near(MIDDLE, 0.05), 0.0), tile.country().standing.lit(jitter.between(0.88, 1.12)));
    let (size, pixel) = (height * jitter.between(0.88, 1.05), plot.canvas.pixel());
    let mut canvas = plot.canvas.upright(root, size);
    // A low tree is as broad as a tall one, since it blocks as much.
    let (broad, edge) = (0.55 / size, Stroke::new(pixel / size, leaves.lit(0.35)));
    let trunk = [(-0.2, 0.02), (-0.12, -0.5), (0.12, -0.5), (0.2, 0.02)].map(|(x, y)| Point::new(x * broad, y));
    canvas.figure(Paths::default().polygon(&trunk), WOOD.lit(0.62), edge);
    if tile.country().walls == Walls::Oaks {
        let axes = [Point::new(broad * 1.1, 0.0), Point::new(0.0, 0.38)];
        return growth::foliage(&mut canvas.lying(Point::new(0.0, -0.62), axes), leaves, jitter);
    }
    for (skirt, peak, half) in [(-0.17, -0.62, 1.0), (-0.4, -0.82, 0.78), (-0.62, -1.0, 0.54)] {
        let corners = [
            (0.0, peak),
            (half, skirt),
            (0.45 * half, skirt + 0.02),
            (0.1, skirt + 0.07),
            (-0.45 * half, skirt + 0.02),
            (-half, skirt),
        ];
        let corners = corners.map(|(x, y)| Point::new(x * broad, y));
        canvas.figure(Paths::default().polygon(&corners), leaves.lit(1.0 - skirt * 0.4), edge);
        canvas.fill(Paths::default().polygon(&corners[..4]), BLACK.with_alpha(56));
    }
}

/// The parts of something, each with its corners, its heights and its colour, drawn back to front.
fn assemble(plot: &mut Plot, mut parts: Vec<([Point; 4], [f32; 2], Colour)>) {
    let depth = |corners: &[Point; 4]| plot.projection.lying(corners[0] + corners[2]).y;
    parts.sort_by(|a, b| depth(&a.0).total_cmp(&depth(&b.0)));
    for (corners, heights, colour) in parts {
        for face in plot.block(corners, heights, colour, colour.lit(1.25)) {
            let mut boards = Paths::default();
            for along in [0.25, 0.5, 0.75].into_iter().filter(|_| colour == WOOD && face.1.x - face.0.x > 0.3) {
                boards.line(&[face.at(along, 0.0), face.at(along, heights[1] - heights[0])]);
            }
            plot.lines(&boards, 0.02, INK.with_alpha(120));
        }
    }
}

/// Across the square at `y`, turned by so many quarters. An open one lies back along the square's side.
fn door(plot: &mut Plot, tile: &Tile, y: f32, quarters: usize, is_open: bool) {
    let post = |x: f32| {
        (rectangle([x, y - 0.09, x + 0.14, y + 0.09], quarters), [0.0, DOOR + 0.1], tile.country().cliffs.lit(1.2))
    };
    let leaf = if is_open { [0.08, y + 0.09, 0.15, y + 0.5] } else { [0.14, y - 0.04, 0.86, y + 0.04] };
    assemble(plot, vec![post(0.0), post(0.86), (rectangle(leaf, quarters), [0.0, DOOR], WOOD)]);
}

/// The thin walls and doors on the two far sides, or on the two near ones.
pub fn edges(plot: &mut Plot, tile: &Tile, sides: impl Iterator<Item = usize>) {
    for side in sides {
        match tile.borders[side] {
            Border::Thin(Barrier::Wall) => {
                let stone = if tile.country().walls == Walls::Masonry {
                    tile.country().standing
                } else {
                    tile.country().cliffs
                };
                plot.block(rectangle([-0.06, -0.06, 1.06, 0.06], side), [0.0, THIN_WALL], stone, stone.lit(0.55));
            }
            Border::Thin(barrier) => door(plot, tile, 0.0, side, barrier == Barrier::OpenDoor),
            _ => {}
        }
    }
}

/// What the square's terrain has above its ground, but for a wall.
pub fn furniture(plot: &mut Plot, tile: &Tile) {
    match tile.terrain {
        Terrain::Door | Terrain::OpenDoor => door(plot, tile, 0.5, tile.facing, tile.terrain == Terrain::OpenDoor),
        Terrain::Difficult if !plot.is_plain => growth::rough(&mut plot.ground(0.0), tile),
        Terrain::Bridge => {
            let open = [(3, 0.0), (1, 0.92)]
                .into_iter()
                .filter(|&(turn, _)| tile.sides[(tile.facing + turn) % 4].terrain != Terrain::Bridge);
            let posts =
                open.map(|(_, x)| (rectangle([x, 0.46, x + 0.08, 0.54], tile.facing), [-0.2, 0.16], WOOD.lit(0.8)));
            assemble(plot, posts.collect());
        }
        _ => {}
    }
}

/// Three steps that fill so much of the ground, of which the middle one is level with the square.
pub fn steps(plot: &mut Plot, tile: &Tile) {
    let (riser, stone) = (plot.projection.rise() / 3.0, tile.soil().mix(Colour::hex(0xa8a094), 0.6).lit(0.85));
    let step = |step: f32| {
        (
            rectangle([0.0, step / 3.0, 1.0, (step + 1.0) / 3.0], tile.facing),
            [-2.0 * riser, (1.0 - step) * riser],
            stone,
        )
    };
    assemble(plot, [0.0, 1.0, 2.0].map(step).to_vec());
}
