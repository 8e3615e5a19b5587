//! Dungeons from donjon's generators, as tab-separated cells or as JSON.

use serde::Deserialize;
use serde_json::Value;

use super::json;
use super::plan::Plan;
use crate::grid::{Square, Terrain};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Rock,
    Floor,
    Door,
    Locked,
    Secret,
    Portcullis,
    Stairs,
}

fn dig(rows: &[Vec<Cell>]) -> Result<Plan, String> {
    let mut plan = Plan::rock(rows.iter().map(Vec::len).max().unwrap_or(0) as f64, rows.len() as f64)?;
    let cell = |at: Square| rows[at.y as usize].get(at.x as usize).copied().unwrap_or(Cell::Rock);
    if plan.map.squares().all(|square| cell(square) == Cell::Rock) {
        return Err("its map has no floor".into());
    }
    for square in plan.map.squares() {
        match cell(square) {
            Cell::Rock => {}
            Cell::Floor => plan.map.set_terrain(square, Terrain::Floor),
            Cell::Door | Cell::Locked | Cell::Portcullis => plan.map.set_terrain(square, Terrain::Door),
            Cell::Secret => plan.secret_door(square),
            Cell::Stairs => plan.map.set_terrain(square, Terrain::Stairs),
        }
    }
    for (kind, what) in [
        (Cell::Portcullis, "Portcullises became doors, which block sight"),
        (Cell::Locked, "Locked and trapped doors became plain doors"),
        (Cell::Stairs, "Stairs are level, as they lead off the map"),
    ] {
        plan.tell(what, &plan.map.squares().filter(|&square| cell(square) == kind).collect::<Vec<_>>());
    }
    Ok(plan)
}

fn tsv_cell(code: &str) -> Option<Cell> {
    match code.trim_matches([' ', '"', '\u{feff}']).to_ascii_uppercase().as_bytes() {
        [] => Some(Cell::Rock),
        b"F" => Some(Cell::Floor),
        [b'D'] | [b'D', b'L' | b'R' | b'T' | b'B'] => Some(Cell::Door),
        [b'D', b'S'] | [b'D', b'S', b'L' | b'R' | b'T' | b'B'] => Some(Cell::Secret),
        [b'D', b'P'] | [b'D', b'P', b'L' | b'R' | b'T' | b'B'] => Some(Cell::Portcullis),
        b"SU" | b"SUU" | b"SD" | b"SDD" => Some(Cell::Stairs),
        _ => None,
    }
}

/// Whether the text has tabs, and most of its first words are donjon's.
pub fn is_tsv(text: &str) -> bool {
    let cells: Vec<_> =
        text.split(['\t', '\r', '\n']).map(tsv_cell).filter(|c| *c != Some(Cell::Rock)).take(200).collect();
    text.contains('\t') && 2 * cells.iter().flatten().count() > cells.len()
}

pub fn read_tsv(text: &str) -> Result<Plan, String> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).split(['\r', '\n']).collect();
    let width = |line: &str| line.split('\t').count();
    // Rows that are all ragged have only lost their trailing tabs to an editor.
    if let [whole @ .., last] = &lines[..]
        && let Some(full) = whole.first().map(|line| width(line))
        && whole.iter().all(|line| width(line) == full)
        && width(last) < full
    {
        return Err(format!("it is cut short: line {} has {} of {full} cells", lines.len(), width(last)));
    }
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(1..) {
        let cell = |(code, column): (&str, usize)| {
            tsv_cell(code).ok_or_else(|| {
                let code: String = code.chars().take(20).collect();
                format!("line {number}, cell {column}: \"{code}\" is not one of donjon's codes, such as F, DL or SU")
            })
        };
        rows.push(line.split('\t').zip(1..).map(cell).collect::<Result<Vec<_>, _>>()?);
    }
    let mut plan = dig(&rows)?;
    if rows.last().is_some_and(|row| row.iter().any(|&cell| cell != Cell::Rock)) {
        plan.report.push("The last row has floor in it. Unless that is a way out, the file is cut short.".into());
    }
    Ok(plan)
}

/// Everything but the cells varies with the generator, so the rest is read where it is found.
#[derive(Deserialize)]
struct Dungeon {
    cells: Vec<Vec<i64>>,
    #[serde(default)]
    cell_bit: Value,
    #[serde(default)]
    settings: Value,
    #[serde(default)]
    details: Value,
    #[serde(default)]
    rooms: Value,
    #[serde(default)]
    corridor_features: Value,
}

pub fn read_json(bytes: &[u8]) -> Result<Plan, String> {
    let dungeon: Dungeon = json::parse(bytes)?;
    let bit = |name: &str, usual: u32| dungeon.cell_bit[name].as_i64().unwrap_or(1 << usual);
    let kinds = [
        (bit("secret", 20), Cell::Secret),
        (bit("portcullis", 21), Cell::Portcullis),
        (bit("locked", 18) | bit("trapped", 19), Cell::Locked),
        (bit("door", 17), Cell::Door),
        (bit("stair_down", 22) | bit("stair_up", 23), Cell::Stairs),
        (bit("room", 1) | bit("corridor", 2) | bit("arch", 16), Cell::Floor),
    ];
    let cell = |bits: &i64| kinds.iter().find(|kind| bits & kind.0 != 0).map_or(Cell::Rock, |kind| kind.1);
    let mut plan = dig(&dungeon.cells.iter().map(|row| row.iter().map(cell).collect()).collect::<Vec<_>>())?;

    // The cells include a margin that the other coordinates leave out.
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.parse().ok());
    let bleed = number(&dungeon.settings["bleed"]).unwrap_or(0.0);
    let middle = |thing: &Value, from: &str, to: &str| {
        Some(((number(&thing[from])? + number(&thing[to])?) / 2.0 + bleed) as i16)
    };
    for room in dungeon.rooms.as_array().into_iter().flatten() {
        if let (Some(x), Some(y)) = (middle(room, "west", "east"), middle(room, "north", "south"))
            && let Some(summary) = room["contents"]["summary"].as_str().filter(|summary| *summary != "Empty")
        {
            plan.note(Square::new(x, y), &format!("Room {}: {summary}", number(&room["id"]).unwrap_or(0.0)));
        }
    }
    for feature in dungeon.corridor_features.as_object().into_iter().flat_map(|features| features.values()) {
        for mark in feature["marks"].as_array().into_iter().flatten() {
            if let (Some(x), Some(y)) = (middle(mark, "col", "col"), middle(mark, "row", "row")) {
                plan.note(Square::new(x, y), feature["summary"].as_str().unwrap_or_default());
            }
        }
    }
    if !plan.notes.is_empty() {
        plan.report.push("Monsters, traps and treasure are summed up in notes. Their details are left out.".into());
    }
    plan.name = dungeon.settings["name"].as_str().unwrap_or_default().to_owned();
    plan.briefing = dungeon.details["history"].as_str().unwrap_or_default().to_owned();
    Ok(plan)
}
