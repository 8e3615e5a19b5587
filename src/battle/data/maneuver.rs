//! The ways to fight other than a plain blow, and the choices that they lead to.

use serde::{Deserialize, Serialize};

use super::{CreatureId, RuleId, WeaponId};
use crate::grid::Feet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Maneuver {
    BullRush,
    /// A bull rush at the end of a charge.
    ChargingRush,
    Trip,
    Disarm,
    PickUp(WeaponId),
    Grapple,
    /// Do damage in a grapple.
    Crush,
    Pin,
    BreakPin,
    Escape,
    Release,
    /// Move a grapple toward the target's side.
    Drive,
    /// Move a grapple away from the target's side.
    Drag,
    AwesomeBlow,
    AidAttack,
    AidDefense,
    CoupDeGrace,
    FirstAid,
}

impl Maneuver {
    /// Whether it is done only inside a grapple.
    pub fn is_wrestling(self) -> bool {
        use Maneuver::*;
        matches!(self, Crush | Pin | BreakPin | Escape | Release | Drive | Drag)
    }

    pub fn rule(self) -> RuleId {
        use Maneuver::*;
        match self {
            BullRush | ChargingRush => "bull-rush",
            Trip => "trip",
            Disarm | PickUp(_) => "disarm",
            Grapple | Crush => "grapple",
            Pin | BreakPin => "pin",
            Escape | Release => "escape",
            Drive | Drag => "haul",
            AwesomeBlow => "awesome-blow",
            AidAttack | AidDefense => "aid-another",
            CoupDeGrace => "coup-de-grace",
            FirstAid => "first-aid",
        }
    }
}

/// A choice in the middle of a maneuver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sequel {
    /// Go with the target of a bull rush, to push it the `farthest` instead of a mere `shove`?
    Follow { target: CreatureId, shove: Feet, farthest: Feet },
    /// Turn a hit into a grapple?
    Grab { target: CreatureId },
    /// Drop the weapon, so as not to be tripped by it?
    LetGo(WeaponId),
}

/// A maneuver's numbers before the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// That it works, in percent, if nothing interrupts it.
    pub chance: i32,
    /// In hundredths of a point: what it then deals on average, a critical hit aside.
    pub damage: i32,
}
