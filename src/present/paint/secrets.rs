//! What only the game master sees: notes and secret doors.

use super::palette::{GOLD, TEXT};
use super::{Font, Mark, Point};
use crate::grid::{Door, Footprint, Map, Square};

/// In squares: the most that a note's text takes across, and the height of one line and of its letters.
const WIDTH: f32 = 2.7;
const LINE: f32 = 0.36;
const EM: f32 = super::marks::LABEL_SIZE;
const MOST_LINES: usize = 10;

pub fn secret_doors(map: &Map) -> Vec<Door> {
    let doors = map.squares().map(Door::In).chain(map.zone().edges().map(Door::On));
    doors.filter(|&door| map.is_secret(door)).collect()
}

/// An S on the door.
pub fn secret_door_mark(door: Door) -> Mark {
    let [one, other] = match door {
        Door::In(square) => [square; 2],
        Door::On(edge) => edge.squares(),
    };
    Mark::Label { at: (centre(one) + centre(other)) * 0.5, text: "S".into(), colour: GOLD }
}

/// A note's text, centred on its square and kept on the map. A long one ends in an ellipsis.
pub fn note_marks(map: &Map, square: Square, text: &str) -> Vec<Mark> {
    let size = Point::new(map.width().into(), map.height().into());
    let start: String = text.chars().take(600).collect();
    let mut lines = Font::Bold.wrap(&start, EM, WIDTH.min(size.x - 0.3));
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push('…');
    }
    let widest = lines.iter().map(|line| Font::Bold.width(line, EM)).fold(0.0, f32::max);
    let half = Point::new(widest / 2.0 + 0.12, lines.len() as f32 * LINE / 2.0);
    let middle = centre(square);
    let at = middle.min(size - half).max(half);
    vec![Mark::Label { at, text: lines.join("\n"), colour: TEXT }]
}

fn centre(square: Square) -> Point {
    Point::centre(Footprint::single(square))
}
