//! The map from an angle. Squares are painted back to front, each with its cliffs and what stands on it.

use tiny_skia::{BlendMode, Pixmap};

use super::jitter::{self, Jitter};
use super::solids::{Face, Plot, rectangle};
use super::tile::Tile;
use super::{Look, borders, flat, ground, props, water};
use crate::grid::{Direction, Footprint, Land, Map, Square, Terrain};
use crate::present::paint::canvas::{Canvas, Paths, blank, solid};
use crate::present::paint::country::{Country, Ground};
use crate::present::paint::palette::{BLACK, INK, WHITE, WOOD};
use crate::present::paint::projection::{Column, DEPTHS, HALF, HEADROOM};
use crate::present::paint::{Colour, Coverage, Point, Projection, Unlit};

/// With fewer pixels than this to a unit, nothing has lines or textures.
const DETAIL: f32 = 15.0;
/// How far below height 0 a cliff can be made out.
const LIT_DEPTH: f32 = 1.1;
/// How far a lamp's light goes to either side.
const GLOW: f32 = 2.6;

#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    pub map: &'a Map,
    pub projection: &'a Projection,
    pub look: Look<'a>,
    /// Pixels to a unit.
    pub scale: f32,
}

/// What lies behind a map.
pub fn sky(land: Option<Land>, [width, height]: [u32; 2]) -> Pixmap {
    let (mut picture, colour) = (blank(width, height), Country::of(land).sky);
    picture.fill(solid(colour.lit(0.42)));
    let (width, height) = (width as f32, height as f32);
    let mut canvas = Canvas::new(&mut picture, Point::new(width * 0.5, height * 0.42), 1.0);
    canvas.lying(Point::default(), [Point::new(width * 0.85, 0.0), Point::new(0.0, height * 0.95)]).glow(
        colour,
        0.1,
        BlendMode::SourceOver,
    );
    picture
}

