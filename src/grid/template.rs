//! Bursts, cones, cubes, lines and walls: the squares that they fill, and what walls keep out of them.

use std::cell::OnceCell;
use std::ops::Range;

use super::{Compass, Cover, Direction, Feet, Footprint, Map, Medium, Patch, Place, Square, push_direction};

/// A cone this short keeps to the middle of its caster's side, as the SRD draws it.
const STUBBY_CONE: Feet = Feet(15);

const WALL_HEIGHT: Feet = Feet(20);

/// Heights are in squares above the template's own.
#[derive(Clone, Debug)]
enum Outline {
    Burst,
    /// East, south and up.
    Cone([i16; 3]),
    /// All on that side of its origin.
    Half([i16; 3]),
    Line(Vec<(Square, i32)>),
    Cube(Footprint, Range<i32>),
    Wall(Vec<Square>),
}

#[derive(Clone, Debug)]
pub struct Template<'m> {
    map: &'m Map,
    outline: Outline,
    size: Feet,
    /// In half squares, like [`Footprint::centre`].
    pub origin: (i32, i32),
    /// The squares that it spreads out of. For a burst, those round its corner on the caster's side of any wall.
    sources: Vec<Square>,
    elevation: Feet,
    /// That of its aim, if it comes from the air or goes there. Otherwise it follows the ground.
    aloft: Option<Feet>,
    /// For one that goes round corners: the squares that it gets to, once they are wanted.
    flood: Option<OnceCell<Vec<Square>>>,
}

/// The four squares that meet at the top-left corner of `square`.
pub fn around_corner(square: Square) -> Footprint {
    Footprint::new(square.offset(-1, -1), 2)
}

