//! Deep water: who is afloat in it, and what it does to a pace. Its height is that of its surface, and it has no bottom.

use super::{Diagonals, Direction, Feet, Footprint, Map, Pace, Steps, Terrain, Travelled};

impl Map {
    pub fn has_deep_water(&self) -> bool {
        self.squares().any(|square| self.terrain(square) == Terrain::DeepWater)
    }

    /// In deep water, with no square of firm ground to stand on. A big creature that has one wades.
    pub fn is_afloat(&self, footprint: Footprint) -> bool {
        let under = || footprint.squares().map(|square| self.terrain(square));
        footprint.height.is_none()
            && under().all(|it| matches!(it, Terrain::DeepWater | Terrain::Chasm))
            && under().any(|it| it == Terrain::DeepWater)
    }
}

/// How a mover takes deep water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    /// What a square of it costs, in squares. At 0 the mover keeps out.
    cost: u8,
    /// The farthest that the whole move may have come with a step that ends on land, and with one that ends afloat.
    pub(super) dry: Travelled,
    wet: Travelled,
}

impl Stroke {
    pub(super) const NONE: Stroke = Stroke { cost: 0, dry: Travelled(u32::MAX), wet: Travelled(u32::MAX) };
}

impl Pace {
    /// For one that has no swim speed, and pays so many squares for each of deep water.
    #[must_use]
    pub fn swimming(self, cost: u8) -> Self {
        Pace { stroke: Stroke { cost, ..self.stroke }, ..self }
    }

    /// For one whose swim speed would take it this far. What it has covered at either speed comes off both.
    #[must_use]
    pub fn swimming_up_to(self, limit: Feet) -> Self {
        // The slower speed alone needs a limit of its own, with room for the odd half square of a diagonal.
        let own = |speed: Feet, other: Feet| if speed < other { Travelled(1).and(speed) } else { Travelled(u32::MAX) };
        let stroke = Stroke { cost: 1, dry: own(self.limit, limit), wet: own(limit, self.limit) };
        Pace { limit: self.limit.max(limit), stroke, ..self }
    }

    /// [`Pace::take`], for a step that ends afloat.
    pub(super) fn swim(
        self,
        steps: Steps,
        diagonals: Diagonals,
        way: Direction,
        so_far: Travelled,
    ) -> Option<Travelled> {
        let Stroke { cost, wet, .. } = self.stroke;
        let travelled = Travelled(so_far.0 + u32::from(cost) * Travelled(0).step(diagonals, way, self.hampering).0);
        (cost > 0 && (self.crosses_difficult || steps.allows(way)) && travelled <= wet).then_some(travelled)
    }
}
