//! What is made out of a creature, what a ruleset says of light, and the lights that lie about.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Light;
use crate::grid::{Feet, Square};

/// What one creature makes out of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perception {
    Unaware,
    /// It knows that something is near, but not where.
    Noticed,
    /// It knows where, but does not see it.
    Located,
    /// It sees it, but in poor light.
    Dim,
    Seen,
}

/// A ruleset's figures for light and the senses.
#[derive(Debug)]
pub struct Optics {
    /// How far a torch is bright.
    pub torch: Feet,
    /// The same for a creature that is glowing.
    pub glow: Feet,
    /// How far the darkness about a shrouded creature goes, and the most light that there is in it.
    pub shroud: (Feet, Light),
    pub shroud_stops_darkvision: bool,
    /// What darkvision makes of the dark.
    pub darkvision: Light,
    /// How far scent tells that something is there. Beside its source, it tells where.
    pub scent: Option<Feet>,
    /// What each [`Light`] does, from the darkest.
    pub words: [&'static str; 3],
}

/// What a creature rolled as it hid, in its ruleset's own measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HideChecks {
    pub hide: i32,
    pub quiet: i32,
    /// One die stands for the looks of all its enemies, so that nobody learns of it by being asked to roll.
    pub spot_die: i32,
}

/// What a creature rolled as it searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SearchChecks {
    pub spot: i32,
    pub listen: i32,
}

/// All that a watcher has to go on.
#[derive(Clone, Copy, Debug)]
pub struct Signs {
    pub distance: Feet,
    /// No wall is between them.
    pub has_line: bool,
    /// How well it would see the other, if that were not hiding.
    pub view: Light,
    /// The other's, if it is hiding from this watcher.
    pub hiding: Option<HideChecks>,
    /// The watcher's own.
    pub search: Option<SearchChecks>,
}

/// A zone: a torch on the ground, or one of the encounter's lamps that has been put out.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flame {
    Torch { at: Square, is_lit: bool },
    DousedLamp(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlameDeed {
    LightsTorch,
    DousesTorch,
    DropsTorch,
    TakesTorch,
    /// Its torch goes out in the water, or is lost down a chasm.
    LosesLight,
    LightsLamp,
    DousesLamp,
}

impl FlameDeed {
    /// What follows the creature's name.
    pub fn phrase(self) -> &'static str {
        match self {
            FlameDeed::LightsTorch => "has its torch alight",
            FlameDeed::DousesTorch => "has put its torch out",
            FlameDeed::DropsTorch => "leaves its torch on the ground",
            FlameDeed::TakesTorch => "has the torch in hand",
            FlameDeed::LosesLight => "loses the light of its torch",
            FlameDeed::LightsLamp => "has the light burning",
            FlameDeed::DousesLamp => "has put the light out",
        }
    }
}
