//! Where each band stands when the fight begins, and how large a map that takes.

use std::cmp::Reverse;

use super::field::{Chance, Field};
use crate::dice::Generator;
use crate::grid::{Map, Square, Zone};

const LEAST_WIDTH: i16 = 24;
const LEAST_HEIGHT: i16 = 16;
/// The places round a fire, in the order that they are taken.
const RING: [(i16, i16); 8] = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The party comes from the west and the monsters from the east.
    Meeting,
    /// The party lies round a fire, and the monsters close in from both ends.
    Camp,
}

/// Level ground with a band in it.
pub struct Clearing {
    pub zone: Zone,
    /// Each creature's place in the encounter and its square. These squares count from the zone's first.
    spots: Vec<(usize, Square)>,
    fire: Option<Square>,
}

/// A creature's place in the encounter, and the side of its footprint.
type Body = (usize, i16);

impl Clearing {
    fn new(width: i16, height: i16, spots: Vec<(usize, Square)>) -> Self {
        Clearing { zone: Zone::new(Square::new(0, 0), Square::new(width - 1, height - 1)), spots, fire: None }
    }

    /// Loose ranks, with the largest and then the first listed in front.
    fn ranks(mut bodies: Vec<Body>, faces_east: bool, least: i16, chance: &mut Chance) -> Self {
        bodies.sort_by_key(|&(_, side)| Reverse(side));
        let area: i32 = bodies.iter().map(|&(_, side)| i32::from(side + 1).pow(2)).sum();
        let height = ((2 * area).isqrt() as i16).max(least + 1);
        let (mut placed, mut x, mut y, mut depth) = (Vec::new(), 0, 0, 0);
        for (index, side) in bodies {
            if y + side + 1 > height {
                (x, y, depth) = (x + depth, 0, 0);
            }
            placed.push((index, side, Square::new(x + chance.within(0..=1), y + chance.within(0..=1))));
            (y, depth) = (y + side + 1, depth.max(side + 1));
        }
        let width = (x + depth).max(least);
        let turn = |(index, side, at): (_, i16, Square)| {
            (index, if faces_east { Square::new(width - side - at.x, at.y) } else { at })
        };
        Clearing::new(width, height, placed.into_iter().map(turn).collect())
    }

    fn round_a_fire(bodies: &[Body], least: i16) -> Self {
        let side = bodies.iter().map(|&(_, side)| side).max().unwrap_or(1);
        let span = (3 * side + 2).max(least);
        let fire = Square::new(span / 2, span / 2);
        let bed = |(&(index, _), (dx, dy)): (&Body, (i16, i16))| {
            (index, fire.offset(dx * (side + 1) - side / 2, dy * (side + 1) - side / 2))
        };
        Clearing { fire: Some(fire), ..Clearing::new(span, span, bodies.iter().zip(RING).map(bed).collect()) }
    }

    pub fn spots(&self) -> impl Iterator<Item = (usize, Square)> {
        self.spots.iter().map(|&(index, at)| (index, self.zone.first.offset(at.x, at.y)))
    }

    pub fn fire(&self) -> Option<Square> {
        self.fire.map(|at| self.zone.first.offset(at.x, at.y))
    }
}

impl Field {
    /// A blank field, and the clearings on it from west to east. `sides` are those of the footprints, the party's first.
    pub fn with_clearings(sides: &[i16], party: usize, layout: Layout, seed: u64) -> (Field, Vec<Clearing>) {
        let mut chance = Chance(Generator::new(seed));
        let lane_width = sides.iter().copied().fold(2, i16::max);
        let mut party_bodies: Vec<Body> = sides.iter().copied().enumerate().collect();
        let monsters = party_bodies.split_off(party);
        let mut ranks = |bodies, faces_east| Clearing::ranks(bodies, faces_east, lane_width, &mut chance);
        let (mut clearings, gaps) = match layout {
            Layout::Meeting => (vec![ranks(party_bodies, true), ranks(monsters, false)], 9..=13),
            Layout::Camp => {
                let (east, west) = monsters.into_iter().partition(|(index, _)| (index - party).is_multiple_of(2));
                let camp = match party_bodies.len() <= RING.len() {
                    true => Clearing::round_a_fire(&party_bodies, lane_width),
                    false => ranks(party_bodies, true),
                };
                (vec![ranks(west, true), camp, ranks(east, false)], 4..=6)
            }
        };
        let gap = chance.within(gaps);
        let span = clearings.iter().map(|clearing| clearing.zone.width() + gap).sum::<i16>() - gap;
        let tallest = clearings.iter().map(|clearing| clearing.zone.height()).max().unwrap_or(0);
        let map = Map::new((span + 2).max(LEAST_WIDTH), (tallest + 6).max(LEAST_HEIGHT));
        let mut x = (map.width() - span) / 2;
        for clearing in &mut clearings {
            clearing.zone = clearing.zone.offset(x, chance.within(3..=map.height() - clearing.zone.height() - 3));
            x += clearing.zone.width() + gap;
        }
        (Field { map, chance, lane_width }, clearings)
    }
}
