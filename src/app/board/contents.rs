//! What a screen puts on the board.

use std::sync::Arc;

use bevy::prelude::*;

use crate::grid::{Edge, Footprint, Map, Square};
use crate::present::paint::{AreaStyle, Colour, Mark, Piece, Point};

/// The map to show. When the `Arc` changes, the squares that differ are painted again.
#[derive(Resource, Default)]
pub struct Ground(pub Option<Arc<Map>>);

/// Back to front.
#[derive(Resource, Default, PartialEq)]
pub struct Tokens(pub Vec<Piece>);

/// Back to front.
#[derive(Resource, Default, PartialEq)]
pub struct Marks(pub Vec<Mark>);

pub fn outlined(squares: impl IntoIterator<Item = Square>, colour: Colour) -> Mark {
    Mark::Area { squares: squares.into_iter().collect(), colour, style: AreaStyle::Outlined }
}

pub fn hatched(squares: impl IntoIterator<Item = Square>, colour: Colour) -> Mark {
    Mark::Area { squares: squares.into_iter().collect(), colour, style: AreaStyle::Hatched }
}

pub fn middle(square: Square) -> Point {
    Point::centre(Footprint::single(square))
}

pub fn middle_of_edge(edge: Edge) -> Point {
    match edge {
        Edge::NorthOf(square) => Point::corner(square).offset(0.5, 0.0),
        Edge::WestOf(square) => Point::corner(square).offset(0.0, 0.5),
    }
}
