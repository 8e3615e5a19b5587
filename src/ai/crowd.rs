//! Where the others stand, as far as it matters to one creature's turn.

use smallvec::SmallVec;

use crate::grid::{Footprint, Square};

/// The side of the window, in squares, within which a look-up is one bit.
const WINDOW: i16 = 32;

pub struct Crowd {
    /// Each with whether it is an enemy.
    bodies: SmallVec<[(Footprint, bool); 12]>,
    corner: Square,
    rows: [u32; WINDOW as usize],
}

impl Crowd {
    pub fn around(centre: Square) -> Self {
        Crowd { bodies: SmallVec::new(), corner: centre.offset(-WINDOW / 2, -WINDOW / 2), rows: [0; _] }
    }

    pub fn add(&mut self, body: Footprint, hostile: bool) {
        self.bodies.push((body, hostile));
        let (x, y, side) = (body.at.x - self.corner.x, body.at.y - self.corner.y, i16::from(body.side));
        if side == 1 && (0..WINDOW).contains(&x) && (0..WINDOW).contains(&y) {
            self.rows[y as usize] |= 1 << x;
        } else if x > -side && x < WINDOW {
            let columns = (((1u64 << side) - 1) << (x + 8) >> 8) as u32;
            (y.max(0)..(y + side).min(WINDOW)).for_each(|row| self.rows[row as usize] |= columns);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Footprint, bool)> + Clone {
        self.bodies.iter().copied()
    }

    pub fn is_free(&self, there: Footprint) -> bool {
        let (x, y) = ((there.at.x - self.corner.x) as u16, (there.at.y - self.corner.y) as u16);
        if there.side == 1 && x < WINDOW as u16 && y < WINDOW as u16 {
            self.rows[usize::from(y)] >> x & 1 == 0
        } else {
            self.overlaps_nobody(there)
        }
    }

    /// Whether an enemy covers part of it.
    pub fn bars(&self, there: Footprint) -> bool {
        !self.is_free(there) && self.iter().any(|(other, hostile)| hostile && other.overlaps(there))
    }

    fn overlaps_nobody(&self, there: Footprint) -> bool {
        self.iter().all(|(other, _)| !other.overlaps(there))
    }
}
