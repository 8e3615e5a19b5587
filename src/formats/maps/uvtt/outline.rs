//! Writing a Universal VTT file: a map's walls as lines, and its doors as portals.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::file::{Portal, Spot};
use super::lights;
use crate::content::{Draft, Encounter};
use crate::grid::{Barrier, Direction, Door, Edge, Map, Square, Terrain};

/// The whole file. `png` shows the map at `pixels_per_square`.
pub fn write(encounter: &Encounter, png: &[u8], pixels_per_square: u32) -> Vec<u8> {
    let Encounter { name, map, lighting, .. } = encounter;
    let portals = portals(map).into_iter().map(|Portal { bounds, closed }| {
        let (position, rotation) =
            (bounds[0].toward(bounds[1], 0.5), (bounds[1].y - bounds[0].y).atan2(bounds[1].x - bounds[0].x));
        json!({ "position": position, "bounds": bounds, "rotation": rotation, "closed": closed, "freestanding": false })
    });
    let mut text = json!({
        "format": 0.3,
        "software": "Fivefoot",
        "resolution": {
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": map.width(), "y": map.height() },
            "pixels_per_grid": pixels_per_square,
        },
        "line_of_sight": walls(map),
        "objects_line_of_sight": [],
        "portals": portals.collect::<Vec<_>>(),
        "environment": lights::environment(lighting),
        "lights": lights::write(lighting),
        "fivefoot": Draft::new(name, Map::clone(map)).to_ron(),
    })
    .to_string();
    // The picture goes straight onto the end, so that it is never copied.
    text.pop();
    text += ",\"image\":\"";
    STANDARD.encode_string(png, &mut text);
    (text + "\"}\n").into_bytes()
}

/// Every edge, rim and all: the level ones row by row, then the upright ones column by column.
fn edges(map: &Map) -> impl Iterator<Item = Edge> + use<> {
    let (width, height) = (map.width(), map.height());
    let level = (0..=height).flat_map(move |y| (0..width).map(move |x| Edge::NorthOf(Square::new(x, y))));
    level.chain((0..=width).flat_map(move |x| (0..height).map(move |y| Edge::WestOf(Square::new(x, y)))))
}

fn ends(edge: Edge) -> [Spot; 2] {
    let corners = match edge {
        Edge::NorthOf(square) => [square, square.offset(1, 0)],
        Edge::WestOf(square) => [square, square.offset(0, 1)],
    };
    corners.map(|corner| Spot { x: corner.x.into(), y: corner.y.into() })
}

/// Thin walls and the faces of solid ones, each straight run as one line.
pub fn walls(map: &Map) -> Vec<Vec<Spot>> {
    let mut lines: Vec<Vec<Spot>> = Vec::new();
    for edge in edges(map) {
        let squares = edge.squares();
        let [one, other] = squares.map(|square| map.terrain(square) == Terrain::Wall);
        let is_face = one != other && squares.iter().all(|&square| map.contains(square));
        if is_face || map.barrier(edge) == Some(Barrier::Wall) {
            let [from, to] = ends(edge);
            match lines.last_mut() {
                Some(line) if line[1] == from && (line[0].x == to.x || line[0].y == to.y) => line[1] = to,
                _ => lines.push(vec![from, to]),
            }
        }
    }
    lines
}

pub fn portals(map: &Map) -> Vec<Portal> {
    let portal = |ends: [Spot; 2], is_open: bool| Portal { bounds: ends.to_vec(), closed: Some(!is_open) };
    // A door in the face of solid rock leads nowhere.
    let ways = edges(map).filter(|edge| edge.squares().iter().all(|&square| map.terrain(square) != Terrain::Wall));
    let mut portals: Vec<_> = ways.filter_map(|edge| Some(portal(ends(edge), map.is_open(Door::On(edge))?))).collect();
    for square in map.squares() {
        let Some(is_open) = map.is_open(Door::In(square)) else { continue };
        // Whether the door, or the row of doors that it is in, ends at a wall on that side.
        let is_hung = |side: Direction| {
            let mut row = std::iter::successors(Some(square), |at| Some(at.toward(side)));
            let end = row.find(|&at| map.is_open(Door::In(at)).is_none()).unwrap_or(square);
            !map.contains(end) || map.terrain(end) == Terrain::Wall
        };
        let [north, east, south, west] = Direction::STRAIGHT.map(is_hung);
        let middle = |x: f64, y: f64| Spot { x: f64::from(square.x) + x, y: f64::from(square.y) + y };
        if east && west && !(north && south) {
            portals.push(portal([middle(0.0, 0.5), middle(1.0, 0.5)], is_open));
        } else if north && south && !(east && west) {
            portals.push(portal([middle(0.5, 0.0), middle(0.5, 1.0)], is_open));
        } else {
            // With no jambs to hang between, it shuts off each of its bare sides.
            let bare = Direction::STRAIGHT.into_iter().filter(|&side| !map.terrain(square.toward(side)).is_solid());
            let bare = bare.filter_map(|side| Edge::beside(square, side)).filter(|&edge| map.barrier(edge).is_none());
            portals.extend(bare.map(|edge| portal(ends(edge), is_open)));
        }
    }
    portals
}
