//! Free lines, fitted to the grid. A line stands on an edge when it crosses the step between two squares' centres,
//! so a closed room stays closed whatever its shape.

use rustc_hash::FxHashMap;

use super::file::Spot;
use crate::grid::{Edge, Map, Square};

pub type Segment = [Spot; 2];

/// Just off the middle, and by unlike amounts, so that a straight or diagonal line through a row of centres passes
/// all of them on the same side.
const CENTRE: Spot = Spot { x: 0.5021, y: 0.5034 };
/// A line that ends this near another is meant to meet it.
const GAP: f64 = 0.3;

fn centre(square: Square) -> Spot {
    Spot { x: f64::from(square.x) + CENTRE.x, y: f64::from(square.y) + CENTRE.y }
}

pub fn segments(line: &[Spot]) -> impl Iterator<Item = Segment> + Clone {
    line.windows(2).map(|pair| [pair[0], pair[1]])
}

/// The edges of the map, its rim among them, on which a segment stands.
pub fn crossed(map: &Map, [from, to]: Segment) -> impl Iterator<Item = Edge> {
    let west = crossings([(from.y, from.x), (to.y, to.x)], (CENTRE.y, CENTRE.x), (map.height(), map.width()));
    let north = crossings([(from.x, from.y), (to.x, to.y)], (CENTRE.x, CENTRE.y), (map.width(), map.height()));
    west.map(|(y, x)| Edge::WestOf(Square::new(x, y))).chain(north.map(|(x, y)| Edge::NorthOf(Square::new(x, y))))
}

/// Each pair is (along, across). Gives each lane of centres that the segment crosses, with the next square across.
fn crossings(ends: [(f64, f64); 2], centre: (f64, f64), size: (i16, i16)) -> impl Iterator<Item = (i16, i16)> {
    let [low, high] = if ends[0].0 <= ends[1].0 { ends } else { [ends[1], ends[0]] };
    let lane = |along: f64| (along - centre.0).ceil().clamp(0.0, size.0.into()) as i16;
    (lane(low.0)..lane(high.0)).filter_map(move |lane| {
        let across = low.1 + (high.1 - low.1) * (f64::from(lane) + centre.0 - low.0) / (high.0 - low.0);
        let next = (across - centre.1).ceil();
        (0.0..=size.1.into()).contains(&next).then_some((lane, next as i16))
    })
}

/// For a door too narrow to cross any step: the nearby edges whose squares lie on either side of it, nearest first.
pub fn beside(map: &Map, [from, to]: Segment) -> Vec<Edge> {
    let middle = from.toward(to, 0.5);
    let Some(square) = square_at(map, middle) else { return Vec::new() };
    let is_left = |spot: Spot| (to.x - from.x) * (spot.y - from.y) < (to.y - from.y) * (spot.x - from.x);
    let distance = |edge: &Edge| {
        let [one, other] = edge.squares().map(centre);
        one.toward(other, 0.5).distance(middle)
    };
    let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| square.offset(x, y)));
    let mut edges: Vec<_> = around.flat_map(|square| [Edge::NorthOf(square), Edge::WestOf(square)]).collect();
    edges.retain(|edge| {
        let [one, other] = edge.squares();
        (map.contains(one) || map.contains(other))
            && is_left(centre(one)) != is_left(centre(other))
            && distance(edge) < 0.8
    });
    edges.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    edges
}

/// The square that holds a spot on the map or on its rim.
pub fn square_at(map: &Map, spot: Spot) -> Option<Square> {
    let line =
        |at: f64, size: i16| (-GAP..=f64::from(size) + GAP).contains(&at).then(|| (at as i16).clamp(0, size - 1));
    Some(Square::new(line(spot.x, map.width())?, line(spot.y, map.height())?))
}

/// Short segments from each loose end to the lines that it nearly meets.
pub fn joins(map: &Map, lines: &[&[Spot]]) -> Vec<Segment> {
    /// No real square has more, and the search would be slow.
    const MOST_IN_A_SQUARE: usize = 64;
    let mut near: FxHashMap<Square, Vec<(usize, Segment)>> = FxHashMap::default();
    for (index, line) in lines.iter().enumerate() {
        for segment @ [from, to] in segments(line) {
            let pieces = (from.distance(to) * 2.0).ceil().clamp(1.0, 2000.0);
            for spot in (0..=pieces as u32).map(|piece| from.toward(to, f64::from(piece) / pieces)) {
                let Some(list) = square_at(map, spot).map(|square| near.entry(square).or_default()) else { continue };
                if list.len() < MOST_IN_A_SQUARE && list.last() != Some(&(index, segment)) {
                    list.push((index, segment));
                }
            }
        }
    }
    let mut joins = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let &&[first, .., last] = line else { continue };
        if first == last {
            continue;
        }
        if line.len() > 3 && first.distance(last) <= GAP {
            joins.push([first, last]);
        }
        for (end, square) in [first, last].into_iter().filter_map(|end| Some((end, square_at(map, end)?))) {
            let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| square.offset(x, y)));
            let others = around.filter_map(|square| near.get(&square)).flatten().filter(|other| other.0 != index);
            let mut found: Vec<_> = others.map(|&(other, segment)| (other, nearest(segment, end))).collect();
            found.retain(|(_, spot)| spot.distance(end) <= GAP);
            found.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.distance(end).total_cmp(&b.1.distance(end))));
            found.dedup_by_key(|(other, _)| *other);
            joins.extend(found.into_iter().filter(|(_, spot)| *spot != end).map(|(_, spot)| [end, spot]));
        }
    }
    joins
}

fn nearest([from, to]: Segment, spot: Spot) -> Spot {
    let along = (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);
    if from == to { from } else { from.toward(to, (along / from.distance(to).powi(2)).clamp(0.0, 1.0)) }
}
