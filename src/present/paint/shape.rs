//! The few shapes that every overlay is made of. The window and the canvas each know how to draw them.

use std::ops::{Add, Mul, Sub};

use super::palette::CLEAR;
use super::{Colour, Font};
use crate::grid::{Footprint, Square};

/// On the board the unit is a square, and (0, 0) is the top-left corner of A1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    /// The top-left corner of a square.
    pub fn corner(square: Square) -> Self {
        Point::new(square.x.into(), square.y.into())
    }

    /// The square that it is in.
    pub fn square(self) -> Square {
        Square::new(self.x.floor() as i16, self.y.floor() as i16)
    }

    pub fn centre(footprint: Footprint) -> Self {
        let half = f32::from(footprint.side) / 2.0;
        Point::corner(footprint.at).offset(half, half)
    }

    /// One unit from the origin, `turns` of a full circle clockwise from east.
    pub(super) fn heading(turns: f32) -> Self {
        let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
        Point { x, y }
    }

    #[must_use]
    pub const fn offset(self, dx: f32, dy: f32) -> Self {
        Point::new(self.x + dx, self.y + dy)
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    #[must_use]
    pub fn min(self, other: Point) -> Self {
        Point::new(self.x.min(other.x), self.y.min(other.y))
    }

    #[must_use]
    pub fn max(self, other: Point) -> Self {
        Point::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// A quarter turn clockwise.
    pub fn across(self) -> Self {
        Point::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        self.offset(-other.x, -other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, times: f32) -> Point {
        Point::new(self.x * times, self.y * times)
    }
}

/// A line centred on its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub colour: Colour,
}

impl Stroke {
    pub const NONE: Stroke = Stroke::new(0.0, CLEAR);

    pub const fn new(width: f32, colour: Colour) -> Self {
        Stroke { width, colour }
    }
}

/// Which part of a line of text lies at its point. Text is always centred from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Widths, radii and sizes are in the same unit as the points.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `dash` is the length of each dash and of each gap.
    Line {
        points: Vec<Point>,
        stroke: Stroke,
        dash: Option<f32>,
    },
    /// Convex and clockwise.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
        stroke: Stroke,
    },
    Rect {
        min: Point,
        max: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    /// `size` is the em.
    Text {
        at: Point,
        text: String,
        size: f32,
        colour: Colour,
        font: Font,
        align: Align,
    },
    /// Centred on `at`, and `size` across.
    Glyph {
        at: Point,
        name: String,
        size: f32,
        colour: Colour,
    },
}

impl Shape {
    pub(super) fn line(from: Point, to: Point, stroke: Stroke) -> Self {
        Shape::Line { points: vec![from, to], stroke, dash: None }
    }

    pub(super) fn block(min: Point, max: Point, radius: f32, fill: Colour) -> Self {
        Shape::Rect { min, max, radius, fill, stroke: Stroke::NONE }
    }

    pub(super) fn ring(centre: Point, radius: f32, stroke: Stroke) -> Self {
        Shape::Circle { centre, radius, fill: CLEAR, stroke }
    }

    pub(super) fn text(at: Point, text: &str, size: f32, colour: Colour, font: Font, align: Align) -> Self {
        Shape::Text { at, text: text.to_owned(), size, colour, font, align }
    }

    pub(super) fn moved(mut self, by: Point) -> Self {
        match &mut self {
            Shape::Line { points, .. } | Shape::Polygon { points, .. } => points.iter_mut().for_each(|p| *p = *p + by),
            Shape::Rect { min, max, .. } => (*min, *max) = (*min + by, *max + by),
            Shape::Circle { centre: at, .. } | Shape::Text { at, .. } | Shape::Glyph { at, .. } => *at = *at + by,
        }
        self
    }
}
