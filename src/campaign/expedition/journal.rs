//! What has happened on a journey, as data and as lines of the log.

use std::sync::Arc;

use serde::Serialize;

use super::{End, stretch};
use crate::battle::{CreatureId, Event, RuleId};
use crate::campaign::generate::Meeting;
use crate::content::{Encounter, Expedition, Miles, Time};
use crate::present::narrate::{Line, Log, Tone, capitalised};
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
    /// The log of these, with a heading for each day that begins.
    pub fn lines(passages: &[Passage], expedition: &Expedition) -> Vec<Line> {
        let told: Vec<_> = passages.iter().filter(|passage| !passage.is_silent()).collect();
        let lines = |run: &[&Passage]| match run[0].line(expedition) {
            Some(line) if matches!(run[0].news, News::SetsOut) => vec![run[0].heading(), line],
            Some(line) => vec![line],
            None => stretch::lines(run),
        };
        told.chunk_by(|before, after| stretch::goes_on(before, after)).flat_map(lines).collect()
    }

    /// Whether the next order might add to its line.
    pub fn may_go_on(&self) -> bool {
        matches!(self.news, News::Walks { .. } | News::Camps { .. }) || self.is_silent()
    }

    fn is_silent(&self) -> bool {
        matches!(self.news, News::Regroups | News::Morning) && self.events.is_empty()
    }

    pub(super) fn heading(&self) -> Line {
        Line::new(format!("Day {}", self.at.day()), Tone::Round, "expedition")
    }

    pub(super) fn narrate(&self, events: &[Event]) -> Vec<Line> {
        if events.is_empty() {
            return Vec::new();
        }
        let (battle, mut log) = (crate::rules::start(self.encounter.clone()), Log::default());
        events.iter().for_each(|event| log.push(&battle, event));
        log.lines()
    }

    /// `None` for an hour, which is told with the rest of its stretch.
    fn line(&self, expedition: &Expedition) -> Option<Line> {
        let (text, tone, rule) = self.headline(expedition)?;
        Some(Line {
            details: self.details(expedition).into_iter().map(|text| (text, rule.to_owned())).collect(),
            children: self.narrate(&self.events),
            ..Line::new(format!("{:02}:00  {text}", self.at.hour()), tone, rule)
        })
    }

    fn headline(&self, expedition: &Expedition) -> Option<(String, Tone, RuleId)> {
        let name = |who: CreatureId| &self.encounter.creatures[who.index()].name;
        Some(match self.news {
            News::Walks { .. } | News::Camps { .. } => return None,
            News::SetsOut => ("The party sets out.".into(), Tone::Turn, "expedition"),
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
        })
    }

    fn details(&self, expedition: &Expedition) -> Vec<String> {
        match self.news {
            News::Meets { ref meeting, .. } => meeting.details(),
            News::Reaches { stop } => {
                expedition.stops[stop].briefing.split("\n\n").filter(|it| !it.is_empty()).map(Into::into).collect()
            }
            _ => Vec::new(),
        }
    }
}
