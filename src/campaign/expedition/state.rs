//! How far a journey has got, as a save holds it.

use serde::{Deserialize, Serialize};

use crate::content::{Expedition, Leg, Miles};
use crate::rules::travel::Activity;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    InTime,
    Late,
    Defeated,
    GaveUp,
}

impl End {
    pub fn sentence(self) -> &'static str {
        match self {
            End::InTime => "The party arrives in time",
            End::Late => "The party arrives, but too late",
            End::Defeated => "The party is lost",
            End::GaveUp => "The party gives up, ten days late",
        }
    }
}

/// What a journey knows besides its party.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub seed: u64,
    /// What the generator goes on from at the next order.
    pub dice: u64,
    pub walked: Miles,
    /// To be walked before the route goes on.
    pub detour: Miles,
    pub next_stop: usize,
    /// The last day whose morning has come.
    pub day: u32,
    /// The hours walked since the last night's camp.
    pub afoot: u8,
    pub fights: u32,
    pub pending: Option<Pending>,
    pub end: Option<End>,
}

/// A fight that has yet to be settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pending {
    pub foes: Foes,
    pub seed: u64,
    /// What each member was doing, if the party was in camp.
    pub camp: Vec<Activity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Foes {
    Stop(usize),
    /// Of the leg's table.
    Rolled {
        entry: usize,
        count: usize,
    },
}

impl Pending {
    /// Whether all that it refers to is there.
    pub fn fits(&self, expedition: &Expedition, leg: &Leg, members: usize) -> bool {
        let has_foes = match self.foes {
            Foes::Stop(stop) => expedition.stops.get(stop).is_some_and(|stop| stop.fight.is_some()),
            Foes::Rolled { entry, count } => {
                leg.table.entries.get(entry).is_some_and(|it| (1..=it.most).contains(&count))
            }
        };
        has_foes && members > 0 && [0, members].contains(&self.camp.len())
    }
}