impl Map {
    /// About the top-left corner of `corner`. `None` if the caster has no clear line to that corner.
    pub fn burst(&self, caster: Footprint, corner: impl Into<Footprint>, radius: Feet) -> Option<Template<'_>> {
        let corner = corner.into();
        let open = |&square: &Square| {
            let there = corner.moved_to(square);
            self.admits(Medium::Air, there) && self.sees(self.place(caster), self.place(there))
        };
        let sources: Vec<_> = around_corner(corner.at).squares().filter(open).collect();
        let elevation = sources.iter().map(|&square| self.elevation(corner.moved_to(square))).max()?;
        let (origin, aloft) = (around_corner(corner.at).centre(), corner.height.map(Feet::from));
        Some(Template {
            map: self,
            outline: Outline::Burst,
            size: radius,
            origin,
            sources,
            elevation,
            aloft,
            flood: None,
        })
    }

    fn aloft(&self, caster: Footprint, toward: Footprint) -> Option<Feet> {
        (caster.height.or(toward.height).is_some() || self.is_over_chasm(caster)).then(|| self.elevation(toward))
    }

    /// The nearest of the 26 directions: east, south and up. `None` toward the caster's own space.
    fn bearing(&self, caster: Footprint, toward: Footprint) -> Option<[i16; 3]> {
        let ((x0, y0), (x1, y1)) = (caster.centre(), toward.centre());
        let (dx, dy) = push_direction((x0, y0), (x1, y1)).map_or((0, 0), |way| way.delta());
        let rise = self
            .aloft(caster, toward)
            .map_or(0, |aim| 2 * (aim - self.elevation(caster)).squares() + 1 - i32::from(caster.side));
        let (x, y) = ((x1 - x0).abs(), (y1 - y0).abs());
        let (across, dz) = push_direction((0, 0), (x.max(y) + x.min(y) / 2, rise))?.delta();
        (!self.clash(caster, toward)).then_some([dx * across, dy * across, dz])
    }

    /// The elevation of the caster's layer that is nearest to its aim.
    fn muzzle(&self, caster: Footprint, toward: Footprint) -> Feet {
        let place = self.place(caster);
        self.aloft(caster, toward).unwrap_or(place.elevation).clamp(place.elevation, place.top() - Feet::SQUARE)
    }

    /// In the direction that is nearest to `toward`. `None` if that is the caster's own square.
    pub fn cone(&self, caster: Footprint, toward: impl Into<Footprint>, length: Feet) -> Option<Template<'_>> {
        let toward = toward.into();
        let (centre, aim, side) = (caster.centre(), toward.centre(), i32::from(caster.side));
        let bearing @ [dx, dy, _] = self.bearing(caster, toward)?;
        // The middle of an odd side is no corner, so the cone starts from the one that the aim leans to.
        let leans = side % 2 == 1 && length > STUBBY_CONE;
        let start = |centre: i32, aim: i32, way: i16| match way {
            0 => centre + i32::from(leans) * (aim - centre).signum(),
            _ => centre + side * i32::from(way),
        };
        let origin = (start(centre.0, aim.0, dx), start(centre.1, aim.1, dy));
        let touches = |square: &Square| {
            let (x, y) = Footprint::single(*square).centre();
            (x - origin.0).abs() <= 1 && (y - origin.1).abs() <= 1
        };
        let sources = caster.squares().filter(touches).collect();
        Some(self.template(caster, toward, Outline::Cone(bearing), length, origin, sources))
    }

    /// Against the caster's side or corner that is nearest to `toward`. `None` if that is the caster's own square.
    pub fn cube(&self, caster: Footprint, toward: impl Into<Footprint>, size: Feet) -> Option<Template<'_>> {
        let toward = toward.into();
        let (origin, aim, [dx, dy, dz]) = (caster.centre(), toward.centre(), self.bearing(caster, toward)?);
        let (own, side) = (i16::from(caster.side), size.squares().clamp(1, 200) as i16);
        // Where it cannot be centred on the caster, it lies toward the aim.
        let start = |own: i16, way: i16, leans: bool| {
            [-side, (own - side + i16::from(leans)).div_euclid(2), own][(way + 1) as usize]
        };
        let corner = caster.at.offset(start(own, dx, aim.0 > origin.0), start(own, dy, aim.1 > origin.1));
        let foot = i32::from(if dz == 0 && caster.height.is_none() { 0 } else { start(1, dz, false) });
        let outline = Outline::Cube(Footprint::new(corner, side as u8), foot..foot + i32::from(side));
        let sources = vec![caster.zone().nearest(corner.offset(side / 2, side / 2))];
        Some(self.template(caster, toward, outline, size, origin, sources))
    }

    /// From the caster's nearest square through the middle of `toward`, and on until a wall stops it.
    pub fn line(&self, caster: Footprint, toward: impl Into<Footprint>, length: Feet) -> Option<Template<'_>> {
        let toward = toward.into();
        let start = caster.zone().nearest(toward.at);
        let rise = self.aloft(caster, toward).map_or(0, |aim| (aim - self.muzzle(caster, toward)).squares());
        let aim = [i32::from(toward.at.x - start.x), i32::from(toward.at.y - start.y), rise];
        let (mut here, mut gone, mut cubes) = (start, [0; 3], Vec::new());
        loop {
            // Whichever border of this cube the line meets first; two at once is a corner.
            let order =
                |a: usize, b: usize| ((2 * gone[a] + 1) * aim[b].abs()).cmp(&((2 * gone[b] + 1) * aim[a].abs()));
            let first = (0..3).filter(|&axis| aim[axis] != 0).min_by(|&a, &b| order(a, b))?;
            gone = [0, 1, 2].map(|axis| gone[axis] + i32::from(order(axis, first).is_le()));
            let [x, y, z] = [0, 1, 2].map(|axis| gone[axis] * aim[axis].signum());
            let next = start.offset(x as i16, y as i16);
            if across(gone) > length.squares()
                || !self.fits(Footprint::single(next))
                || !self.is_way_between(here, next)
            {
                break;
            }
            cubes.push((next, z));
            here = next;
        }
        Some(self.template(
            caster,
            toward,
            Outline::Line(cubes),
            length,
            Footprint::single(start).centre(),
            vec![start],
        ))
    }

    /// On the ground, about the square `middle`. An even side lies toward the compass's end. `None` if the caster has no
    /// clear line to that square.
    pub fn cube_at(&self, caster: Footprint, compass: Compass, middle: Square, size: Feet) -> Option<Template<'_>> {
        let side = size.squares().clamp(1, 200) as i16;
        let [x, y] = compass.flips().map(|flips| (side - 1 + i16::from(flips)) / 2);
        let cube = Footprint::new(middle.offset(-x, -y), side as u8);
        let template = self.standing_at(caster, middle, Outline::Cube(cube, 0..side.into()), size)?;
        let within = |half: i32, most: i16| half.clamp(0, 2 * i32::from(most));
        Some(Template {
            origin: (within(cube.centre().0, self.width()), within(cube.centre().1, self.height())),
            ..template
        })
    }

    /// Through the square `middle`, along a row or a column, whichever is more across the way there. It runs as evenly
    /// as it can to both sides, until a wall stops it.
    pub fn wall(&self, caster: Footprint, compass: Compass, middle: Square, length: Feet) -> Option<Template<'_>> {
        let ((x0, y0), (x1, y1)) = (caster.centre(), Footprint::single(middle).centre());
        let along =
            |way: &Direction| (i32::from(way.delta().0) * (x1 - x0) + i32::from(way.delta().1) * (y1 - y0)).abs();
        let mut ways = Vec::from_iter(compass.ways().into_iter().filter(|way| !way.is_diagonal()));
        let across = ways.iter().copied().min_by_key(along)?;
        ways.retain(|way| (way.delta().0 == 0) == (across.delta().0 == 0));
        let arm = |way: Direction| {
            let is_open =
                move |here: &Square| self.contains(here.toward(way)) && self.slides(Footprint::single(*here), way);
            (0..).zip(std::iter::successors(Some(middle), move |here| is_open(here).then(|| here.toward(way)))).skip(1)
        };
        let mut squares = Vec::from_iter([(0, middle)].into_iter().chain(ways.into_iter().flat_map(arm)));
        squares.sort_by_key(|&(far, _)| far);
        let squares = squares.into_iter().take(length.squares().max(1) as usize).map(|it| it.1);
        self.standing_at(caster, middle, Outline::Wall(squares.collect()), length)
    }

    fn standing_at(&self, caster: Footprint, middle: Square, outline: Outline, size: Feet) -> Option<Template<'_>> {
        let there = self.at_altitude(Footprint::single(middle), Feet(0));
        let (origin, sources, elevation) = (there.centre(), vec![middle], self.elevation(there));
        (self.fits(there) && self.sees(self.place(caster), self.place(there))).then_some(Template {
            map: self,
            outline,
            size,
            origin,
            sources,
            elevation,
            aloft: None,
            flood: None,
        })
    }

    fn template(
        &self,
        caster: Footprint,
        toward: Footprint,
        outline: Outline,
        size: Feet,
        origin: (i32, i32),
        sources: Vec<Square>,
    ) -> Template<'_> {
        let (elevation, aloft) = (self.muzzle(caster, toward), self.aloft(caster, toward));
        // Nothing gets out from under the ground.
        let size = if self.is_buried(caster) { Feet(-5) } else { size };
        Template { map: self, outline, size, origin, sources, elevation, aloft, flood: None }
    }
}

