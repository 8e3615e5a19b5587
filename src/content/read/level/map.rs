//! An encounter's battlefield: rows of terrain and heights, and what stands on edges.

use std::collections::BTreeSet;
use std::fmt;

use crate::content::read::terms::land;
use crate::content::{Node, Record, choose, quoted};
use crate::grid::{Barrier, Direction, Door, Edge, Feet, MAX_SIDE, Map, NotASquare, Square, Terrain, Zone};

/// Every edge of the largest map.
const MAX_EDGES: usize = 2 * MAX_SIDE as usize * (MAX_SIDE as usize + 1);

/// How the author put what can be put in more ways than one.
#[derive(Clone, Debug, Default)]
pub struct Listed {
    pub has_heights: bool,
    pub depths: Vec<(Zone, Feet)>,
    /// The walls, and then the doors.
    pub runs: Vec<Run>,
    pub sides: usize,
}

/// One side of a row or a column of squares, and what stands there.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub zone: Zone,
    pub side: Direction,
    pub barrier: Barrier,
    pub secret: bool,
}

impl Run {
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        self.zone.squares().filter_map(move |square| Edge::beside(square, self.side))
    }

    pub fn apply(self, map: &mut Map) {
        for edge in self.edges() {
            map.set_barrier(edge, Some(self.barrier));
            map.set_secret(Door::On(edge), self.secret);
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = match self.barrier {
            Barrier::OpenDoor => " open",
            _ if self.secret => " secret",
            _ => "",
        };
        write!(f, "{} {}{state}", self.zone, self.side.name())
    }
}

/// A map with faults in it is still returned if it has a size, so that the creatures on it can be checked.
pub fn map(top: &mut Record) -> (Option<Map>, Listed) {
    let (mut map, mut listed) = (top.require("map").and_then(terrain), Listed::default());
    let chasm_depth = top.take("chasm_depth").and_then(depth);
    let ceiling = top.take("ceiling").and_then(|node| node.feet(Feet::SQUARE.0..=Map::MAX_ALTITUDE.0));
    let land = top.take("terrain").and_then(land);
    let [heights_node, depths_node, walls, doors] = ["heights", "depths", "walls", "doors"].map(|key| top.take(key));
    if let Some(map) = &mut map {
        map.chasm_depth = chasm_depth.unwrap_or(map.chasm_depth);
        (map.land, map.ceiling) = (land, ceiling);
        listed.has_heights = heights_node.and_then(|node| heights(node, map)).is_some();
        listed.depths = depths_node.and_then(|node| depths(node, map)).unwrap_or_default();
        // Doors come last, so that one can be cut into a run of wall.
        for (list, what, barrier) in [(walls, "walls", Barrier::Wall), (doors, "doors", Barrier::Door)] {
            let runs = list.and_then(|list| list.each(MAX_EDGES, what, |node| run(node, barrier, map)));
            listed.runs.extend(runs.unwrap_or_default());
        }
        listed.runs.iter().for_each(|run| run.apply(map));
    }
    (map, listed)
}

fn depth(node: Node) -> Option<Feet> {
    node.number(Feet::SQUARE.0..=Map::MAX_DEPTH.0).map(Feet)
}

fn depths(list: Node, map: &mut Map) -> Option<Vec<(Zone, Feet)>> {
    let entries = list.each(MAX_EDGES, "depths", |node| {
        let mut record = node.record("a depth")?;
        let at = record.require("at").and_then(|node| zone(node, Some(map)));
        let feet = record.require("feet").and_then(depth);
        record.finish();
        at.zip(feet)
    })?;
    // Last first and a row at a time, so that a long list of large rectangles does not set each square over and over.
    let mut unset: Vec<BTreeSet<_>> = (0..map.height()).map(|_| (0..map.width()).collect()).collect();
    for &(Zone { first, last }, feet) in entries.iter().rev() {
        for y in first.y..=last.y {
            let row = unset[y as usize].extract_if(first.x..=last.x, |_| true);
            row.for_each(|x| map.set_depth(Square::new(x, y), feet));
        }
    }
    Some(entries)
}

struct Row<'a> {
    node: Node<'a>,
    letters: Vec<char>,
}

fn rows(node: Node) -> Option<Vec<Row>> {
    let limit = MAX_SIDE as usize;
    let row = |node| {
        let letters: Vec<_> = Node::text(node)?.trim().chars().take(limit + 1).collect();
        Some(Row { node, letters })
    };
    let read: Vec<_> = node.list(limit, "rows")?.into_iter().map(row).collect();
    let rows: Vec<_> = read.into_iter().collect::<Option<_>>()?;
    match rows.iter().find(|row| row.letters.len() > limit) {
        Some(row) => row.node.refuse(format!("the limit is {limit} squares in a row")),
        None => Some(rows),
    }
}

