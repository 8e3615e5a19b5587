//! Squares, directions and the units of distance.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A distance or a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Feet(pub i32);

impl Feet {
    pub const SQUARE: Feet = Feet(5);

    pub const fn from_squares(squares: i32) -> Self {
        Feet(squares * 5)
    }

    pub const fn squares(self) -> i32 {
        self.0 / 5
    }
}

impl Add for Feet {
    type Output = Feet;
    fn add(self, other: Feet) -> Feet {
        Feet(self.0 + other.0)
    }
}

impl Sub for Feet {
    type Output = Feet;
    fn sub(self, other: Feet) -> Feet {
        Feet(self.0 - other.0)
    }
}

impl Mul<i32> for Feet {
    type Output = Feet;
    fn mul(self, times: i32) -> Feet {
        Feet(self.0 * times)
    }
}

impl fmt::Display for Feet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ft", self.0)
    }
}

/// What a diagonal step is worth. Templates keep to 5-10-5 either way, which is the nearer to a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Diagonals {
    /// 5 ft and 10 ft by turns.
    #[default]
    Alternating,
    /// 5 ft, like any other step.
    Even,
}

impl Diagonals {
    /// The length, in half feet, of the shortest way across so many columns and rows.
    pub fn half_feet(self, (x, y): (i32, i32)) -> i32 {
        10 * x.max(y) + if self == Diagonals::Even { 0 } else { 5 * x.min(y) }
    }
}

/// Distance along a route, in half squares.
///
/// An alternating diagonal costs three halves and the total rounds down, which gives 5-10-5. The odd half is the count of
/// diagonals, so that count survives waypoints and prompts, and the path search compares it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Travelled(pub(super) u32);

impl Travelled {
    /// After one more square. Each `hampering` (difficult ground, squeezing) doubles its cost.
    #[must_use]
    pub fn step(self, diagonals: Diagonals, direction: Direction, hampering: u8) -> Self {
        let is_long = direction.is_diagonal() && diagonals == Diagonals::Alternating;
        Travelled(self.0 + ((2 + u32::from(is_long)) << hampering))
    }

    #[must_use]
    pub fn and(self, more: Feet) -> Self {
        Travelled(self.0 + 2 * more.squares() as u32)
    }

    /// The odd half alone, which a move that is split hands on to its next part.
    #[must_use]
    pub fn remainder(self) -> Self {
        Travelled(self.0 % 2)
    }

    pub fn feet(self) -> Feet {
        Feet::from_squares(self.0 as i32 / 2)
    }

    /// Before it is rounded down.
    pub fn half_feet(self) -> i32 {
        5 * self.0 as i32
    }
}

/// One 5-foot square. `x` grows east and `y` south; `A1` is (0, 0).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: i16,
    pub y: i16,
}

impl Square {
    pub const fn new(x: i16, y: i16) -> Self {
        Square { x, y }
    }

    #[must_use]
    pub const fn offset(self, dx: i16, dy: i16) -> Self {
        Square::new(self.x + dx, self.y + dy)
    }

    #[must_use]
    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    #[must_use]
    pub const fn away_from(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(-dx, -dy)
    }

    /// A diagonal counts as one.
    pub fn steps_to(self, other: Square) -> i16 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The direction of `other`, if it is one of the eight neighbours.
    pub fn direction_to(self, other: Square) -> Option<Direction> {
        Direction::from_delta(other.x - self.x, other.y - self.y)
    }

    /// The spreadsheet name of a column: `A` to `Z`, then `AA`.
    pub fn column_name(x: i16) -> String {
        let mut letters = Vec::new();
        let mut rest = i32::from(x) + 1;
        while rest > 0 {
            letters.push(char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters.iter().rev().collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", Square::column_name(self.x), self.y + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column letter and then a row number, such as B7")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let text = text.trim();
        let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).ok_or(NotASquare)?);
        let digits = digits.trim_start();
        if !(1..=2).contains(&letters.len()) || digits.len() > 4 || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return Err(NotASquare);
        }
        let column = letters.bytes().fold(0, |sum, b| sum * 26 + i16::from(b.to_ascii_uppercase() - b'A') + 1);
        match digits.parse::<i16>() {
            Ok(row @ 1..) => Ok(Square::new(column - 1, row - 1)),
            _ => Err(NotASquare),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    pub const ALL: [Direction; Direction::VARIANTS.len()] = *Direction::VARIANTS.as_array().unwrap();
    pub const STRAIGHT: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

    pub const fn delta(self) -> (i16, i16) {
        const DELTAS: &[(i16, i16); 8] = &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        DELTAS[self as usize]
    }

    pub fn from_delta(dx: i16, dy: i16) -> Option<Self> {
        use Direction::*;
        const ROSE: &[[Option<Direction>; 4]; 3] = &[
            [Some(NorthWest), Some(North), Some(NorthEast), None],
            [Some(West), None, Some(East), None],
            [Some(SouthWest), Some(South), Some(SouthEast), None],
        ];
        let place = |delta: i16| usize::from(delta.wrapping_add(1) as u16);
        *ROSE.get(place(dy))?.get(place(dx))?
    }

    /// The two that lie next to it on the compass.
    pub const fn neighbours(self) -> [Direction; 2] {
        use Direction::*;
        const BESIDE: [[Direction; 2]; 8] = [
            [NorthWest, NorthEast],
            [NorthEast, SouthEast],
            [SouthEast, SouthWest],
            [SouthWest, NorthWest],
            [North, East],
            [East, South],
            [South, West],
            [West, North],
        ];
        BESIDE[self as usize]
    }

    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