/// In squares, by 5-10-5.
fn across(mut gaps: [i32; 3]) -> i32 {
    gaps.sort_unstable();
    gaps[2] + gaps[1] / 2
}

impl Template<'_> {
    /// A burst that goes round corners.
    #[must_use]
    pub fn spreading(self) -> Self {
        Template { flood: Some(OnceCell::new()), ..self }
    }

    /// A cone becomes a half circle. A line has a second beside it, on the side of the caster's middle, or else on the one that the compass puts last.
    #[must_use]
    pub fn widened(mut self, caster: Footprint, compass: Compass) -> Self {
        if let Outline::Cone(bearing) = self.outline {
            self.outline = Outline::Half(bearing);
        }
        let Outline::Line(cubes) = &mut self.outline else { return self };
        let (start, end) = (self.sources[0], cubes.last().map_or(self.sources[0], |it| it.0));
        let (middle, (x, y)) = (caster.centre(), (i32::from(end.x - start.x), i32::from(end.y - start.y)));
        let rank = |way: &Direction| {
            let (dx, dy) = (i32::from(way.delta().0), i32::from(way.delta().1));
            let inward = dx * (middle.0 - self.origin.0) + dy * (middle.1 - self.origin.1);
            (-(dx * x + dy * y).abs(), inward, compass.read((dx, dy)))
        };
        let aside = Direction::STRAIGHT.into_iter().max_by_key(rank).unwrap_or(Direction::South);
        let beside = cubes.iter().map(|&(at, z)| (at.toward(aside), z)).filter(|it| !caster.covers(it.0));
        cubes.extend(Vec::from_iter(beside));
        self
    }

    /// Those that no more walking than its size leads to, by 5-10-5.
    fn flooded(&self) -> Vec<Square> {
        let mut open = Vec::from_iter(self.sources.iter().map(|&it| (2, it)));
        let mut reached = Vec::new();
        while let Some(next) = (0..open.len()).min_by_key(|&place| open[place].0) {
            let (halves, here) = open.swap_remove(next);
            if halves / 2 <= self.size.squares() && !reached.contains(&here) {
                reached.push(here);
                let leads_on = |to: Square| self.map.fits(to.into()) && self.map.is_way_between(here, to);
                let steps = Direction::ALL.map(|way| (halves + 2 + i32::from(way.is_diagonal()), here.toward(way)));
                open.extend(steps.into_iter().filter(|it| leads_on(it.1)));
            }
        }
        reached
    }

    /// Whether one square would be in it if there were no walls. On the ground only the distance takes in its height.
    fn outlines(&self, there: Footprint) -> bool {
        let (x, y) = there.centre();
        let (x, y, z) = (x - self.origin.0, y - self.origin.1, (self.map.elevation(there) - self.elevation).squares());
        let is_flat = there.height.is_none();
        let (faces, z) = match &self.outline {
            _ if self.size < Feet(0) => return false,
            Outline::Line(cubes) => {
                return cubes.iter().any(|&(at, height)| at == there.at && (is_flat || height == z));
            }
            Outline::Wall(squares) => return squares.contains(&there.at) && z < WALL_HEIGHT.squares(),
            Outline::Cube(cube, _) if is_flat => return cube.covers(there.at) && z.abs() < self.size.squares(),
            Outline::Cube(cube, heights) => return cube.covers(there.at) && heights.contains(&z),
            Outline::Burst => (true, 2 * z),
            &Outline::Half(bearing) => {
                let [east, south, up] = bearing.map(i32::from);
                (x * east + y * south + if is_flat { 0 } else { 2 * z * up } >= 0, 2 * z - up)
            }
            &Outline::Cone(bearing) => {
                let z = 2 * z - i32::from(bearing[2]);
                let axes = [x, y, if is_flat { 0 } else { z }].into_iter().zip(bearing.map(i32::from));
                let ahead = axes.clone().filter(|&(_, way)| way != 0).map(|(far, way)| far * way);
                let aside = axes.filter(|&(_, way)| way == 0).map(|(far, _)| far.abs()).max();
                (ahead.clone().all(|far| far > 0) && ahead.max() >= aside, z)
            }
        };
        // A square is in if its far side is.
        faces && across([x, y, z].map(|far| (far.abs() + 1) / 2)) <= self.size.squares()
    }

    /// The least cover that any of its squares has from it. `Total` if it reaches none of them.
    pub fn cover(&self, there: Footprint) -> Cover {
        let squares = there.squares().map(Footprint::single);
        if self.aloft.is_none() && there.height.is_none() && !self.map.is_over_chasm(there) {
            return self.least_cover(squares);
        }
        let layers = self.map.place(there).layers().filter(|_| !self.map.is_buried(there));
        self.least_cover(layers.flat_map(|layer| squares.clone().map(move |square| square.at_height(layer))))
    }

    fn least_cover(&self, squares: impl Iterator<Item = Footprint>) -> Cover {
        let mut least = Cover::Total;
        for target in squares.filter(|&square| self.outlines(square)).map(|square| self.map.place(square)) {
            for &source in self.sources.iter().filter(|_| self.map.fits(target.footprint)) {
                let from = Place { footprint: Footprint::single(source), elevation: self.elevation, ..target };
                least = least.min(match self.outline {
                    Outline::Burst => self.map.cover_from_corner(from, self.origin, target),
                    _ => self.map.cover(from, target, &|_| false),
                });
                if least == Cover::None {
                    return least;
                }
            }
            if self.flood.as_ref().is_some_and(|it| it.get_or_init(|| self.flooded()).contains(&target.footprint.at)) {
                return Cover::None;
            }
        }
        least
    }

    /// With no ground of any kind. A `rough` one is quicker to find, and takes no notice of walls.
    pub fn patch(&self, rough: bool) -> Patch {
        let squares = match &self.outline {
            Outline::Wall(squares) => squares.clone(),
            _ if rough && self.aloft.is_none() => {
                let near = Footprint::single(self.sources[0]).around(self.size.squares() as i16 + 1);
                near.filter(|&it| self.map.contains(it) && self.outlines(it.into())).collect()
            }
            _ => self.squares(),
        };
        let (depth, height) = match self.outline {
            Outline::Wall(_) => (Map::MAX_DEPTH, WALL_HEIGHT),
            Outline::Line(_) => (Feet::SQUARE, Feet(10)),
            _ => (self.size, self.size),
        };
        Patch::new(squares, self.elevation - depth, self.elevation + height)
    }

    /// Row by row: those that it fills on the ground, or at the height of its aim.
    pub fn squares(&self) -> Vec<Square> {
        let near = Footprint::single(self.sources[0]).around(self.size.squares() as i16 + 1);
        let fills = |there: Footprint| match self.aloft {
            None => self.least_cover([there].into_iter()) != Cover::Total,
            Some(_) => self.cover(there) != Cover::Total,
        };
        let is_under = |there: Footprint| self.aloft.is_some_and(|height| fills(there.at_height(height)));
        near.filter(|&square| fills(square.into()) || is_under(square.into())).collect()
    }
}
