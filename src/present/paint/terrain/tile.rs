//! What one square looks like, read from the map around it.

use rustc_hash::FxHashSet;

use super::jitter;
use crate::grid::{Barrier, Direction, Edge, Feet, Footprint, Land, Map, Square, Terrain};
use crate::present::paint::Colour;
use crate::present::paint::country::Country;

/// The line drawn between two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Border {
    None,
    Cliff,
    /// The face of a solid wall.
    Face,
    Thin(Barrier),
}

/// What lies beyond one side of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Beyond {
    pub terrain: Terrain,
    /// How many squares higher it stands, up to [`Tile::MAX_RISE`] either way.
    pub rise: i8,
}

/// Sides are listed clockwise from the north, so an index is also the quarter turns that bring that side to the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub terrain: Terrain,
    pub land: Option<Land>,
    pub height: Feet,
    pub variant: u8,
    /// From 0 to 3: how far it is into a patch of bare earth, moss or snow.
    pub patch: u8,
    /// The side toward which a bridge or a doorway leads, or stairs climb.
    pub facing: usize,
    pub sides: [Beyond; 4],
    /// The diagonal neighbour clockwise of each side.
    pub corners: [Beyond; 4],
    pub borders: [Border; 4],
    /// The line that carries on from the clockwise end of each side, and the one that leaves outward from there.
    /// Their tips reach into this square.
    pub spurs: [[Border; 2]; 4],
    pub labelled: bool,
}

impl Tile {
    pub const MAX_RISE: i32 = 4;

    pub const fn country(&self) -> Country {
        Country::of(self.land)
    }

    pub fn soil(&self) -> Colour {
        soil(&self.country(), self.height, self.patch)
    }

    /// The water in it, or under its planks.
    pub fn water(&self) -> Option<Terrain> {
        let is_spanned = |water| self.terrain == Terrain::Bridge && self.sides.iter().any(|it| it.terrain == water);
        [Terrain::DeepWater, Terrain::Water].into_iter().find(|&water| self.terrain == water || is_spanned(water))
    }

    pub fn of(map: &Map, square: Square) -> Self {
        let terrain = map.terrain(square);
        let beyond = |other: Square| {
            let other = if map.contains(other) { other } else { square };
            let rise = match map.terrain(other) {
                Terrain::Wall => 2,
                _ if is_flight(map, square, other) => 0,
                _ => (map.ground(other) - map.ground(square)).squares().clamp(-Self::MAX_RISE, Self::MAX_RISE),
            };
            Beyond { terrain: map.terrain(other), rise: rise as i8 }
        };
        let turns = [0, 1, 2, 3].map(|side| (Direction::STRAIGHT[side], Direction::STRAIGHT[(side + 1) % 4]));
        Tile {
            terrain,
            land: map.land,
            height: map.ground(square),
            variant: jitter::variant(square),
            patch: jitter::patch(square),
            facing: facing(map, square),
            sides: turns.map(|(side, _)| beyond(square.toward(side))),
            corners: turns.map(|(side, next)| beyond(square.toward(side).toward(next))),
            borders: turns.map(|(side, _)| border(map, square, side)),
            spurs: turns
                .map(|(side, next)| [border(map, square.toward(next), side), border(map, square.toward(side), next)]),
            labelled: is_labelled(map, square),
        }
    }
}

/// At height 0 and with no patch on it, it is the country's own.
pub fn soil(country: &Country, height: Feet, patch: u8) -> Colour {
    // Higher ground is lighter. The first few squares count most, since most maps use no others.
    let level = height.squares().max(0) as f32;
    country.soil.mix(country.patches, f32::from(patch) * 0.17).lit(1.0 + 0.34 * level / (level + 2.5))
}

/// Whether stairs join the two squares, so that no cliff is drawn between them.
fn is_flight(map: &Map, a: Square, b: Square) -> bool {
    map.stairs_join(Footprint::single(a), Footprint::single(b))
}

fn border(map: &Map, square: Square, side: Direction) -> Border {
    let other = square.toward(side);
    if let Some(barrier) = Edge::beside(square, side).and_then(|edge| map.barrier(edge)) {
        return Border::Thin(barrier);
    }
    if !map.contains(square) || !map.contains(other) {
        return Border::None;
    }
    match (map.terrain(square), map.terrain(other)) {
        (Terrain::Wall, Terrain::Wall) | (Terrain::Bridge, Terrain::Chasm) | (Terrain::Chasm, Terrain::Bridge) => {
            Border::None
        }
        (Terrain::Wall, _) | (_, Terrain::Wall) => Border::Face,
        _ if map.ground(square) != map.ground(other) && !is_flight(map, square, other) => Border::Cliff,
        _ => Border::None,
    }
}

pub fn facing(map: &Map, square: Square) -> usize {
    const LONGEST_RUN: usize = 8;
    let terrain = map.terrain(square);
    let blocks = |other: Square| match map.terrain(other) {
        Terrain::Wall | Terrain::Chasm => true,
        Terrain::Water | Terrain::DeepWater => terrain == Terrain::Bridge,
        _ => false,
    };
    // The first square past a wide door, bridge or flight, and how far away it is.
    let end = |side: usize| {
        let is_alike = |other: Terrain| other == terrain || is_door(other) && is_door(terrain);
        let line = std::iter::successors(Some(square), |at| Some(at.toward(Direction::STRAIGHT[side % 4])));
        let mut line = line.enumerate().take(LONGEST_RUN);
        line.find(|&(_, at)| !is_alike(map.terrain(at))).unwrap_or((LONGEST_RUN, square))
    };
    let merit = |side: usize| {
        let ((ahead, front), (behind, back)) = (end(side), end(side + 2));
        let height = |at: Square| map.ground(if blocks(at) || !map.contains(at) { square } else { at });
        let climb = if terrain == Terrain::Stairs { height(front) - height(back) } else { Feet(0) };
        let length = (ahead + behind) as i32;
        (climb, i32::from(!blocks(front)) + i32::from(!blocks(back)), if is_door(terrain) { -length } else { length })
    };
    match terrain {
        Terrain::Stairs => (0..4).rev().max_by_key(|&side| merit(side)).unwrap_or(0),
        Terrain::Bridge | Terrain::Door | Terrain::OpenDoor => usize::from(merit(1) > merit(0)),
        _ => 0,
    }
}

fn is_door(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Door | Terrain::OpenDoor)
}

/// Whether this is the first square, in reading order, that can carry the label of its plateau or chasm.
pub fn is_labelled(map: &Map, square: Square) -> bool {
    let height = map.ground(square);
    let can_carry = |at: Square| {
        let terrain = map.terrain(at);
        map.ground(at) == height
            && (terrain.is_water() || matches!(terrain, Terrain::Floor | Terrain::Difficult | Terrain::Chasm))
    };
    if height.0 == 0 || !can_carry(square) {
        return false;
    }
    let belongs = |at: Square| match map.terrain(at) {
        Terrain::Wall => false,
        Terrain::Bridge if height.0 < 0 => true,
        _ => map.contains(at) && map.ground(at) == height,
    };
    let mut seen = FxHashSet::default();
    let mut waiting = vec![square];
    while let Some(at) = waiting.pop() {
        // North goes on the stack last and is followed first, which ends most searches at once.
        for next in [Direction::South, Direction::East, Direction::West, Direction::North].map(|side| at.toward(side)) {
            if belongs(next) && seen.insert(next) {
                if (next.y, next.x) < (square.y, square.x) && can_carry(next) {
                    return false;
                }
                waiting.push(next);
            }
        }
    }
    true
}
