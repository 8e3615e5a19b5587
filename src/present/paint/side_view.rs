//! A push or a flier's fall seen from the side: the ground under it, and the wall or the drop at its end.

use super::palette::{DANGER, DIM, FLOOR, GOLD, PANEL, ROCK, WHITE};
use super::{Align, Colour, Font, Point, Shape, Stroke};
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq)]
pub struct SideView {
    /// The height of each square along the push, starting with those under the creature.
    pub ground: Vec<Feet>,
    /// The height of one that is in the air, which a push does not change.
    pub flying: Option<Feet>,
    /// How many of those squares the creature covers.
    pub side: u8,
    /// The colour of the creature's side.
    pub colour: Colour,
    /// What comes after the last square.
    pub ending: Ending,
}

/// `dice` is the damage as it should be printed, such as `6d6`.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Open,
    Wall { dice: String },
    Drop { depth: Feet, dice: String },
}

/// Where the squares of a side view lie in its box.
struct Profile {
    size: Point,
    /// The width of a square.
    step: f32,
    /// The y of each square's ground.
    tops: Vec<f32>,
    /// The y of a flier's underside.
    air: Option<f32>,
    radius: f32,
    /// The size of text, which also sets the width of lines.
    em: f32,
}

impl SideView {
    /// Shapes between (0, 0) and `size`, in the unit of `size`. About three wide to one high suits it.
    pub fn shapes(&self, size: Point) -> Vec<Shape> {
        let Some(profile) = self.profile(size) else { return Vec::new() };
        let mut shapes = self.ground_shapes(&profile);
        let Profile { step, radius, em, air, ref tops, .. } = profile;
        let side = usize::from(self.side).clamp(1, tops.len());
        let footing = air.unwrap_or_else(|| tops[..side].iter().copied().fold(f32::MAX, f32::min));
        let centre = Point::new(step * side as f32 / 2.0, footing - radius - em * 0.2);
        let mut path = vec![centre.offset(radius + em * 0.3, 0.0)];
        for (index, top) in tops.iter().enumerate().skip(side) {
            path.push(Point::new((index as f32 + 0.5) * step, air.unwrap_or(*top) - radius - em * 0.2));
        }
        shapes.extend(self.ending_shapes(&profile, &mut path));
        shapes.push(Shape::Line { points: path, stroke: Stroke::new(em * 0.15, GOLD), dash: Some(em * 0.4) });
        shapes.push(Shape::Circle { centre, radius, fill: PANEL, stroke: Stroke::new(em * 0.2, self.colour) });
        shapes
    }

    fn profile(&self, size: Point) -> Option<Profile> {
        let (lowest, highest) = (*self.ground.iter().min()?, *self.ground.iter().max()?);
        let em = (size.y * 0.15).min(size.x * 0.05);
        let room = if self.ending == Ending::Open { size.x } else { size.x - em * 7.5 };
        let step = room / self.ground.len() as f32;
        let radius = (step * f32::from(self.side) * 0.42).min(size.y * if self.side > 1 { 0.19 } else { 0.15 });
        let (highest, span) = self.flying.map_or((highest, 0.3), |height| (height.max(highest), 0.36));
        let per_foot = size.y * span / (highest - lowest).0.max(10) as f32;
        let y = |height: Feet| size.y * 0.44 + (highest - height).0 as f32 * per_foot;
        Some(Profile {
            size,
            step,
            tops: self.ground.iter().copied().map(y).collect(),
            air: self.flying.map(y),
            radius,
            em,
        })
    }

    fn ground_shapes(&self, &Profile { size, step, em, ref tops, .. }: &Profile) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut surface = Vec::new();
        let mut left = 0.0;
        for run in tops.chunk_by(|a, b| a == b) {
            let right = left + run.len() as f32 * step;
            shapes.push(Shape::block(Point::new(left, run[0]), Point::new(right, size.y), 0.0, ROCK.mix(WHITE, 0.06)));
            surface.extend([Point::new(left, run[0]), Point::new(right, run[0])]);
            left = right;
        }
        shapes.push(Shape::Line { points: surface, stroke: Stroke::new(em * 0.22, FLOOR), dash: None });
        // Counted back from the far end, so that the full distance always shows.
        let every = (em * 3.0 / step).ceil().max(1.0) as usize;
        for (index, top) in tops.iter().enumerate().skip(self.side.into()).rev().step_by(every) {
            let distance = Feet::from_squares(index as i32 + 1 - i32::from(self.side));
            let text = if index + 1 == tops.len() { distance.to_string() } else { distance.0.to_string() };
            let at = Point::new((index as f32 + 0.5) * step, top + em * 1.05);
            shapes.push(Shape::text(at, &text, em * 0.9, DIM, Font::Sans, Align::Centre));
        }
        shapes
    }

    /// The wall or the drop with its caption. Carries `path` on to meet it.
    fn ending_shapes(&self, profile: &Profile, path: &mut Vec<Point>) -> Vec<Shape> {
        let Profile { size, step, em, ref tops, .. } = *profile;
        let end = Point::new(step * tops.len() as f32, path[path.len() - 1].y);
        let caption = |what: &str, dice: &str| {
            let at = Point::new(end.x + em * 3.2, size.y * 0.6);
            vec![
                Shape::text(at, what, em, DIM, Font::Sans, Align::Left),
                Shape::text(at.offset(0.0, em * 1.35), dice, em * 1.1, DANGER, Font::Bold, Align::Left),
            ]
        };
        match &self.ending {
            Ending::Open => Vec::new(),
            Ending::Wall { dice } => {
                path.push(end);
                let mut shapes = caption("Wall", dice);
                let wall = ROCK.mix(WHITE, 0.22);
                shapes.push(Shape::block(Point::new(end.x, 0.0), Point::new(end.x + em * 2.0, size.y), 0.0, wall));
                for ray in [0.32, 0.41, 0.59, 0.68].map(Point::heading) {
                    shapes.push(Shape::line(
                        end + ray * (em * 0.5),
                        end + ray * (em * 1.1),
                        Stroke::new(em * 0.15, DANGER),
                    ));
                }
                shapes
            }
            Ending::Drop { depth, dice } => {
                // A flier comes down on the last square, and anyone else beyond it.
                let (from, tip) = match profile.air {
                    Some(_) => (path[path.len() - 1], Point::new(path[path.len() - 1].x + em, tops[tops.len() - 1])),
                    None => (end, Point::new(end.x + em * 2.3, size.y)),
                };
                let (fall, arc) = (tip.offset(0.0, -em * 0.7) - from, (0..=12).map(|i| i as f32 / 12.0));
                path.extend(arc.map(|t| from.offset(fall.x * t * (2.0 - t), fall.y * t * t)));
                let points = vec![tip, tip.offset(-em * 0.4, -em * 0.8), tip.offset(em * 0.4, -em * 0.8)];
                let mut shapes = caption(&depth.to_string(), dice);
                shapes.push(Shape::Polygon { points, fill: GOLD, stroke: Stroke::NONE });
                shapes
            }
        }
    }
}
