//! Where whatever is off the ground is drawn, and the stalk that ties it to its square.

use super::marks::label;
use super::palette::{INK, TEXT};
use super::projection::{Column, HEADROOM, Projection, blended};
use super::{Colour, Point, Shape, Stroke};
use crate::grid::{Feet, Footprint, Map, Square, Terrain};

/// So many squares above the highest ground are drawn to scale. Higher than that, each counts for less.
const TO_SCALE: f32 = 8.0;
/// How quickly, in squares. It is also the farthest that anything is drawn below height 0.
const EASING: f32 = 3.0;
/// What is in the air is drawn this much higher again, so that 5 ft up is not taken for the ground.
const CLEARANCE: f32 = 0.28;

impl Projection {
    /// Brinks differ in height, which would make a patchwork of the air over a wide chasm. So where anyone flies, a
    /// chasm is marked and pointed at where its altitudes are counted from.
    #[must_use]
    pub fn for_fliers(mut self, map: &Map) -> Self {
        let sunk = |(square, &column): (Square, &Column)| match map.terrain(square) {
            Terrain::Chasm => Column { floor: map.level(square).squares() as f32 * self.rise(), ..column },
            _ => column,
        };
        self.columns = self.region.squares().zip(&*self.columns).map(sunk).collect();
        self
    }

    /// The middle of the ground under a body.
    pub fn beneath(&self, centre: Point, side: f32) -> Point {
        let floor = blended(corner(centre, side), side, |footprint| self.floor(footprint.squares()));
        self.lying(centre).offset(0.0, -floor)
    }

    /// The feet of a body whose underside is so many squares above height 0. One under the ground is drawn on it.
    pub fn aloft(&self, centre: Point, side: f32, height: f32) -> Point {
        let (at, ground) = (corner(centre, side), self.beneath(centre, side));
        let altitude = height - blended(at, side, |footprint| self.level(footprint));
        let risen = altitude.clamp(0.0, 1.0);
        if self.is_flat() {
            // Up and to the right of its square, unless that would be off the map.
            let [min, max] = self.bounds();
            let [x, y] = [max.x - at.x - side, at.y - min.y].map(|room| (2.0 * room - 1.0).clamp(-1.0, 1.0));
            let length = risen * (1.4 - 0.5 / altitude.max(1.0)) * (0.45 + 0.55 * side);
            return ground + Point::new(0.35 * x, -0.55 * y) * length;
        }
        let nearest = Footprint::new(at.offset(0.5, 0.5).square(), side as u8);
        if altitude < 0.0 && nearest.squares().any(|square| self.column(square).is_some_and(|it| !it.is_void)) {
            return ground;
        }
        let open = (self.highest - HEADROOM) / self.rise() + TO_SCALE;
        let drawn = match height {
            ..0.0 => height / (1.0 - height / EASING),
            _ => height.min(open) + EASING * ((height - open).max(0.0) / EASING).ln_1p(),
        };
        let feet = self.at_height(centre, drawn).offset(0.0, -CLEARANCE * risen);
        let highest = self.top.map_or(f32::MIN, |top| (top + 0.6 + 0.85 * side).min(ground.y - CLEARANCE * risen));
        Point::new(feet.x, feet.y.max(highest))
    }

    /// Of a body, on the ground or off it.
    pub fn feet(&self, body: Footprint) -> Point {
        let (centre, side) = (Point::centre(body), f32::from(body.side));
        squares_up(body).map_or_else(|| self.beneath(centre, side), |height| self.aloft(centre, side, height))
    }

    /// As [`Map::altitude`], if it is off the ground.
    pub(super) fn altitude(&self, body: Footprint) -> Option<Feet> {
        Some(Feet::from_squares((squares_up(body)? - self.level(body)) as i32))
    }

    fn level(&self, footprint: Footprint) -> f32 {
        let levels = footprint.squares().filter_map(|square| self.levels.get(self.region.index(square)?));
        levels.max().copied().unwrap_or(0).into()
    }
}

fn corner(centre: Point, side: f32) -> Point {
    centre.offset(-side / 2.0, -side / 2.0)
}

/// The height of its underside in squares, if it is off the ground.
pub fn squares_up(body: Footprint) -> Option<f32> {
    body.height.map(|height| Feet::from(height).squares() as f32)
}

/// One that lies on the floor of a chasm is drawn down there, and not at the brink.
pub fn as_drawn(map: &Map, body: Footprint) -> Footprint {
    if map.is_over_chasm(body) { map.lifted(body) } else { body }
}

/// From a spot on the ground up to a body, and stopping `short` of it.
pub(super) fn stalk(ground: Point, feet: Point, short: f32, colour: Colour) -> Vec<Shape> {
    let length = (feet - ground).length();
    if length <= short {
        return Vec::new();
    }
    let (top, edge) = (ground + (feet - ground) * (1.0 - short / length), INK.with_alpha(150));
    vec![
        Shape::line(ground, top, Stroke::new(0.07, edge)),
        Shape::Line { points: vec![ground, top], stroke: Stroke::new(0.036, colour), dash: Some(0.07) },
        Shape::Circle { centre: ground, radius: 0.055, fill: colour, stroke: Stroke::new(0.02, edge) },
    ]
}

/// Such as "15 ft" or "−5 ft", on a plate.
pub(super) fn height_label(at: Point, altitude: Feet) -> Vec<Shape> {
    label(at, &altitude.to_string().replace('-', "\u{2212}"), 0.26, TEXT)
}
