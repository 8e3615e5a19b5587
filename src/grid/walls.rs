//! The map as it is to one that walls do not stop.

use super::{Barrier, Direction, Map, Square, Terrain};

/// Which walls and shut doors stop a mover. Those that a spell has raised always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Walls {
    All,
    /// More than a square thick.
    Thick,
    None,
    /// Walls, but no doors.
    Seamless,
}

impl Map {
    /// With no other walls than those.
    #[inline]
    pub fn with_only(&self, walls: Walls) -> &Map {
        match walls {
            Walls::All => self,
            Walls::Seamless => self.with_doors_open().unwrap_or(self),
            _ => self.caches.breached[walls as usize - 1].get_or_init(|| Box::new(self.breach(walls))),
        }
    }

    /// Whether it touches a whole square of wall.
    pub fn is_by_a_wall(&self, there: super::Footprint) -> bool {
        there.around(1).any(|it| self.terrain(it) == Terrain::Wall)
    }

    fn breach(&self, walls: Walls) -> Map {
        let is_open = |square: Square| self.contains(square) && !self.terrain(square).is_solid();
        let is_thin = |square: Square| {
            Direction::STRAIGHT.into_iter().any(|way| is_open(square.toward(way)) && is_open(square.away_from(way)))
        };
        let mut map = self.clone();
        for square in self.squares().filter(|&it| !is_open(it) && (walls == Walls::None || is_thin(it))) {
            map.set_terrain(square, Terrain::Floor);
        }
        for edge in self.zone().edges().filter(|&it| matches!(self.barrier(it), Some(Barrier::Wall | Barrier::Door))) {
            map.set_barrier(edge, None);
        }
        map
    }
}
