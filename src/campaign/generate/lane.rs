//! The way through: clearings for the bands, and a lane between them that the largest creature can walk both ways.

use super::clearing::Clearing;
use super::field::Field;
use crate::grid::{Direction, Edge, Footprint, Land, Square, Terrain, Zone};

pub fn open(field: &mut Field, clearings: &[Clearing], land: Land) {
    let width = if land == Land::Road { field.lane_width.max(3) } else { field.lane_width };
    let course = course(field, clearings, width);
    let levels = levels(field, clearings, &course);
    let mut way = vec![false; field.map.area()];
    let columns = field.map.width() as usize;
    let lane = course.iter().flat_map(|&at| Footprint::new(at, width as u8).squares());
    for square in lane.chain(clearings.iter().flat_map(|clearing| clearing.zone.squares())) {
        way[field.map.index(square)] = true;
    }
    for (square, _) in field.map.squares().zip(&way).filter(|(_, is_way)| **is_way) {
        let x = square.x as usize;
        let is_step = levels[x.saturating_sub(1)..(x + 2).min(columns)].iter().any(|&beside| beside < levels[x]);
        let is_cleared = clearings.iter().any(|clearing| clearing.zone.contains(square));
        let terrain = match field.map.terrain(square) {
            _ if is_step => Terrain::Stairs,
            _ if is_cleared => Terrain::Floor,
            Terrain::Chasm => Terrain::Bridge,
            Terrain::Water if matches!(land, Land::Road | Land::Marsh) => Terrain::Bridge,
            Terrain::Water => Terrain::Water,
            _ => Terrain::Floor,
        };
        field.map.set_terrain(square, terrain);
        field.set_level(square, levels[x]);
        for side in [Direction::East, Direction::South] {
            let next = square.toward(side);
            if field.map.contains(next) && way[field.map.index(next)] {
                field.map.set_barrier(Edge::between(square, next), None);
            }
        }
    }
}

/// The top-left squares of a block that goes from the west edge to the east one, a straight step at a time, and
/// lies wholly inside each clearing on its way.
fn course(field: &mut Field, clearings: &[Clearing], width: i16) -> Vec<Square> {
    let inside = |zone: Zone| Square::new(zone.first.x, zone.first.y + (zone.height() - width) / 2);
    let mut marks: Vec<Square> = Vec::new();
    for stop in clearings.iter().map(|clearing| inside(clearing.zone)) {
        let bend = marks.last().map_or(stop.offset(-stop.x, 0), |last| {
            let y = (last.y + stop.y) / 2 + field.chance.within(-2..=2);
            Square::new((last.x + 2 * stop.x) / 3, y.clamp(2, field.map.height() - width - 2))
        });
        marks.extend([bend, stop]);
    }
    marks.extend(marks.last().map(|last| Square::new(field.map.width() - width, last.y)));
    let mut course = marks[..1].to_vec();
    for next in marks.windows(2).flat_map(|pair| pair[0].line_to(pair[1])) {
        let last = course[course.len() - 1];
        course.extend([Square::new(next.x, last.y), next]);
    }
    course
}

/// The lane's height in each column: as near the lie of the land as steps of 5 ft allow, and level in a clearing.
fn levels(field: &Field, clearings: &[Clearing], course: &[Square]) -> Vec<i16> {
    let row = |x| course.iter().rfind(|at| at.x <= x).map_or(0, |at| at.y + 1);
    let mut level = field.level(clearings[0].zone.first.offset(1, 1));
    let column = |x| {
        if !clearings.iter().any(|clearing| (clearing.zone.first.x..=clearing.zone.last.x + 1).contains(&x)) {
            level += (field.level(Square::new(x, row(x))) - level).signum() * i16::from(x > clearings[0].zone.first.x);
        }
        level
    };
    (0..field.map.width()).map(column).collect()
}
