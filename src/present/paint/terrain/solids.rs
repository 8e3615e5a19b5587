//! Blocks and cliffs on one square, seen from an angle and lit from the left.

use super::jitter::Jitter;
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::palette::{BLACK, INK, WHITE};
use crate::present::paint::{Colour, Point, Projection, Stroke};

/// One square. Places on it are from (0, 0) to (1, 1), and heights are as they are drawn, above its floor.
pub struct Plot<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub projection: &'a Projection,
    /// Where its top-left corner is drawn.
    pub origin: Point,
    /// Too small for lines and textures.
    pub is_plain: bool,
}

/// The side of something, by its upper corners as they are drawn, from the left.
#[derive(Clone, Copy)]
pub struct Face(pub Point, pub Point);

impl Face {
    /// `None` if it looks away. The corners are in clockwise order round the top.
    pub fn seen(from: Point, to: Point) -> Option<Face> {
        (to.x < from.x - 0.001).then_some(Face(to, from))
    }

    /// A share of the way along, and so far down.
    pub fn at(self, along: f32, down: f32) -> Point {
        (self.0 + (self.1 - self.0) * along).offset(0.0, down)
    }

    pub fn band(self, top: f32, bottom: f32) -> [Point; 4] {
        [self.at(0.0, top), self.at(1.0, top), self.at(1.0, bottom), self.at(0.0, bottom)]
    }

    pub fn shaded(self, colour: Colour) -> Colour {
        let along = self.1 - self.0;
        colour.lit(0.8 + 0.17 * (along.y / along.x * 2.0).clamp(-1.0, 1.0))
    }
}

/// The corners of a rectangle, clockwise from the top left, with the square turned by so many quarters.
pub fn rectangle([left, top, right, bottom]: [f32; 4], quarters: usize) -> [Point; 4] {
    let turned = |point| (0..quarters).fold(point, |point: Point, _| point.across().offset(1.0, 0.0));
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| turned(Point::new(x, y)))
}

impl Plot<'_, '_> {
    pub fn at(&self, place: Point, height: f32) -> Point {
        (self.origin + self.projection.lying(place)).offset(0.0, -height)
    }

    /// The square as a canvas that lies at this height.
    pub fn ground(&mut self, height: f32) -> Canvas<'_> {
        let axes = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)].map(|axis| self.projection.lying(axis));
        self.canvas.lying(self.origin.offset(0.0, -height), axes)
    }

    pub fn lines(&mut self, paths: &Paths, width: f32, colour: Colour) {
        if !self.is_plain {
            self.canvas.stroke(paths, Stroke::new(width, colour));
        }
    }

    /// Straight sides between two heights. Gives the faces that show.
    pub fn block(&mut self, base: [Point; 4], [from, to]: [f32; 2], sides: Colour, top: Colour) -> Vec<Face> {
        let rim = base.map(|corner| self.at(corner, to));
        let faces: Vec<Face> = (0..4).filter_map(|corner| Face::seen(rim[corner], rim[(corner + 1) % 4])).collect();
        let mut edges = Paths::default();
        for face in &faces {
            self.canvas.facet(&face.band(-0.01, to - from), face.shaded(sides));
            edges.polygon(&face.band(0.0, to - from));
        }
        self.canvas.facet(&rim, top);
        self.lines(edges.polygon(&rim), 0.022, sides.lit(0.5));
        faces
    }

    /// A rock, whose sides lean in to a top that is `taper` of its base.
    pub fn crag(&mut self, base: &[Point], height: f32, taper: f32, colour: Colour, jitter: &mut Jitter) {
        let middle = Point::new(0.5, 0.5);
        let rise = |&corner: &Point| {
            let summit = jitter.near(middle + (corner - middle) * taper, 0.06);
            [self.at(corner, 0.0), self.at(summit, height * jitter.between(0.85, 1.08))]
        };
        let ridges: Vec<[Point; 2]> = base.iter().map(rise).collect();
        let mut sides: Vec<_> = ridges.iter().zip(ridges.iter().cycle().skip(1)).collect();
        sides.sort_by(|a, b| (a.0[0].y + a.1[0].y).total_cmp(&(b.0[0].y + b.1[0].y)));
        for (&[foot, top], &[next_foot, next_top]) in sides {
            let shade = Face::seen(foot, next_foot).map_or(colour, |face| face.shaded(colour));
            self.canvas.facet(&[foot, top, next_top, next_foot], shade);
            self.canvas.facet(&[foot, top, next_foot], shade.lit(jitter.between(0.86, 0.96)));
            self.lines(Paths::default().polygon(&[foot, top, next_top, next_foot]), 0.022, colour.lit(0.5));
        }
        let summit: Vec<Point> = ridges.iter().map(|ridge| ridge[1]).collect();
        self.canvas.facet(&summit, colour.lit(1.2));
        self.lines(Paths::default().polygon(&summit), 0.022, colour.lit(0.6));
    }

    /// Courses of cut stone.
    pub fn masonry(&mut self, face: Face, height: f32, jitter: &mut Jitter) {
        const COURSE: f32 = 0.2;
        let mut joints = Paths::default();
        for course in 0..(height / COURSE).round() as u8 * u8::from(!self.is_plain) {
            let (top, shift) = (f32::from(course) * COURSE, f32::from(course % 2) * 0.25);
            let bottom = (top + COURSE).min(height);
            joints.line(&[face.at(0.0, top), face.at(1.0, top)]);
            for along in [0.125 + shift, 0.625 + shift] {
                joints.line(&[face.at(along, top), face.at(along, bottom)]);
            }
            let stone = Face(face.at(0.125 + shift, 0.0), face.at(0.625 + shift, 0.0)).band(top, bottom);
            let tint = if jitter.between(0.0, 1.0) < 0.5 { WHITE } else { BLACK };
            self.canvas.facet(&stone, tint.with_alpha(jitter.between(0.0, 24.0) as u8));
        }
        self.lines(&joints, 0.018, INK.with_alpha(85));
    }
}
