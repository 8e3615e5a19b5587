//! What every importer builds: a map, what goes with it, and what to tell the user.

use crate::content::Lighting;
use crate::grid::{Door, MAX_SIDE, Map, Square, Terrain};
use crate::present::paint::{Header, Point};

pub const LIMIT_MIB: u64 = 256;

/// A picture's file, and how it lies under the grid.
pub struct Underlay {
    pub bytes: Vec<u8>,
    pub header: Header,
    /// Pixels along the side of a square.
    pub square: f64,
    /// The pixel at the top-left corner of A1.
    pub origin: Point,
}

pub struct Plan {
    /// Empty if the file gives none.
    pub name: String,
    pub briefing: String,
    pub map: Map,
    pub lighting: Lighting,
    pub notes: Vec<(Square, String)>,
    pub underlay: Option<Underlay>,
    pub report: Vec<String>,
}

impl Plan {
    /// Level floor, of enough squares to hold that size.
    pub fn new(columns: f64, rows: f64) -> Result<Self, String> {
        // A sliver of a square is only rounding.
        let [columns, rows] = [columns, rows].map(|side| (side - 0.05).ceil());
        if !(columns >= 1.0 && rows >= 1.0) {
            return Err("its map has no squares".into());
        }
        if columns.max(rows) > MAX_SIDE.into() {
            let [columns, rows] = [columns, rows].map(|side| side as u64);
            return Err(format!("its map is {columns} x {rows} squares, over the limit of {MAX_SIDE} x {MAX_SIDE}"));
        }
        let (name, briefing, lighting, notes, underlay, report) = Default::default();
        let map = Map::new(columns as i16, rows as i16);
        Ok(Plan { name, briefing, map, lighting, notes, underlay, report })
    }

    /// Solid, for rooms to be dug out of.
    pub fn rock(columns: f64, rows: f64) -> Result<Self, String> {
        let mut plan = Plan::new(columns, rows)?;
        plan.map.squares().for_each(|square| plan.map.set_terrain(square, Terrain::Wall));
        Ok(plan)
    }

    pub fn secret_door(&mut self, square: Square) {
        self.map.set_terrain(square, Terrain::Door);
        self.map.set_secret(Door::In(square), true);
    }

    /// A second note on a square is added to the first.
    pub fn note(&mut self, square: Square, text: &str) {
        const LONGEST: usize = 500;
        const MOST: usize = 500;
        let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() || !self.map.contains(square) {
            return;
        }
        if let Some(index) = self.notes.iter().position(|note| note.0 == square) {
            text = format!("{} {text}", self.notes.remove(index).1);
        }
        if let Some((end, _)) = text.char_indices().nth(LONGEST) {
            text.replace_range(end.., "…");
        }
        if self.notes.len() < MOST {
            self.notes.push((square, text));
        } else if !self.report.iter().any(|line| line.starts_with("Notes past")) {
            self.report.push(format!("Notes past the first {MOST} are left out."));
        }
    }

    /// Reports what became of some squares, if there are any, and names the first few.
    pub fn tell(&mut self, what: &str, squares: &[Square]) {
        const NAMED: usize = 8;
        let mut squares = squares.to_vec();
        squares.sort_by_key(|square| (square.y, square.x));
        squares.dedup();
        let names: Vec<_> = squares.iter().take(NAMED).map(Square::to_string).collect();
        match squares.len() {
            0 => {}
            1..=NAMED => self.report.push(format!("{what}: {}.", names.join(", "))),
            all => self.report.push(format!("{what}: {} and {} more.", names.join(", "), all - NAMED)),
        }
    }
}
