//! What every ruleset keeps and asks of a creature in deep water.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::battle::{Fighter, Group, OwnVerb};

use crate::grid::{Feet, Footprint, Pace};

/// The word of the condition that going under and coming up announce.
pub const UNDER_WATER: &str = "under water";

pub const DIVE: &OwnVerb = &OwnVerb {
    id: "submerge",
    name: "Dive",
    help: "Go under water, and swim on there until you surface or leave it.",
    glyph: "water",
    rule: "swimming",
    group: Group::Move,
    deed: "dives",
    is_called_out: false,
};

pub const SURFACE: &OwnVerb = &OwnVerb {
    id: "surface",
    name: "Surface",
    help: "Come up from under water, and breathe.",
    deed: "surfaces",
    ..*DIVE
};

/// Only the creatures of a fight that has deep water have it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Swimmer {
    /// The round of its last check to swim, where that takes one, and whether it passed.
    pub check: Option<(u32, bool)>,
    /// The rounds of breath that it has used, and then the rounds that it has gone on without.
    pub held: i32,
    /// The rounds since it began to drown.
    pub drowning: i32,
}

impl Fighter<'_> {
    /// Whether the map has any. Few do, so all that follows asks this first.
    pub fn has_deep_water(self) -> bool {
        self.field.has_deep_water
    }

    /// In deep water, at the surface or under it.
    pub fn is_afloat(self) -> bool {
        self.has_deep_water() && self.map().is_afloat(self.footprint()) && !self.walks_on_water()
    }

    pub fn walks_on_water(self) -> bool {
        self.has_quality(crate::content::Quality::WalksOnWater)
    }

    pub fn is_submerged(self) -> bool {
        self.position().submerged && self.is_afloat()
    }

    pub fn is_buried(self) -> bool {
        self.map().is_buried(self.footprint())
    }

    pub fn has_swim_speed(self) -> bool {
        self.speeds().swim > Feet(0)
    }

    /// Whether its swim speed is the one that counts there.
    pub fn swims_at(self, there: Footprint) -> bool {
        self.has_deep_water() && self.map().is_afloat(there) && self.has_swim_speed() && !self.walks_on_water()
    }

    /// The rounds for which it could hold its breath from now. `None` if it needs none under water.
    pub fn breath_left(self) -> Option<i32> {
        let held = self.try_get::<Swimmer>().filter(|_| self.is_submerged()).map_or(0, |it| it.held);
        self.rules().breath(self).map(|rounds| (rounds - held).max(0))
    }

    /// Over any dry ground.
    pub fn walking(self, limit: Feet) -> Pace {
        Pace {
            is_sure: self.is_sure_footed(),
            walks_webs: self.has_quality(crate::content::Quality::WebWalker),
            walks_water: self.walks_on_water(),
            ..Pace::walk(limit)
        }
    }

    /// For weighing a way of many turns: deep water costs what it does on average, and is shut to one that had better
    /// keep out of it, unless it is in it already.
    pub fn long_pace(self) -> Pace {
        const STRUGGLE: u8 = 40;
        let pace = self.walking(Feet(0));
        match self.has_deep_water() {
            false => pace,
            true if self.has_swim_speed() && self.rules().shape(self).speed == Feet(0) => {
                pace.swimming_up_to(Feet::SQUARE)
            }
            true => pace.swimming(self.rules().swim_effort(self).unwrap_or(STRUGGLE * u8::from(self.is_afloat()))),
        }
    }
}
