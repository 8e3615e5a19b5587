//! The ways to fight other than a plain blow.

use serde::{Deserialize, Serialize};

use super::{RuleId, WeaponId};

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
    /// A blow that throws its target.
    #[serde(rename = "awesome-blow")]
    SendFlying,
    AidAttack,
    AidDefense,
    CoupDeGrace,
    FirstAid,
    /// A blow at a weapon, or at one of several heads.
    Sunder,
    /// Through a creature's space, and over it if it stands its ground.
    Overrun,
}

impl Maneuver {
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
            SendFlying => "awesome-blow",
            AidAttack | AidDefense => "aid-another",
            CoupDeGrace => "coup-de-grace",
            FirstAid => "first-aid",
            Sunder => "sunder",
            Overrun => "overrun",
        }
    }
}

/// A maneuver's numbers before the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// That it works, in percent, if nothing interrupts it.
    pub chance: i32,
    /// In hundredths of a point: what it then deals on average, a critical hit aside.
    pub damage: i32,
}
