//! Sets of squares that a person draws: a rectangle and a line.

use std::fmt;

use super::{Edge, Square};

/// A rectangle of squares, from its top-left one to its bottom-right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone {
    pub first: Square,
    pub last: Square,
}

impl Zone {
    /// Between any two opposite corners.
    pub fn new(a: Square, b: Square) -> Self {
        Zone { first: Square::new(a.x.min(b.x), a.y.min(b.y)), last: Square::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn width(self) -> i16 {
        self.last.x - self.first.x + 1
    }

    pub fn height(self) -> i16 {
        self.last.y - self.first.y + 1
    }

    pub fn contains(self, square: Square) -> bool {
        (self.first.x..=self.last.x).contains(&square.x) && (self.first.y..=self.last.y).contains(&square.y)
    }

    /// Its square that is closest to this one.
    pub fn nearest(self, square: Square) -> Square {
        Square::new(square.x.clamp(self.first.x, self.last.x), square.y.clamp(self.first.y, self.last.y))
    }

    /// The part that is in both.
    pub fn within(self, other: Zone) -> Option<Zone> {
        let shared = Zone { first: other.nearest(self.first), last: other.nearest(self.last) };
        self.contains(shared.first).then_some(shared)
    }

    #[must_use]
    pub fn offset(self, dx: i16, dy: i16) -> Zone {
        Zone { first: self.first.offset(dx, dy), last: self.last.offset(dx, dy) }
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let Zone { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Square::new(x, y)))
    }

    /// Its outermost squares.
    pub fn outline(self) -> impl Iterator<Item = Square> {
        let Zone { first, last } = self;
        self.squares().filter(move |it| [first.x, last.x].contains(&it.x) || [first.y, last.y].contains(&it.y))
    }

    /// The edges inside it and around it: those that run east, row by row, and then those that run south.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let grown = move |dx, dy| Zone { last: self.last.offset(dx, dy), ..self }.squares();
        grown(0, 1).map(Edge::NorthOf).chain(grown(1, 0).map(Edge::WestOf))
    }
}

/// `B2-D5`, or `B2` for one square.
impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.first == self.last { self.first.fmt(f) } else { write!(f, "{}-{}", self.first, self.last) }
    }
}

impl Square {
    /// The squares of a straight line to another, both ends included.
    pub fn line_to(self, to: Square) -> impl Iterator<Item = Square> {
        let (dx, dy) = (i32::from(to.x - self.x), i32::from(to.y - self.y));
        let length = dx.abs().max(dy.abs());
        let along = move |span: i32, step: i32| (2 * span * step + length).div_euclid(2 * length.max(1)) as i16;
        (0..=length).map(move |step| self.offset(along(dx, step), along(dy, step)))
    }
}
