//! What a square can be made of, and what can stand on the edge between two.

use serde::{Deserialize, Serialize};

use super::{Direction, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Floor,
    Wall,
    Difficult,
    Water,
    Chasm,
    Bridge,
    Stairs,
    Door,
    OpenDoor,
    DeepWater,
}

impl Terrain {
    /// Each terrain with its letter in an encounter's map and its name.
    pub const LEGEND: [(Terrain, char, &'static str); 10] = [
        (Terrain::Floor, '.', "floor"),
        (Terrain::Wall, '#', "wall"),
        (Terrain::Difficult, ',', "difficult ground"),
        (Terrain::Water, '~', "shallow water"),
        (Terrain::Chasm, 'v', "chasm"),
        (Terrain::Bridge, '=', "bridge"),
        (Terrain::Stairs, 's', "stairs"),
        (Terrain::Door, '+', "door"),
        (Terrain::OpenDoor, '/', "open door"),
        (Terrain::DeepWater, 'w', "deep water"),
    ];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::LEGEND.iter().find(|entry| entry.1 == letter.to_ascii_lowercase()).map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        Self::LEGEND[self as usize].2
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Terrain::Wall | Terrain::Door)
    }

    pub fn is_water(self) -> bool {
        matches!(self, Terrain::Water | Terrain::DeepWater)
    }

    pub fn is_difficult(self) -> bool {
        matches!(self, Terrain::Difficult | Terrain::Water | Terrain::DeepWater)
    }
}

/// What stands on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Barrier {
    Wall,
    Door,
    OpenDoor,
}

/// The line between two squares, named by the square to its south or east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    NorthOf(Square),
    WestOf(Square),
}

impl Edge {
    /// The edge on one side of a square. A diagonal has none.
    pub fn beside(square: Square, side: Direction) -> Option<Edge> {
        match side {
            Direction::North => Some(Edge::NorthOf(square)),
            Direction::West => Some(Edge::WestOf(square)),
            Direction::South => Some(Edge::NorthOf(square.toward(side))),
            Direction::East => Some(Edge::WestOf(square.toward(side))),
            _ => None,
        }
    }

    /// Of two squares that share a side.
    pub fn between(a: Square, b: Square) -> Edge {
        if a.x == b.x { Edge::NorthOf(a.max(b)) } else { Edge::WestOf(a.max(b)) }
    }

    /// The two squares that it parts.
    pub fn squares(self) -> [Square; 2] {
        match self {
            Edge::NorthOf(square) => [square.toward(Direction::North), square],
            Edge::WestOf(square) => [square.toward(Direction::West), square],
        }
    }
}

/// Where a door is: filling a square, or on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Door {
    In(Square),
    On(Edge),
}
