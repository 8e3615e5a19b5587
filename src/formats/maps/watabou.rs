//! Watabou's One Page Dungeon, saved as JSON.

use serde::Deserialize;

use super::json;
use super::plan::Plan;
use crate::grid::{MAX_SIDE, Square, Terrain};

#[derive(Deserialize)]
struct Dungeon {
    title: Option<String>,
    story: Option<String>,
    rects: Vec<Room>,
    doors: Option<Vec<Doorway>>,
    notes: Option<Vec<Note>>,
    columns: Option<Vec<Place>>,
    water: Option<Vec<Place>>,
}

#[derive(Deserialize)]
struct Room {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
    #[serde(default)]
    rotunda: bool,
}

#[derive(Deserialize)]
struct Doorway {
    x: f64,
    y: f64,
    #[serde(default, rename = "type")]
    kind: i64,
}

#[derive(Deserialize)]
struct Note {
    #[serde(default)]
    text: String,
    pos: Place,
}

#[derive(Deserialize)]
struct Place {
    x: f64,
    y: f64,
}

pub fn read(bytes: &[u8]) -> Result<Plan, String> {
    let mut dungeon: Dungeon = json::parse(bytes)?;
    dungeon.rects.retain(|room| room.w > 0.0 && room.h > 0.0);
    let least = |side: fn(&Room) -> f64| dungeon.rects.iter().map(side).fold(f64::INFINITY, f64::min).floor();
    let (left, top) = (least(|room| room.x), least(|room| room.y));
    let (columns, rows) = (-least(|room| -room.x - room.w) - left, -least(|room| -room.y - room.h) - top);
    // A rim of rock, where there is room for one.
    let rim = if columns.max(rows) + 2.0 <= MAX_SIDE.into() { 1.0 } else { 0.0 };
    let mut plan = Plan::rock(columns + 2.0 * rim, rows + 2.0 * rim)?;
    if dungeon.rects.iter().map(|room| room.w.ceil() * room.h.ceil()).sum::<f64>() > 16.0 * columns * rows {
        return Err("its rooms lie on top of one another".into());
    }
    let line = |at: f64| (at + rim).floor().clamp(-1.0, MAX_SIDE.into()) as i16;
    let square = |x: f64, y: f64| Square::new(line(x - left), line(y - top));

    let mut round = Vec::new();
    for room in &dungeon.rects {
        let corner = square(room.x, room.y);
        for (x, y) in (0..room.w.ceil() as i16).flat_map(|x| (0..room.h.ceil() as i16).map(move |y| (x, y))) {
            let from_middle = |index: i16, side: f64| (f64::from(index) + 0.5) / side - 0.5;
            if !room.rotunda || from_middle(x, room.w).hypot(from_middle(y, room.h)) <= 0.5 {
                plan.map.set_terrain(corner.offset(x, y), Terrain::Floor);
            }
        }
        round.extend(room.rotunda.then(|| square(room.x + room.w / 2.0, room.y + room.h / 2.0)));
    }
    for pool in dungeon.water.iter().flatten().map(|place| square(place.x, place.y)) {
        if plan.map.terrain(pool) == Terrain::Floor {
            plan.map.set_terrain(pool, Terrain::Water);
        }
    }
    let (mut gates, mut unknown, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    for door in dungeon.doors.iter().flatten() {
        let at = square(door.x, door.y);
        let (terrain, list) = match door.kind {
            0 | 2 if plan.map.terrain(at) == Terrain::Water => continue,
            0 | 2 => (Terrain::Floor, None),
            1 | 5 | 7 => (Terrain::Door, None),
            3 | 8 | 9 => (Terrain::Stairs, Some(&mut steps)),
            4 => (Terrain::Door, Some(&mut gates)),
            6 => {
                plan.secret_door(at);
                continue;
            }
            _ => (Terrain::Door, Some(&mut unknown)),
        };
        plan.map.set_terrain(at, terrain);
        list.into_iter().for_each(|list| list.push(at));
    }
    for note in dungeon.notes.iter().flatten() {
        plan.note(square(note.pos.x, note.pos.y), &note.text);
    }
    let pillars: Vec<_> = dungeon.columns.iter().flatten().map(|place| square(place.x, place.y)).collect();
    plan.tell("Round rooms are fitted to whole squares", &round);
    plan.tell("Portcullises became doors, which block sight", &gates);
    plan.tell("Doors of an unknown type became plain doors", &unknown);
    plan.tell("Stairs and steps are level, as the file gives no heights", &steps);
    plan.tell("Columns stand on corners and fill no square, so they are left out, north-west of", &pillars);
    (plan.name, plan.briefing) = (dungeon.title.unwrap_or_default(), dungeon.story.unwrap_or_default());
    Ok(plan)
}