impl Landscape<'_> {
    /// The part whose top-left corner is this pixel. It is clear where the sky shows.
    pub fn paint(&self, corner: Point, [width, height]: [u32; 2]) -> Pixmap {
        let mut picture = blank(width, height);
        self.paint_on(&mut picture, corner);
        picture
    }

    pub fn paint_on(&self, picture: &mut Pixmap, corner: Point) {
        self.draw(picture, corner, false, |square| self.projection.column(square));
    }

    /// Which square each pixel shows, of a picture that was painted at `corner`, or is the cutaway of a place.
    pub fn unlit(&self, picture: Pixmap, corner: Point, cutaway: Option<Footprint>) -> Unlit {
        let mut stencil = blank(picture.width(), picture.height());
        self.draw(&mut stencil, corner, true, |square| match cutaway {
            Some(place) => self.cut_down(square, place),
            None => self.projection.column(square),
        });
        Unlit { picture, coverage: Coverage::traced(&stencil, corner, self.scale, self.projection) }
    }

    /// The corners of all that a change to this square could alter.
    pub fn reach(&self, square: Square) -> [Point; 2] {
        let middle = self.projection.lying(Point::corner(square).offset(0.5, 0.5));
        [middle.offset(-8.0 * HALF.x, -4.0 * HEADROOM), middle.offset(8.0 * HALF.x, 3.0 * DEPTHS)]
    }

    /// If anything hides a place: a picture to lay over that, which makes it fade, and the pixel of its top-left corner.
    pub fn cutaway(&self, place: Footprint) -> Option<(Pixmap, Point)> {
        if !self.projection.hides(place) {
            return None;
        }
        let (floor, side) = (self.projection.floor(place.squares()), f32::from(place.side));
        let radii = Point::new(0.75 + side * 0.75, 0.75 + side * 0.55);
        let middle = self.projection.lying(Point::centre(place)).offset(0.0, -floor - 0.3 * side);
        let corner = (middle - radii) * self.scale;
        let (corner, size) = (Point::new(corner.x.round(), corner.y.round()), radii * (2.0 * self.scale));
        let mut picture = blank(size.x as u32, size.y as u32);
        self.draw(&mut picture, corner, false, |square| self.cut_down(square, place));
        let mut canvas = Canvas::new(&mut picture, size * 0.5, 1.0);
        let axes = [Point::new(size.x / 2.0 + 1.0, 0.0), Point::new(0.0, size.y / 2.0 + 1.0)];
        canvas.lying(Point::default(), axes).glow(BLACK.with_alpha(215), 0.6, BlendMode::DestinationIn);
        Some((picture, corner))
    }

    /// No higher than the ground of a place, if it is in front of that.
    fn cut_down(&self, square: Square, place: Footprint) -> Option<Column> {
        let ([x, y], column) = (self.projection.toward_the_viewer().map(f32::from), self.projection.column(square)?);
        let ahead = Point::centre(Footprint::single(square)) - Point::centre(place);
        if (ahead.x * x).min(ahead.y * y) <= -f32::from(place.side) / 2.0 || place.covers(square) {
            return Some(column);
        }
        let floor = column.floor.min(self.projection.floor(place.squares()));
        Some(Column { floor, wall: column.wall.min(0.06), ..column })
    }

    fn draw(&self, picture: &mut Pixmap, corner: Point, is_stencil: bool, column: impl Fn(Square) -> Option<Column>) {
        let min = corner * (1.0 / self.scale);
        let max = min + Point::new(picture.width() as f32, picture.height() as f32) * (1.0 / self.scale);
        let (mut canvas, projection) = (Canvas::new(picture, corner * -1.0, self.scale), self.projection);
        let middle = |square: Square| projection.lying(Point::corner(square).offset(0.5, 0.5));
        for (square, _) in projection.squares_seen_in(min, max) {
            let Some(own) = column(square).filter(|it| !it.is_void || self.map.terrain(square) != Terrain::Wall) else {
                continue;
            };
            let beside = Direction::STRAIGHT.map(|side| column(square.toward(side)).filter(|it| !it.is_void));
            let depth = beside.iter().map(|it| it.map_or(-DEPTHS, |it| it.floor)).fold(own.floor, f32::min);
            let y = middle(square).y;
            if y - own.floor - own.wall - 1.4 < max.y && y - depth + HALF.y + 0.3 > min.y {
                let origin = projection.lying(Point::corner(square)).offset(0.0, -own.floor);
                canvas.stencil = is_stencil.then(|| Coverage::ink(square));
                let plot = &mut Plot { canvas: &mut canvas, projection, origin, is_plain: self.scale < DETAIL };
                self.square(plot, square, own, beside);
            }
        }
        let has_lamps = self.look.ornaments && !is_stencil && Country::of(self.map.land).lamp.is_some();
        if !has_lamps || self.look.backdrop.is_some() || self.scale < DETAIL {
            return;
        }
        let near = projection.squares_seen_in(min.offset(-GLOW, -GLOW), max.offset(GLOW, GLOW));
        for (square, own) in near.filter(|&(square, own)| own.wall > 0.0 && jitter::variant(square).is_multiple_of(2)) {
            if let Some(lamp) = props::lamp(&Tile::of(self.map, square)) {
                let (at, axes) = (
                    middle(square).offset(0.0, -own.floor - own.wall * 0.6),
                    [Point::new(GLOW, 0.0), Point::new(0.0, GLOW * 0.7)],
                );
                canvas.lying(at, axes).glow(props::light(lamp).with_alpha(84), 0.0, BlendMode::SourceAtop);
            }
        }
    }

    /// `beside` is the ground on each side, clockwise from the north, where there is any.
    fn square(&self, plot: &mut Plot, square: Square, own: Column, beside: [Option<Column>; 4]) {
        let tile = &Tile::of(self.map, square);
        let rim = rectangle([0.0, 0.0, 1.0, 1.0], 0).map(|corner| plot.at(corner, 0.0));
        let faces = [0, 1, 2, 3].map(|side| Face::seen(rim[side], rim[(side + 1) % 4]));
        let backdrop = self.look.backdrop.filter(|backdrop| backdrop.reaches(self.map, square));
        let has_steps = tile.terrain == Terrain::Stairs && backdrop.is_none();
        // Steps are cut into the ground, so the cliffs start under them.
        let top = |terrain| {
            if terrain == Terrain::Stairs && backdrop.is_none() { self.projection.rise() * 2.0 / 3.0 } else { 0.0 }
        };
        for side in (0..4).filter(|_| !own.is_void) {
            let lower = top(tile.sides[side].terrain);
            if let Some(face) = faces[side] {
                let drop = beside[side].map(|it| own.floor - it.floor + lower);
                cliff(plot, tile, face, top(tile.terrain), drop, own.floor);
            }
        }
        if let Some(backdrop) = backdrop {
            let side = (self.scale * 1.2).ceil() as u32;
            let mut picture = blank(side, side);
            backdrop.fill(&mut picture, square);
            plot.ground(0.0).cover_with(&picture);
        } else if has_steps {
            props::steps(plot, tile);
        } else {
            self.surface(plot, square, tile, own);
        }
        if !has_steps && !plot.is_plain {
            let is_rock = own.wall > 0.0 && !tile.country().walls.are_trees();
            for side in (0..4).filter(|_| !is_rock) {
                let is_brink = !own.is_void && beside[side].is_none_or(|it| it.floor < own.floor);
                let colour = match (is_brink, faces[side]) {
                    (true, Some(_)) => WHITE.with_alpha(90),
                    (true, None) => INK.with_alpha(170),
                    (false, None) if self.look.grid && tile.terrain != Terrain::Chasm => INK.with_alpha(50),
                    _ => continue,
                };
                plot.lines(Paths::default().line(&[rim[side], rim[(side + 1) % 4]]), 0.025, colour);
            }
        }
        if backdrop.is_some() && !self.look.tracing {
            return;
        }
        let is_cut_away = Some(own) != self.projection.column(square);
        props::edges(plot, tile, (0..4).filter(|&side| faces[side].is_none()));
        if own.wall > 0.0 && is_cut_away {
            let stone = tile.country().standing;
            plot.block(rectangle([0.1, 0.1, 0.9, 0.9], 0), [0.0, own.wall], stone, stone.lit(0.6));
        } else if own.wall > 0.0 {
            props::wall(plot, tile, own.wall, self.look.ornaments);
        } else {
            props::furniture(plot, tile);
        }
        // The square in front draws what is between them, unless it is lower.
        props::edges(
            plot,
            tile,
            (0..4).filter(|&side| faces[side].is_some() && beside[side].is_none_or(|it| it.floor < own.floor)),
        );
        if !plot.is_plain && !is_cut_away {
            ground::label(&mut plot.ground(0.0), tile);
        }
    }

    fn surface(&self, plot: &mut Plot, square: Square, tile: &Tile, own: Column) {
        if plot.is_plain && tile.terrain != Terrain::Chasm {
            return plot.ground(0.0).cover(flat::colour(self.map, square));
        }
        if !own.is_void {
            ground::floor(&mut plot.ground(0.0), tile);
            if own.wall == 0.0 && !tile.country().walls.are_trees()
                || tile.sides.iter().all(|it| it.terrain != Terrain::Wall)
            {
                borders::shadows(&mut plot.ground(0.0), tile);
            }
        }
        if tile.terrain == Terrain::Bridge {
            plot.block(
                rectangle([0.05, 0.0, 0.95, 1.0], tile.facing),
                [-0.12 * f32::from(own.is_void), 0.0],
                WOOD.lit(0.7),
                WOOD.lit(0.4),
            );
            ground::planks(&mut plot.ground(0.0), tile);
        }
    }
}

