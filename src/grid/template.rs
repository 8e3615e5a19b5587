//! Bursts, cones, cubes and lines: the squares that they fill, and what walls keep out of them.

use super::{Cover, Direction, Feet, Footprint, Map, Square, push_direction};

/// A cone this short keeps to the middle of its caster's side, as the SRD draws it.
const STUBBY_CONE: Feet = Feet(15);

#[derive(Clone, Debug)]
enum Outline {
    Burst,
    Cone(Direction),
    Line(Vec<Square>),
    Cube(Footprint),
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
}

/// The four squares that meet at the top-left corner of `square`.
pub fn around_corner(square: Square) -> Footprint {
    Footprint::new(square.offset(-1, -1), 2)
}

impl Map {
    /// About the top-left corner of `corner`. `None` if the caster has no clear line to that corner.
    pub fn burst(&self, caster: Footprint, corner: Square, radius: Feet) -> Option<Template<'_>> {
        let open = |&square: &Square| {
            self.fits(Footprint::single(square)) && self.sees(self.place(caster), self.place(Footprint::single(square)))
        };
        let sources: Vec<_> = around_corner(corner).squares().filter(open).collect();
        let elevation = sources.iter().map(|&square| self.ground(square)).max()?;
        let origin = around_corner(corner).centre();
        Some(Template { map: self, outline: Outline::Burst, size: radius, origin, sources, elevation })
    }

    /// In the one of the eight directions that is nearest to `toward`. `None` if that is the caster's own square.
    pub fn cone(&self, caster: Footprint, toward: Square, length: Feet) -> Option<Template<'_>> {
        let (centre, aim) = (caster.centre(), Footprint::single(toward).centre());
        let direction = push_direction(centre, aim).filter(|_| !caster.covers(toward))?;
        let (side, (dx, dy)) = (i32::from(caster.side), direction.delta());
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
        let (sources, elevation) = (caster.squares().filter(touches).collect(), self.elevation(caster));
        Some(Template { map: self, outline: Outline::Cone(direction), size: length, origin, sources, elevation })
    }

    /// Against the caster's side or corner that is nearest to `toward`. `None` if that is the caster's own square.
    pub fn cube(&self, caster: Footprint, toward: Square, size: Feet) -> Option<Template<'_>> {
        let (origin, aim) = (caster.centre(), Footprint::single(toward).centre());
        let direction = push_direction(origin, aim).filter(|_| !caster.covers(toward))?;
        let (own, side, (dx, dy)) = (i16::from(caster.side), size.squares().clamp(1, 200) as i16, direction.delta());
        // Where it cannot be centred on the caster, it lies toward the aim.
        let start =
            |way: i16, leans: bool| [-side, (own - side + i16::from(leans)).div_euclid(2), own][(way + 1) as usize];
        let cube =
            Footprint::new(caster.at.offset(start(dx, aim.0 > origin.0), start(dy, aim.1 > origin.1)), side as u8);
        let (sources, elevation) =
            (vec![caster.zone().nearest(cube.at.offset(side / 2, side / 2))], self.elevation(caster));
        Some(Template { map: self, outline: Outline::Cube(cube), size, origin, sources, elevation })
    }

    /// From the caster's nearest square through the middle of `toward`, and on until a wall stops it.
    pub fn line(&self, caster: Footprint, toward: Square, length: Feet) -> Option<Template<'_>> {
        let start = Some(caster.zone().nearest(toward)).filter(|&start| start != toward)?;
        let (dx, dy) = (toward.x - start.x, toward.y - start.y);
        let (mut here, mut squares) = (start, Vec::new());
        loop {
            // Whichever border of this square the line meets first; both at once is a corner.
            let (columns, rows) = (i32::from((here.x - start.x).abs()), i32::from((here.y - start.y).abs()));
            let order = ((2 * columns + 1) * i32::from(dy.abs())).cmp(&((2 * rows + 1) * i32::from(dx.abs())));
            let next = here.offset(dx.signum() * i16::from(order.is_le()), dy.signum() * i16::from(order.is_ge()));
            let (x, y) = Footprint::single(start).gap(Footprint::single(next));
            let within = x.max(y) + x.min(y) / 2 <= length.squares();
            if !within || !self.fits(Footprint::single(next)) || !self.is_way_between(here, next) {
                break;
            }
            squares.push(next);
            here = next;
        }
        let (origin, elevation) = (Footprint::single(start).centre(), self.elevation(caster));
        let outline = Outline::Line(squares);
        Some(Template { map: self, outline, size: length, origin, sources: vec![start], elevation })
    }
}

impl Template<'_> {
    /// Whether the square would be in it if there were no walls.
    fn outlines(&self, square: Square) -> bool {
        let (x, y) = Footprint::single(square).centre();
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let faces = match &self.outline {
            Outline::Line(squares) => return squares.contains(&square),
            Outline::Cube(cube) => {
                let height = self.map.ground(square) - self.elevation;
                return cube.covers(square) && height.0.abs() < self.size.0;
            }
            Outline::Burst => true,
            Outline::Cone(direction) => match direction.delta() {
                (dx, 0) => x * i32::from(dx) >= y.abs().max(1),
                (0, dy) => y * i32::from(dy) >= x.abs().max(1),
                (dx, dy) => x * i32::from(dx) > 0 && y * i32::from(dy) > 0,
            },
        };
        // A square is in if its far side is.
        let height = (self.map.ground(square) - self.elevation).squares().abs();
        let mut gaps = [(x.abs() + 1) / 2, (y.abs() + 1) / 2, height];
        gaps.sort_unstable();
        faces && gaps[2] + gaps[1] / 2 <= self.size.squares()
    }

    /// The least cover that any of these squares has from it. `Total` if it reaches none of them.
    pub fn cover(&self, there: Footprint) -> Cover {
        let mut least = Cover::Total;
        for square in there.squares().filter(|&square| self.outlines(square)) {
            let target = self.map.place(Footprint::single(square));
            for &source in self.sources.iter().filter(|_| self.map.fits(target.footprint)) {
                let from = super::Place { footprint: Footprint::single(source), elevation: self.elevation, ..target };
                least = least.min(match self.outline {
                    Outline::Burst => self.map.cover_from_corner(from, self.origin, target),
                    _ => self.map.cover(from, target, &|_| false),
                });
                if least == Cover::None {
                    return least;
                }
            }
        }
        least
    }

    /// Row by row.
    pub fn squares(&self) -> Vec<Square> {
        let near = Footprint::single(self.sources[0]).around(self.size.squares() as i16 + 1);
        near.filter(|&square| self.cover(Footprint::single(square)) != Cover::Total).collect()
    }
}
