//! Finding, opening and shutting doors.

use super::{Barrier, Direction, Door, Edge, Footprint, Map, Square, Terrain};

impl Door {
    /// The one that it fills, or the two that it parts, in order.
    pub fn squares(self) -> Vec<Square> {
        let mut squares = match self {
            Door::In(square) => vec![square],
            Door::On(edge) => edge.squares().to_vec(),
        };
        squares.sort_unstable();
        squares
    }
}

impl Map {
    /// Whether the door is open, or `None` if there is no door there.
    pub fn is_open(&self, door: Door) -> Option<bool> {
        match door {
            Door::In(square) => match self.terrain(square) {
                Terrain::Door => Some(false),
                Terrain::OpenDoor => Some(true),
                _ => None,
            },
            Door::On(edge) => self.barrier(edge).filter(|b| *b != Barrier::Wall).map(|b| b == Barrier::OpenDoor),
        }
    }

    pub fn set_open(&mut self, door: Door, open: bool) {
        match door {
            Door::In(square) => self.set_terrain(square, if open { Terrain::OpenDoor } else { Terrain::Door }),
            Door::On(edge) => self.set_barrier(edge, Some(if open { Barrier::OpenDoor } else { Barrier::Door })),
        }
    }

    pub fn doors(&self) -> impl Iterator<Item = Door> {
        let places = self.squares().map(Door::In).chain(self.zone().edges().map(Door::On));
        places.filter(|&door| self.is_open(door).is_some())
    }

    /// `None` if no door is shut.
    pub fn with_doors_open(&self) -> Option<&Map> {
        self.caches.opened.get_or_init(|| self.open_every_door().map(Box::new)).as_deref()
    }

    fn open_every_door(&self) -> Option<Map> {
        let mut opened: Option<Map> = None;
        for square in self.squares() {
            for door in [Door::In(square), Door::On(Edge::NorthOf(square)), Door::On(Edge::WestOf(square))] {
                if self.is_open(door) == Some(false) {
                    opened.get_or_insert_with(|| self.clone()).set_open(door, true);
                }
            }
        }
        opened
    }

    /// The doors that touch a side of this footprint.
    pub fn doors_beside(&self, footprint: Footprint) -> Vec<Door> {
        let mut doors = Vec::new();
        for square in footprint.squares() {
            for side in Direction::STRAIGHT.into_iter().filter(|&side| !footprint.covers(square.toward(side))) {
                let beyond = square.toward(side);
                doors.extend(Edge::beside(square, side).map(Door::On));
                doors.extend((!self.is_parted(square, beyond)).then_some(Door::In(beyond)));
            }
        }
        doors.retain(|&door| self.is_open(door).is_some());
        doors
    }
}
