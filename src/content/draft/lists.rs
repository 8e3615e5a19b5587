//! A map's thin walls, doors and depths as short lists.

use crate::content::read::level::map::Run;
use crate::grid::{Barrier, Direction, Door, Edge, Feet, Map, Square, Terrain, Zone};

/// The walls and the doors: the author's own runs that still hold, and then the longest runs that cover the rest.
pub fn runs(map: &Map, typed: &[Run]) -> Vec<Run> {
    let on = |edge| map.barrier(edge).map(|barrier| (barrier, map.is_secret(Door::On(edge))));
    // Doors are read last, so a wall may run under one.
    let holds =
        |run: &Run, edge| on(edge).is_some_and(|it| it == (run.barrier, run.secret) || run.barrier == Barrier::Wall);
    let is_true = |run: &&Run| map.contains(run.zone.last) && run.edges().all(|edge| holds(run, edge));
    let mut runs: Vec<_> = typed.iter().filter(is_true).copied().collect();
    let mut covered = Map::new(map.width(), map.height());
    runs.iter().for_each(|run| run.apply(&mut covered));
    for edge in map.zone().edges() {
        let is_missing = |covered: &Map, edge| covered.barrier(edge) != map.barrier(edge);
        let Some((barrier, secret)) = on(edge).filter(|_| is_missing(&covered, edge)) else { continue };
        let (first, side, along) = match (edge, edge.squares()) {
            (Edge::NorthOf(square), _) if map.contains(square) => (square, Direction::North, Direction::East),
            (Edge::WestOf(square), _) if map.contains(square) => (square, Direction::West, Direction::South),
            (Edge::NorthOf(_), [square, _]) => (square, Direction::South, Direction::East),
            (Edge::WestOf(_), [square, _]) => (square, Direction::East, Direction::South),
        };
        let continues = |&square: &Square| {
            let next = Edge::beside(square, side).filter(|_| map.contains(square));
            next.is_some_and(|next| on(next) == on(edge) && is_missing(&covered, next))
        };
        let last = std::iter::successors(Some(first), |it| Some(it.toward(along))).take_while(continues).last();
        let run = Run { zone: Zone::new(first, last.unwrap_or(first)), side, barrier, secret };
        run.apply(&mut covered);
        runs.push(run);
    }
    runs
}

/// The author's own entries that still hold, and then a rectangle or a few for each other chasm with its own depth.
pub fn depths(map: &Map, typed: &[(Zone, Feet)]) -> Vec<(Zone, Feet)> {
    let holds = |zone: Zone, depth| {
        let agrees = |square| map.terrain(square) != Terrain::Chasm || map.own_depth(square) == Some(depth);
        map.contains(zone.last) && zone.squares().all(agrees)
    };
    let mut entries: Vec<_> = typed.iter().copied().filter(|&(zone, depth)| holds(zone, depth)).collect();
    let mut covered = vec![vec![false; map.width() as usize]; map.height() as usize];
    let cover = |covered: &mut [Vec<bool>], zone: Zone| {
        zone.squares().for_each(|square| covered[square.y as usize][square.x as usize] = true)
    };
    entries.iter().for_each(|&(zone, _)| cover(&mut covered, zone));
    for square in map.squares() {
        let Some(depth) = map.own_depth(square).filter(|_| !covered[square.y as usize][square.x as usize]) else {
            continue;
        };
        let mut zone = Zone::new(square, square);
        loop {
            let Zone { first, last } = zone;
            let strips = [
                Zone::new(Square::new(last.x + 1, first.y), last.offset(1, 0)),
                Zone::new(Square::new(first.x, last.y + 1), last.offset(0, 1)),
                Zone::new(first.offset(-1, 0), Square::new(first.x - 1, last.y)),
            ];
            let adds = |strip: &Zone| strip.squares().any(|it| map.own_depth(it).is_some()) && holds(*strip, depth);
            let Some(strip) = strips.into_iter().find(adds) else { break };
            zone = Zone::new(first.min(strip.first), last.max(strip.last));
        }
        cover(&mut covered, zone);
        entries.push((zone, depth));
    }
    entries
}
