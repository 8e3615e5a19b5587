//! What each kind of country has in it. Every one has walls, high ground and a drop.

use super::clearing::Clearing;
use super::field::Field;
use crate::grid::Terrain::{Chasm, Difficult, Floor, Stairs, Wall, Water};
use crate::grid::{Direction, Feet, Land, Square};

/// Before the lane is cut.
pub fn shape(field: &mut Field, land: Land) {
    let (draw, depth): (fn(&mut Field), _) = match land {
        Land::Road => (road, 20),
        Land::Forest => (forest, 15),
        Land::Hills => (hills, 30),
        Land::Mountains => (mountains, 80),
        Land::Marsh => (marsh, 10),
        Land::Ruins => (super::ruins::ruins, 20),
        Land::Caves => (caves, 40),
    };
    field.map.chasm_depth = Feet(depth);
    draw(field);
}

/// After the lane is cut.
pub fn finish(field: &mut Field, clearings: &[Clearing], land: Land) {
    seal_pockets(field, clearings[0].zone.first);
    if land != Land::Ruins {
        cut_steps(field, clearings);
    }
}

/// A wooded bank on one hand and a ravine on the other, and a stream to cross.
fn road(field: &mut Field) {
    let is_bank_north = field.chance.one_in(2);
    let (foot, top) = (field.verge(is_bank_north, 3..=5), field.verge(is_bank_north, 1..=3));
    field.raise(&foot, 1);
    field.raise(&top, 2);
    brook(field, 2);
    let ravine = field.verge(!is_bank_north, 1..=3);
    field.fill(&ravine, Chasm);
    field.scatter(14, 0..=0, Wall);
    field.scatter(22, 0..=1, Difficult);
}

fn forest(field: &mut Field) {
    let knoll = field.anywhere();
    field.hill(knoll, 4, 2);
    brook(field, 1);
    field.pit(1);
    field.scatter(5, 1..=1, Wall);
    field.scatter(48, 0..=0, Wall);
    field.scatter(14, 0..=2, Difficult);
}

fn hills(field: &mut Field) {
    let peak = field.midfield();
    field.hill(peak, 5, 3);
    for _ in 0..field.share(3) {
        let (centre, radius) = (field.anywhere(), field.chance.within(3..=4));
        field.hill(centre, radius, 2);
    }
    field.pit(2);
    field.scatter(12, 0..=0, Wall);
    field.scatter(12, 0..=1, Difficult);
}

/// A folder that climbs in terraces between a rock face and the void.
fn mountains(field: &mut Field) {
    let (width, height, climbs_east) = (field.map.width(), field.map.height(), !field.chance.one_in(3));
    for terrace in 1..=2 {
        let brink = width * (terrace + 1) / 5;
        for (y, brink) in (0..).zip(field.chance.wander(height, brink - 1..=brink + 1)) {
            let row = (brink..width).map(|x| Square::new(if climbs_east { x } else { width - 1 - x }, y));
            field.raise(&row.collect::<Vec<_>>(), 2 * terrace);
        }
    }
    let is_face_north = field.chance.one_in(2);
    let (face, void) = (field.verge(is_face_north, 1..=3), field.verge(!is_face_north, 2..=5));
    field.fill(&face, Wall);
    field.fill(&void, Chasm);
    field.scatter(12, 0..=0, Wall);
    field.scatter(10, 0..=1, Difficult);
}

/// Pools and reeds, with hummocks and a sinkhole.
fn marsh(field: &mut Field) {
    field.scatter(11, 2..=3, Water);
    for _ in 0..field.share(3) {
        let centre = field.anywhere();
        let hummock = field.blob(centre, 2);
        field.fill(&hummock, Floor);
        field.raise(&hummock, 1);
    }
    field.pit(1);
    field.scatter(18, 0..=0, Wall);
    field.scatter(24, 0..=1, Difficult);
}

/// Chambers along two winding passages, with a ledge, a pool and a fissure.
fn caves(field: &mut Field) {
    let (width, height) = (field.map.width(), field.map.height());
    field.fill(&field.map.squares().collect::<Vec<_>>(), Wall);
    for rows in [2..=height / 2 - 2, height / 2 + 1..=height - 3] {
        for (x, y) in (2..width - 2).zip(field.chance.wander(width, rows)) {
            let radius = if field.chance.one_in(6) { field.chance.within(2..=3) } else { 1 };
            let hollow = field.blob(Square::new(x, y), radius);
            field.fill(&hollow, Floor);
        }
    }
    let (ledge, level) = (field.midfield(), field.chance.within(1..=2));
    let ledge = field.blob(ledge, 3);
    field.fill(&ledge, Floor);
    field.raise(&ledge, level);
    let fissure = field.stream(1);
    field.fill(&fissure[..fissure.len() * 2 / 3], Chasm);
    field.scatter(3, 1..=2, Water);
    field.scatter(8, 0..=0, Wall);
    field.scatter(12, 0..=1, Difficult);
}

fn brook(field: &mut Field, width: i16) {
    let bed = field.stream(width);
    field.fill(&bed, Water);
    bed.iter().for_each(|&square| field.set_level(square, 0));
}

/// Fills in the hollows that have no way in.
fn seal_pockets(field: &mut Field, start: Square) {
    let (map, mut is_joined, mut open) = (&field.map, vec![false; field.map.area()], vec![start]);
    while let Some(at) = open.pop() {
        if map.contains(at) && map.terrain(at) != Wall && !std::mem::replace(&mut is_joined[map.index(at)], true) {
            open.extend(Direction::STRAIGHT.map(|side| at.toward(side)));
        }
    }
    let pockets: Vec<_> = map.squares().filter(|&square| !is_joined[map.index(square)]).collect();
    field.fill(&pockets, Wall);
}

/// Steps here and there on the rises of 5 ft, so that high ground can be walked onto.
fn cut_steps(field: &mut Field, clearings: &[Clearing]) {
    for square in field.map.squares() {
        let map = &field.map;
        let is_floor_at = |at, level| map.contains(at) && map.terrain(at) == Floor && field.level(at) == level;
        let level = field.level(square);
        let is_foot = |side| is_floor_at(square.toward(side), level + 1) && is_floor_at(square.away_from(side), level);
        let fits = is_floor_at(square, level) && Direction::STRAIGHT.into_iter().any(is_foot);
        let is_crowded = || Direction::ALL.into_iter().any(|side| map.terrain(square.toward(side)) == Stairs);
        if fits && !is_crowded() && !clearings.iter().any(|it| it.zone.contains(square)) && field.chance.one_in(3) {
            field.map.set_terrain(square, Stairs);
        }
    }
}
