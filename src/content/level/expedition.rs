//! A string of fights with the road between them: who goes, by which way, and by when.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::{Creature, EncounterTable, Options, OwnKinds, Placement, Rules, undnd, word_list};
use crate::dice::Dice;
use crate::grid::{Land, Map, Square};

/// In hours from the midnight that begins the first day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

/// A distance overland, in thousandths of a mile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Miles(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expedition {
    pub name: String,
    pub briefing: String,
    /// With its ruleset.
    pub options: Options,
    pub start: Time,
    pub deadline: Time,
    pub party: Vec<Traveller>,
    /// At least one.
    pub legs: Vec<Leg>,
    /// Of all the legs, in the order that they are reached.
    pub stops: Vec<Stop>,
    /// The file as it was written, for a save to keep.
    pub text: String,
    /// What the reader found odd in it.
    pub warnings: Vec<String>,
    pub own_kinds: OwnKinds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traveller {
    /// Its square means nothing.
    pub placement: Placement,
    /// In pounds.
    pub pack: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub name: String,
    pub land: Land,
    pub going: Going,
    /// From the start of the route.
    pub end: Miles,
    /// In percent: of a roll on the table, in each hour on the road and each hour in camp.
    pub road_chance: i32,
    pub camp_chance: i32,
    pub table: Arc<EncounterTable>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Going {
    #[default]
    Road,
    Trail,
    Trackless,
}
word_list!(Going);

/// A place at which the party halts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub name: String,
    pub briefing: String,
    /// From the start of the route.
    pub at: Miles,
    pub fight: Option<SetFight>,
    pub lock: Option<Lock>,
    /// Nothing finds a party that camps here.
    pub shelter: bool,
    /// Empty, but under the `undnd` rules.
    pub school: undnd::School,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetFight {
    /// On a map that is made for the leg's terrain.
    Open(Vec<Arc<Creature>>),
    /// With a square for each of the party.
    Mapped { map: Arc<Map>, party: Vec<Square>, foes: Vec<Placement> },
}

/// A door that bars the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub dc: i32,
    /// What a failed try does to the hand.
    pub needle: Option<Dice>,
    /// How much farther it is to go round.
    pub detour: Miles,
}

impl Expedition {
    /// The party and all that it could meet, some more than once.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        let party = self.party.iter().map(|one| &one.placement.creature);
        let wandering = self.legs.iter().flat_map(|leg| &leg.table.entries).map(|entry| &entry.creature);
        let waiting = self.stops.iter().filter_map(|stop| stop.fight.as_ref()).flat_map(|fight| match fight {
            SetFight::Open(foes) => foes.iter().collect::<Vec<_>>(),
            SetFight::Mapped { foes, .. } => foes.iter().map(|foe| &foe.creature).collect(),
        });
        party.chain(wandering).chain(waiting).map(Arc::as_ref)
    }

    pub fn rules(&self) -> Rules {
        self.options.rules()
    }

    pub fn length(&self) -> Miles {
        self.legs.last().map_or(Miles(0), |leg| leg.end)
    }

    /// The leg that goes on from there, or the last.
    pub fn leg_after(&self, at: Miles) -> &Leg {
        &self.legs[self.legs.partition_point(|leg| leg.end <= at).min(self.legs.len() - 1)]
    }

    /// The leg that leads there.
    pub fn leg_before(&self, at: Miles) -> &Leg {
        self.leg_after(Miles(at.0.saturating_sub(1)))
    }
}

impl Going {
    /// What is left of a speed.
    pub fn slow(self, speed: Miles) -> Miles {
        Miles(speed.0 * [4, 3, 2][self as usize] / 4)
    }
}

impl Time {
    pub const DAY: u32 = 24;

    pub fn new(day: u32, hour: u32) -> Self {
        Time((day - 1) * Time::DAY + hour)
    }

    /// From 1.
    pub fn day(self) -> u32 {
        self.0 / Time::DAY + 1
    }

    pub fn hour(self) -> u32 {
        self.0 % Time::DAY
    }

    #[must_use]
    pub fn after(self, hours: u32) -> Time {
        Time(self.0 + hours)
    }

    /// 0 if that is past.
    pub fn hours_until(self, later: Time) -> u32 {
        later.0.saturating_sub(self.0)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "day {}, {:02}:00", self.day(), self.hour())
    }
}

impl Miles {
    pub const ONE: Miles = Miles(1000);

    pub fn in_miles(self) -> f64 {
        f64::from(self.0) / f64::from(Miles::ONE.0)
    }

    #[must_use]
    pub fn less(self, other: Miles) -> Miles {
        Miles(self.0.saturating_sub(other.0))
    }
}

impl std::ops::Add for Miles {
    type Output = Miles;

    fn add(self, other: Miles) -> Miles {
        Miles(self.0 + other.0)
    }
}

impl fmt::Display for Miles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 + 50) / 100 {
            10 => write!(f, "1 mile"),
            tenths if tenths % 10 == 0 => write!(f, "{} miles", tenths / 10),
            tenths => write!(f, "{}.{} miles", tenths / 10, tenths % 10),
        }
    }
}
