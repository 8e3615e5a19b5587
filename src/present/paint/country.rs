//! How each kind of country looks: its ground, what stands on it, and its light.

use super::Colour;
use crate::grid::Land;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Flagstones,
    Grass,
    Gravel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Walls {
    Masonry,
    Crags,
    Pines,
    Oaks,
}

impl Walls {
    pub fn are_trees(self) -> bool {
        matches!(self, Walls::Pines | Walls::Oaks)
    }
}

/// What makes ground difficult.
#[derive(Clone, Copy, PartialEq)]
pub enum Rough {
    Rubble,
    Bushes,
    Reeds,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lamp {
    Brazier,
    Crystals,
}

pub struct Country {
    pub ground: Ground,
    pub walls: Walls,
    pub rough: Rough,
    /// What some of its walls carry.
    pub lamp: Option<Lamp>,
    pub soil: Colour,
    /// Patches of the ground tend to this: bare earth, moss or snow.
    pub patches: Colour,
    pub cliffs: Colour,
    /// Of its walls: stone, or leaves.
    pub standing: Colour,
    pub water: Colour,
    /// Behind the middle of the board. It darkens toward the corners.
    pub sky: Colour,
}

impl Country {
    /// With none, a dungeon.
    pub const fn of(land: Option<Land>) -> Country {
        use {Ground::*, Lamp::*, Rough::*, Walls::*};
        #[rustfmt::skip]
        let (ground, walls, rough, lamp, [soil, patches, cliffs, standing, water, sky]) = match land {
            None =>                  (Flagstones, Masonry, Rubble, Some(Brazier),  [0x7c7a88, 0x8e8478, 0x615c70, 0x6c677c, 0x43839c, 0x292538]),
            Some(Land::Road) =>      (Grass,      Oaks,    Bushes, None,           [0x8aa254, 0xc9ae74, 0x8c6c4a, 0x4f8f3e, 0x4f9ab8, 0x30465a]),
            Some(Land::Forest) =>    (Grass,      Pines,   Bushes, None,           [0x62934c, 0x82793f, 0x6b5238, 0x2f7449, 0x3f8a9c, 0x1d3833]),
            Some(Land::Hills) =>     (Grass,      Crags,   Bushes, None,           [0x74a055, 0xb9a96e, 0x907354, 0x96948c, 0x4f9cc0, 0x2b3b58]),
            Some(Land::Mountains) => (Gravel,     Crags,   Rubble, None,           [0x8b93a1, 0xc6d0dc, 0x687186, 0x757e90, 0x5aa3c8, 0x374868]),
            Some(Land::Marsh) =>     (Grass,      Oaks,    Reeds,  None,           [0x748a52, 0x6f6446, 0x574c38, 0x4f6c45, 0x477a70, 0x2a3a35]),
            Some(Land::Ruins) =>     (Flagstones, Masonry, Rubble, Some(Brazier),  [0xb3a384, 0x869a62, 0x8c795c, 0x9c8c72, 0x52929f, 0x463442]),
            Some(Land::Caves) =>     (Gravel,     Crags,   Rubble, Some(Crystals), [0x8a786c, 0x6e6876, 0x5e4e50, 0x685a64, 0x35748c, 0x211b2e]),
        };
        let (soil, patches, cliffs) = (Colour::hex(soil), Colour::hex(patches), Colour::hex(cliffs));
        let (standing, water, sky) = (Colour::hex(standing), Colour::hex(water), Colour::hex(sky));
        Country { ground, walls, rough, lamp, soil, patches, cliffs, standing, water, sky }
    }

    pub fn deep_water(&self) -> Colour {
        self.water.mix(Colour::hex(0x0c2a5c), 0.62)
    }
}