/// From `top` below the square's edge down to `drop`, or with none into the depths. A line marks every 5 ft.
fn cliff(plot: &mut Plot, tile: &Tile, face: Face, top: f32, drop: Option<f32>, floor: f32) {
    let (country, bottom) = (tile.country(), drop.unwrap_or(floor + LIT_DEPTH));
    let (jitter, rock) = (&mut Jitter::new(tile.variant), face.shaded(country.cliffs));
    if bottom <= top + 0.01 {
        return;
    }
    let rock = rock.lit(jitter.between(0.95, 1.05));
    plot.canvas.facet(&face.band(top - 0.02, bottom + 0.02 * f32::from(drop.is_some())), rock);
    if !plot.is_plain {
        strata(plot, tile, face, [top, bottom], rock, jitter);
    }
    if drop.is_none() {
        // It darkens, and then the dark fades. Both run square to the edge, so as to be level from one square to the next.
        let (normal, dark) = ((face.1 - face.0).across(), country.sky.lit(0.5));
        let from = face.at(0.0, bottom);
        for depth in [-LIT_DEPTH - floor * 0.5, DEPTHS - LIT_DEPTH] {
            let to = from + normal * (normal.y * depth / normal.length().powi(2));
            plot.canvas.fade(Paths::default().polygon(&face.band(bottom, bottom + depth)), dark, from, to);
        }
    }
}

fn strata(plot: &mut Plot, tile: &Tile, face: Face, [top, bottom]: [f32; 2], rock: Colour, jitter: &mut Jitter) {
    let country = tile.country();
    let (mut strata, rise) = (Paths::default(), plot.projection.rise());
    for depth in (1_u8..).map(|level| f32::from(level) * rise).take_while(|&depth| depth < bottom + 0.02) {
        let sag = |along: f32| face.at(along, depth + along * (1.0 - along) * jitter.between(-0.12, 0.12));
        strata.line(&[0.0, 0.35, 0.7, 1.0].map(sag));
        let cleft = jitter.between(0.1, 0.8);
        if depth - rise >= top - 0.01 && jitter.between(0.0, 1.0) < 0.4 {
            strata.line(&[face.at(cleft, depth), face.at(cleft + 0.06, depth - rise * jitter.between(0.3, 0.9))]);
        }
    }
    plot.lines(&strata, 0.022, rock.lit(0.68));
    if top == 0.0 && (country.ground == Ground::Grass || tile.terrain.is_water()) {
        let fringe = (0..=8_u8)
            .rev()
            .map(|step| face.at(f32::from(step) / 8.0, 0.07 + f32::from(step % 2) * jitter.between(0.02, 0.08)));
        let turf: Vec<Point> = [face.0, face.1].into_iter().chain(fringe).collect();
        let colour = water::colour(tile).unwrap_or(tile.soil());
        plot.canvas.facet(&turf, face.shaded(colour).lit(0.85));
    }
}
