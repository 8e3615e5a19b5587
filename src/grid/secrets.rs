//! The part of a map that lies only behind secret doors.

use rustc_hash::FxHashSet;

use super::{Barrier, Direction, Door, Edge, Feet, Map, Square, Terrain};

type Squares = FxHashSet<Square>;

/// What a flood gets past, besides ordinary doors. Each includes the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Through {
    OpenWays,
    SecretDoors,
    ThinWalls,
}

impl Map {
    /// The squares that join these, leaving out `shunned`.
    fn joined(&self, from: impl IntoIterator<Item = Square>, through: Through, shunned: &Squares) -> Squares {
        let passes = |door| through >= Through::SecretDoors || !self.is_secret(door);
        let is_open = |at| self.contains(at) && self.terrain(at) != Terrain::Wall && passes(Door::In(at));
        let crosses = |edge| {
            passes(Door::On(edge)) && (through == Through::ThinWalls || self.barrier(edge) != Some(Barrier::Wall))
        };
        let (mut found, mut waiting) = (Squares::default(), Vec::from_iter(from));
        while let Some(at) = waiting.pop() {
            if is_open(at) && !shunned.contains(&at) && found.insert(at) {
                let beside = Direction::STRAIGHT.map(|side| at.toward(side));
                waiting.extend(beside.into_iter().filter(|&next| crosses(Edge::between(at, next))));
            }
        }
        found
    }

    /// The secret doors' own squares, and all that people who start at `party` could get to only through one.
    /// In a part of the map that they have no way into, the largest area counts as the known one, or else the largest
    /// that has one of `others` in it.
    pub fn behind_secret_doors(&self, party: &[Square], others: &[Square]) -> Squares {
        let none = &Squares::default();
        let known = self.joined(party.iter().copied(), Through::OpenWays, none);
        let mut behind = &self.joined(party.iter().copied(), Through::SecretDoors, none) - &known;
        let (mut areas, mut seen) = (Vec::new(), &known | &behind);
        for square in self.squares() {
            let area = self.joined([square], Through::OpenWays, &seen);
            seen.extend(&area);
            areas.extend((!area.is_empty()).then_some((square, area)));
        }
        areas
            .sort_by_cached_key(|(_, area)| std::cmp::Reverse((others.iter().any(|at| area.contains(at)), area.len())));
        let mut hosts = Squares::default();
        for (first, area) in areas {
            if !behind.contains(&first) {
                let more = &self.joined([first], Through::SecretDoors, none) - &area;
                hosts.extend(area.iter().filter(|_| !more.is_empty()));
                behind.extend(more);
            }
        }
        behind.extend(self.squares().filter(|&square| self.is_secret(Door::In(square))));
        // Ground that nobody can get to would show the shape of a secret room beyond a thin wall.
        self.joined(behind, Through::ThinWalls, &(&known | &hosts))
    }

    /// As the players know it. Rock keeps no height and no thin wall, by which it could be told from a secret.
    pub fn with_rock_in(&self, hidden: &Squares) -> Map {
        let mut map = self.without_secrets();
        for square in self.squares().filter(|at| hidden.contains(at) || self.terrain(*at) == Terrain::Wall) {
            map.set_terrain(square, Terrain::Wall);
            map.set_ground(square, Feet(0));
        }
        for edge in self.zone().edges() {
            let sides = edge.squares().map(|square| map.terrain(square) == Terrain::Wall);
            let is_buried = edge.squares().into_iter().zip(sides).all(|(at, is_rock)| is_rock || !map.contains(at));
            if is_buried || sides.contains(&true) && map.barrier(edge) == Some(Barrier::Wall) {
                map.set_barrier(edge, None);
            }
        }
        map
    }
}
