//! The tools, the inks that they draw with, and what one drag of each does to a draft.

use crate::app::screens::prelude::*;
use crate::content::{Brush, Draft};
use crate::grid::{Barrier, Direction, Edge, Feet, Terrain, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Brush,
    Line,
    Rectangle,
    Room,
    Fill,
    Eraser,
    Note,
    Light,
    /// Puts down the kind chosen in the bestiary.
    Place,
    /// Puts down what was copied.
    Paste,
}

impl Tool {
    /// Those on the bar, each with its name, its glyph and what it does.
    pub const BAR: [(Tool, &str, &str, &str); 9] = [
        (
            Tool::Select,
            "Select",
            "pointer",
            "Click a creature, a light or a note, or drag out an area. Drag to move it.",
        ),
        (Tool::Brush, "Brush", "pencil", "Draw freehand with the chosen ink."),
        (Tool::Line, "Line", "ruler", "Drag a straight line of the chosen ink."),
        (Tool::Rectangle, "Rectangle", "rectangle", "Drag a rectangle. Hold Shift for its outline only."),
        (Tool::Room, "Room", "wall", "Drag out a room: walls round the outside, and floor within."),
        (Tool::Fill, "Fill", "water", "Fill everything joined to a square that is like it."),
        (Tool::Eraser, "Eraser", "trash", "Rub out terrain, heights, thin walls, notes, lights and creatures."),
        (Tool::Note, "Note", "book", "Click a square to write a note on it."),
        (
            Tool::Light,
            "Light",
            "fire",
            "Click a square to put a light on it, or drag from there as far as it is bright.",
        ),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Squares(Brush),
    /// With whether a door is secret. No barrier clears the edge.
    Edges(Option<Barrier>, bool),
}

pub struct Toolbox {
    pub tool: Tool,
    pub ink: Ink,
    /// For the inks that take a number.
    pub height: Feet,
    pub depth: Feet,
}

impl Default for Toolbox {
    fn default() -> Self {
        let ink = Ink::Squares(Brush::Terrain(Terrain::Wall));
        Toolbox { tool: Tool::Brush, ink, height: Feet(10), depth: Feet(30) }
    }
}

impl Toolbox {
    pub fn draws_edges(&self) -> bool {
        matches!((self.tool, self.ink), (Tool::Brush | Tool::Line | Tool::Rectangle, Ink::Edges(..)))
    }

    /// `trail` is where the pointer has been since the button went down, and is never empty.
    pub fn draw(&self, draft: &mut Draft, points: &[Point], hollow: bool) {
        let (first, last) = (points[0], points[points.len() - 1]);
        let zone = Zone::new(first.square(), last.square());
        let freehand = || {
            let joined = points.windows(2).flat_map(|pair| pair[0].square().line_to(pair[1].square()));
            std::iter::once(first.square()).chain(joined)
        };
        match (self.tool, self.ink) {
            (Tool::Eraser, _) => draft.paint(Brush::Erase, freehand()),
            (Tool::Room, _) => {
                draft.paint(Brush::Terrain(Terrain::Floor), zone.squares());
                draft.paint(Brush::Terrain(Terrain::Wall), zone.outline());
            }
            (Tool::Brush, Ink::Squares(brush)) => draft.paint(brush, freehand()),
            (Tool::Line, Ink::Squares(brush)) => {
                draft.paint(brush, std::iter::once(first.square()).chain(first.square().line_to(last.square())));
            }
            (Tool::Rectangle, Ink::Squares(brush)) if hollow => draft.paint(brush, zone.outline()),
            (Tool::Rectangle, Ink::Squares(brush)) => draft.paint(brush, zone.squares()),
            (Tool::Fill, Ink::Squares(brush)) => draft.paint(brush, draft.map().flood(first.square())),
            (tool, Ink::Edges(barrier, secret)) => {
                let mut edges = match tool {
                    Tool::Brush => points.windows(2).flat_map(|pair| edges_between(pair[0], pair[1])).collect(),
                    Tool::Line => edges_between(first, last),
                    Tool::Rectangle => border(&zone.squares().collect::<Vec<_>>()),
                    _ => border(&draft.map().flood(first.square())),
                };
                // A click, or a drag that stays near one corner, takes the edge under it.
                if edges.len() <= 1 && (last - first).length() < 0.5 {
                    edges = vec![nearest_edge(first)];
                }
                edges.into_iter().for_each(|edge| draft.set_edge(edge, barrier, secret));
            }
            (Tool::Select | Tool::Note | Tool::Light | Tool::Place | Tool::Paste, _) => {}
        }
    }
}

pub fn nearest_edge(point: Point) -> Edge {
    let (square, corner) = (point.square(), point.offset(0.5, 0.5).square());
    let apart = point - Point::corner(corner);
    if apart.x.abs() < apart.y.abs() {
        Edge::WestOf(Square::new(corner.x, square.y))
    } else {
        Edge::NorthOf(Square::new(square.x, corner.y))
    }
}

/// Along the grid's lines from the corner nearest one point to the corner nearest another.
fn edges_between(from: Point, to: Point) -> Vec<Edge> {
    let [mut here, end] = [from, to].map(|point| point.offset(0.5, 0.5).square());
    let mut edges = Vec::new();
    for next in here.line_to(end) {
        if next.x != here.x {
            edges.push(Edge::NorthOf(Square::new(here.x.min(next.x), here.y)));
        }
        if next.y != here.y {
            edges.push(Edge::WestOf(Square::new(next.x, here.y.min(next.y))));
        }
        here = next;
    }
    edges
}

fn border(squares: &[Square]) -> Vec<Edge> {
    let inside: std::collections::BTreeSet<_> = squares.iter().collect();
    let sides = squares.iter().flat_map(|&square| Direction::STRAIGHT.map(|side| (square, side)));
    sides
        .filter(|&(square, side)| !inside.contains(&square.toward(side)))
        .filter_map(|(at, side)| Edge::beside(at, side))
        .collect()
}
