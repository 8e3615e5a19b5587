//! The unsteady hand: numbers that look random and depend only on the square.

use crate::grid::Square;
use crate::present::paint::Point;

/// How many drawings there are of each kind of square.
const VARIANTS: u32 = 24;

pub fn variant(square: Square) -> u8 {
    (scramble((square.x as u32) << 16 ^ square.y as u32) % VARIANTS) as u8
}

/// From 0 to 3, and much the same in squares that are near each other.
pub fn patch(square: Square) -> u8 {
    let Point { x, y } = Point::corner(square);
    let swell = (x * 0.61 + y * 0.23).sin() + (y * 0.74 - x * 0.31 + 1.0).sin() + (x * 0.17 + y * 0.13).cos() * 0.5;
    (swell * 1.5 + 0.8).clamp(0.0, 3.0) as u8
}

fn scramble(mut bits: u32) -> u32 {
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    }
    bits ^ bits >> 16
}

pub struct Jitter(u32);

impl Jitter {
    pub fn new(variant: u8) -> Self {
        Jitter(u32::from(variant) << 16)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 += 1;
        low + (high - low) * (scramble(self.0) % 1024) as f32 / 1023.0
    }

    /// Up to `reach` from `point` along each axis.
    pub fn near(&mut self, point: Point, reach: f32) -> Point {
        point.offset(self.between(-reach, reach), self.between(-reach, reach))
    }
}
