//! What has happened on a journey, as data and as lines of the log.

use std::sync::Arc;

use serde::Serialize;

use super::End;
use crate::battle::{CreatureId, Event, RuleId};
use crate::content::{Encounter, Expedition, Miles, Time};
use crate::generate::Meeting;
use crate::narrate::{Line, Log, Tone, capitalised};
use crate::rules::trail::Pace;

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

impl Passage {
    /// A heading if it begins a day, and one line that opens to its events. Nothing, if it has nothing to say.
    pub fn lines(&self, expedition: &Expedition) -> Vec<Line> {
        let heading = Line::new(format!("Day {}", self.at.day()), Tone::Round, "expedition");
        let (text, tone, rule) = self.headline(expedition);
        let mut line = Line::new(format!("{:02}:00  {text}", self.at.hour()), tone, rule);
        line.details = self.details(expedition).into_iter().map(|text| (text, rule.to_owned())).collect();
        if !self.events.is_empty() {
            let (battle, mut log) = (crate::rules::start(self.encounter.clone()), Log::default());
            self.events.iter().for_each(|event| log.push(&battle, event));
            line.children = log.lines();
        }
        match self.news {
            News::Regroups | News::Morning if line.children.is_empty() => Vec::new(),
            News::SetsOut => vec![heading, line],
            News::Walks { .. } | News::Camps { .. } if self.at.hour() == 0 => vec![heading, line],
            _ => vec![line],
        }
    }

    fn headline(&self, expedition: &Expedition) -> (String, Tone, RuleId) {
        let name = |who: CreatureId| &self.encounter.creatures[who.index()].name;
        let quiet = if self.events.is_empty() { Tone::Dim } else { Tone::Plain };
        match self.news {
            News::SetsOut => ("The party sets out.".into(), Tone::Turn, "expedition"),
            News::Walks { pace, distance, .. } => (format!("{distance} at {}.", pace.name()), quiet, "overland"),
            News::Camps { asleep: 0, .. } => ("An hour's halt.".into(), quiet, "camp"),
            News::Camps { awake: 0, .. } => ("All sleep, with no watch.".into(), quiet, "camp"),
            News::Camps { awake, asleep, .. } => (format!("{asleep} asleep, {awake} on watch."), quiet, "camp"),
            News::Morning => ("Morning.".into(), Tone::Plain, "camp"),
            News::Reaches { stop } => (format!("{}.", expedition.stops[stop].name), Tone::Turn, "expedition"),
            News::GoesRound { distance } => {
                (format!("The party goes round: {distance} more."), Tone::Plain, "overland")
            }
            News::Does { who, target, name: ref deed, rule, .. } => {
                let whom = if target == who { String::new() } else { format!(", for {}", name(target)) };
                (format!("{}{whom}: {deed}.", name(who)), Tone::Plain, rule)
            }
            News::Meets { ref meeting, count, .. } => {
                (meeting.headline(), if count > 0 { Tone::Harm } else { Tone::Plain }, "encounter-table")
            }
            News::Fights { won, rounds } => {
                let result = won.map_or("a draw", |won| if won { "won" } else { "lost" });
                (format!("{}: {result} in round {rounds}.", capitalised(&self.encounter.name)), Tone::Harm, "ambush")
            }
            News::Regroups => ("After the fight.".into(), Tone::Plain, "ambush"),
            News::Ends { end: end @ End::Defeated, .. } => (format!("{}.", end.sentence()), Tone::Turn, "expedition"),
            News::Ends { end, survivors } => {
                let text = format!("{}, with {survivors} of {} alive.", end.sentence(), expedition.party.len());
                (text, Tone::Turn, "expedition")
            }
        }
    }

    fn details(&self, expedition: &Expedition) -> Vec<String> {
        match self.news {
            News::Walks { roll: Some([die, chance]), .. } | News::Camps { roll: Some([die, chance]), .. } => {
                vec![format!("For an encounter: d100 ({die}), needing {chance} or less")]
            }
            News::Meets { ref meeting, .. } => meeting.details(),
            News::Reaches { stop } => {
                expedition.stops[stop].briefing.split("\n\n").filter(|it| !it.is_empty()).map(Into::into).collect()
            }
            _ => Vec::new(),
        }
    }
}
