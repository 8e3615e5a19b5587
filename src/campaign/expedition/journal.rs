//! What has happened on a journey, as data.

use std::sync::Arc;

use serde::Serialize;

use super::End;
use crate::battle::{CreatureId, Event, RuleId};
use crate::campaign::generate::Meeting;
use crate::content::{Encounter, Miles, Time};
use crate::rules::travel::Pace;

/// One piece of news, and the events that it heads.
#[derive(Clone, Debug)]
pub struct Passage {
    pub at: Time,
    pub news: News,
    /// Whose creatures the events are about.
    pub encounter: Arc<Encounter>,
    pub events: Vec<Event>,
}

/// A `roll` is the hour's d100 for an encounter, and the chance that it was against.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum News {
    SetsOut,
    Walks {
        pace: Pace,
        #[serde(rename = "miles", serialize_with = "in_miles")]
        distance: Miles,
        roll: Option<[i32; 2]>,
    },
    Camps {
        awake: usize,
        asleep: usize,
        roll: Option<[i32; 2]>,
    },
    Morning,
    Reaches {
        stop: usize,
    },
    GoesRound {
        #[serde(rename = "miles", serialize_with = "in_miles")]
        distance: Miles,
    },
    Does {
        task: &'static str,
        who: CreatureId,
        target: CreatureId,
        name: String,
        rule: RuleId,
    },
    /// A count of 0 is a sighting.
    Meets {
        kind: String,
        count: usize,
        #[serde(skip)]
        meeting: Meeting,
    },
    /// `won` is `None` for a draw.
    Fights {
        won: Option<bool>,
        rounds: u32,
    },
    Regroups,
    Ends {
        end: End,
        survivors: usize,
    },
}

fn in_miles<S: serde::Serializer>(distance: &Miles, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(distance.in_miles())
}
