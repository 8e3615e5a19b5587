//! The geometry, on maps drawn as text.

mod air;
mod movement;
mod pushes;
mod reach;
mod sight;
pub mod sketch;
mod symmetry;
mod templates;

use sketch::{at, map};

use super::*;

fn medium(square: &str) -> Footprint {
    Footprint::single(at(square))
}

fn large(square: &str) -> Footprint {
    Footprint::new(at(square), 2)
}

fn nobody(_: Square) -> bool {
    false
}

/// Everywhere that can be walked to, with no limit that a test's map could meet.
fn walks(map: &Map, from: Footprint) -> Paths {
    Paths::search(map, from, Travelled::default(), Pace::walk(Feet(1000)), &nobody)
}

fn cost(map: &Map, from: Footprint, to: &str) -> Option<i32> {
    walks(map, from).cost(at(to)).map(|travelled| travelled.feet().0)
}

fn line(map: &Map, from: Footprint, to: Square) -> Option<Vec<Square>> {
    Compass::default()
        .straight_line(from.at, to, |square, direction| map.steps(from.moved_to(square)).allows(direction))
}
