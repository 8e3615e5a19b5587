//! Being off the ground: in the air, on a cliff's face or under the earth.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Feet, Footprint, Map};

/// A height in whole squares, on the scale of [`Map::ground`], so that level flight keeps it whatever passes beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Feet", into = "Feet")]
// Never zero, which keeps a footprint to one machine word.
pub struct Height(NonZeroU16);

impl Height {
    const ZERO: i32 = 1 << 15;
}

impl From<Feet> for Height {
    fn from(feet: Feet) -> Self {
        let squares = (feet.0.div_euclid(Feet::SQUARE.0) + Height::ZERO).clamp(0, u16::MAX.into());
        Height(NonZeroU16::new(squares as u16).unwrap_or(NonZeroU16::MIN))
    }
}

impl From<Height> for Feet {
    fn from(height: Height) -> Self {
        Feet::from_squares(i32::from(height.0.get()) - Height::ZERO)
    }
}

impl Footprint {
    /// With its underside at this elevation.
    #[must_use]
    pub fn at_height(self, elevation: Feet) -> Self {
        Footprint { height: Some(elevation.into()), ..self }
    }

    /// On whatever ground is beneath it, or above it.
    #[must_use]
    pub const fn grounded(self) -> Self {
        Footprint { height: None, ..self }
    }
}

impl Map {
    pub const MAX_ALTITUDE: Feet = Feet(1000);

    /// What altitude is counted from: the highest ground under it, with a chasm taken at its rim.
    pub fn surface(&self, footprint: Footprint) -> Feet {
        footprint.squares().map(|square| self.level(square)).max().unwrap_or_default()
    }

    /// Above its [`Map::surface`]. Below zero under the ground, or down a chasm.
    pub fn altitude(&self, footprint: Footprint) -> Feet {
        footprint.height.map_or(Feet(0), |height| Feet::from(height) - self.surface(footprint))
    }

    /// At this altitude over the same squares. At 0 it is on the ground, if there is any.
    pub fn at_altitude(&self, footprint: Footprint, altitude: Feet) -> Footprint {
        let lands = altitude == Feet(0) && self.support(footprint) > 0;
        if lands { footprint.grounded() } else { footprint.at_height(self.surface(footprint) + altitude) }
    }
}
