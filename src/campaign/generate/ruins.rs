//! Ruins: roofless halls in two rows, a dais, and a cellar that has fallen in.

use super::field::Field;
use crate::grid::{Barrier, Direction, Edge, Square, Terrain, Zone};

const PLOT: i16 = 8;

pub fn ruins(field: &mut Field) {
    let (columns, rows) = (field.map.width() / PLOT, field.map.height() / PLOT);
    let dais = (columns / 2, field.chance.within(0..=rows - 1));
    for plot in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let corner = Square::new(plot.0 * field.map.width() / columns, plot.1 * field.map.height() / rows);
        let first = corner.offset(field.chance.within(1..=2), field.chance.within(1..=2));
        let zone = Zone::new(first, first.offset(field.chance.within(3..=5), field.chance.within(3..=4)));
        if plot == dais { temple(field, zone) } else { hall(field, zone) }
    }
    field.pit(1);
    field.scatter(16, 0..=1, Terrain::Difficult);
}

/// Each wall is whole, or has a door or a breach with its rubble.
fn hall(field: &mut Field, zone: Zone) {
    for side in Direction::STRAIGHT {
        let run: Vec<_> = zone.squares().filter(|square| !zone.contains(square.toward(side))).collect();
        let gap = field.chance.within(1..=run.len() as i16 - 2);
        let (has_door, is_whole) = (field.chance.one_in(3), side != Direction::South && field.chance.one_in(3));
        for (place, &square) in (0..).zip(&run) {
            let barrier = match place - gap {
                _ if is_whole => Some(Barrier::Wall),
                0 if has_door => Some(Barrier::Door),
                0 | 1 if !has_door => None,
                _ => Some(Barrier::Wall),
            };
            field.map.set_barrier(Edge::between(square, square.toward(side)), barrier);
            if barrier.is_none() {
                field.map.set_terrain(square, Terrain::Difficult);
            }
        }
    }
}

/// A platform 10 ft high, with a pillar at each corner and a flight of steps at each end.
fn temple(field: &mut Field, zone: Zone) {
    let Zone { first, last } = zone;
    field.raise(&zone.squares().collect::<Vec<_>>(), 2);
    field.fill(&[first, last, Square::new(first.x, last.y), Square::new(last.x, first.y)], Terrain::Wall);
    for x in [first.x, last.x] {
        for step in (first.y + 1..last.y).map(|y| Square::new(x, y)) {
            field.map.set_terrain(step, Terrain::Stairs);
            field.set_level(step, 1);
        }
    }
}