/// Gives `set` each square's letter. Of those that it turns down, the first in each row is reported.
fn fill(rows: &[Row], width: usize, legend: &str, mut set: impl FnMut(Square, char) -> bool) {
    for (y, Row { node, letters }) in (0..).zip(rows) {
        if letters.len() != width {
            node.refuse::<()>(format!("row {} has {} squares, and the map is {width} wide", y + 1, letters.len()));
        }
        let squares = (0..).map(|x| Square::new(x, y)).zip(letters.iter().copied());
        let refused: Vec<_> = squares.filter(|&(square, letter)| !set(square, letter)).collect();
        if let Some(&(square, letter)) = refused.first() {
            let more =
                if refused.len() > 1 { format!(" (and {} more in this row)", refused.len() - 1) } else { "".into() };
            node.at_letter(letter)
                .refuse::<()>(format!("{} at {square}{more} is not {legend}", quoted(&letter.to_string())));
        }
    }
}

fn terrain(node: Node) -> Option<Map> {
    let rows = rows(node)?;
    // The commonest width is the one that was meant, whichever row is ragged.
    let widths = || rows.iter().map(|row| row.letters.len());
    let Some(width @ 1..) = widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count()) else {
        return node.refuse("a map needs at least one square");
    };
    let mut map = Map::new(width as i16, rows.len() as i16);
    let legend = Terrain::LEGEND.map(|(_, letter, name)| format!("\"{letter}\" {name}")).join(", ");
    fill(
        &rows,
        width,
        &format!("a terrain; the choices are {legend}, \"{}\" secret door", Map::SECRET_DOOR),
        |square, letter| {
            if letter == Map::SECRET_DOOR {
                map.set_terrain(square, Terrain::Door);
                map.set_secret(Door::In(square), true);
                return true;
            }
            Terrain::from_letter(letter).map(|terrain| map.set_terrain(square, terrain)).is_some()
        },
    );
    Some(map)
}

fn heights(node: Node, map: &mut Map) -> Option<()> {
    let rows = rows(node)?;
    fill(&rows, map.width() as usize, "a height; they run 0 to 9 and then a to z", |square, letter| {
        letter.to_digit(36).map(|level| map.set_ground(square, Feet::from_squares(level as i32))).is_some()
    });
    if rows.len() != map.height() as usize {
        return node.refuse(format!("the heights have {} rows, and the map has {}", rows.len(), map.height()));
    }
    Some(())
}

/// A square's name, found in `node`, which has to be on the map if there is one.
pub fn square(node: Node, name: &str, map: Option<&Map>) -> Option<Square> {
    let Ok(square) = name.parse::<Square>() else {
        // `7B` and `B-7` have the right parts.
        let (letters, digits) = (name.matches(char::is_alphabetic), name.matches(char::is_numeric));
        let guess = letters.chain(digits).collect::<String>().parse::<Square>().ok().map(|guess| guess.to_string());
        return node.suggest(format!("cannot read {}: {NotASquare}", quoted(name)), guess.as_deref());
    };
    match map.filter(|map| !map.contains(square)) {
        None => Some(square),
        Some(map) => {
            let last = Square::new(map.width() - 1, map.height() - 1);
            let nearest = Square::new(square.x.min(last.x), square.y.min(last.y)).to_string();
            node.suggest(format!("{square} is off the map, which ends at {last}"), Some(&nearest))
        }
    }
}

/// `B2-D5`, or one square.
pub fn zone(node: Node, map: Option<&Map>) -> Option<Zone> {
    let text = node.word()?;
    match text.split_once(['-', '–', ':']) {
        Some((first, last)) => Some(Zone::new(square(node, first, map)?, square(node, last, map)?)),
        None => square(node, &text, map).map(|only| Zone::new(only, only)),
    }
}

/// `C3 east`, or a run such as `D4-H4 north`. A door may end in `open` or `secret`.
fn run(node: Node, barrier: Barrier, map: &Map) -> Option<Run> {
    let text = node.word()?;
    let mut words: Vec<_> = text.split([' ', '-', '–', ':']).filter(|word| !word.is_empty()).collect();
    let mut ends_in = |last| words.pop_if(|word| barrier == Barrier::Door && word.eq_ignore_ascii_case(last)).is_some();
    let open = ends_in("open");
    let secret = !open && ends_in("secret");
    let ([first @ last, side] | [first, last, side]) = words[..] else {
        return node
            .refuse("an edge is a square or a run of squares and then a side, such as \"C3 east\" or \"D4-H4 north\"");
    };
    let side = node.known(choose("a side of a square", side, Direction::STRAIGHT.map(|side| (side.name(), side))));
    let (first, last) = (square(node, first, Some(map))?, square(node, last, Some(map))?);
    if first.x != last.x && first.y != last.y {
        return node.refuse(format!("{first} and {last} are not in one row or column"));
    }
    Some(Run {
        zone: Zone::new(first, last),
        side: side?,
        barrier: if open { Barrier::OpenDoor } else { barrier },
        secret,
    })
}
