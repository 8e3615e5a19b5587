//! A journey as lines of the log. The hours of one march or one camp are a stretch, and are told as a single line.

use super::{End, News, Passage};
use crate::battle::{CreatureId, Event, EventId, Happening, RuleId};
use crate::content::{Expedition, Miles, Time};
use crate::present::narrate::{Line, Log, Tone, capitalised};

impl Passage {
    /// The log of these, with a heading for each day that begins.
    pub fn lines(passages: &[Passage], expedition: &Expedition) -> Vec<Line> {
        let told: Vec<_> = passages.iter().filter(|passage| !passage.is_silent()).collect();
        let lines = |run: &[&Passage]| match run[0].line(expedition) {
            Some(line) if matches!(run[0].news, News::SetsOut) => vec![run[0].heading(), line],
            Some(line) => vec![line],
            None => stretch_lines(run),
        };
        told.chunk_by(|before, after| goes_on(before, after)).flat_map(lines).collect()
    }

    /// Whether the next order might add to its line.
    pub fn may_go_on(&self) -> bool {
        matches!(self.news, News::Walks { .. } | News::Camps { .. }) || self.is_silent()
    }

    fn is_silent(&self) -> bool {
        matches!(self.news, News::Regroups | News::Morning) && self.events.is_empty()
    }

    fn heading(&self) -> Line {
        Line::new(format!("Day {}", self.at.day()), Tone::Round, "expedition")
    }

    fn narrate(&self, events: &[Event]) -> Vec<Line> {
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

pub(super) fn hours(count: u32) -> String {
    if count == 1 { "1 hour".into() } else { format!("{count} hours") }
}

/// Whether two passages in a row belong in one line.
fn goes_on(before: &Passage, after: &Passage) -> bool {
    let is_alike = match (&before.news, &after.news) {
        (News::Walks { pace: one, .. }, News::Walks { pace: other, .. }) => one == other,
        (News::Camps { .. }, News::Camps { .. }) => true,
        _ => false,
    };
    // A death renumbers the others.
    is_alike && before.encounter.creatures.len() == after.encounter.creatures.len()
}

/// Its line, and the next day's heading if it passes midnight.
fn stretch_lines(stretch: &[&Passage]) -> Vec<Line> {
    let (Some(first), Some(last)) = (stretch.first(), stretch.last()) else { return Vec::new() };
    let (start, events) = (Time(first.at.0 - 1), summed(events(stretch)));
    let (text, rule) = match first.news {
        News::Walks { pace, .. } => {
            let each = stretch.iter().map(|it| if let News::Walks { distance, .. } = it.news { distance.0 } else { 0 });
            (format!("{} in {}, at {}.", Miles(each.sum()), hours(stretch.len() as u32), pace.name()), "overland")
        }
        _ => (camp(stretch), "camp"),
    };
    let tone = if events.is_empty() { Tone::Dim } else { Tone::Plain };
    let mut line = Line::new(format!("{:02}:00  {text}", start.hour()), tone, rule);
    line.details = rolls(stretch).into_iter().map(|text| (text, "ambush".to_owned())).collect();
    line.children = last.narrate(&events);
    [line].into_iter().chain((last.at.day() > start.day()).then(|| last.heading())).collect()
}

fn camp(stretch: &[&Passage]) -> String {
    let count = |is_it: fn(&News) -> bool| stretch.iter().filter(|it| is_it(&it.news)).count() as u32;
    let length = stretch.len() as u32;
    let watch = match count(|news| matches!(news, News::Camps { awake: 0, .. })) {
        _ if count(|news| matches!(news, News::Camps { asleep: 0, .. })) == length => {
            return format!("A halt of {}.", hours(length));
        }
        0 => "a watch".to_owned(),
        unwatched if unwatched == length => "no watch".to_owned(),
        unwatched => format!("no watch for {unwatched}"),
    };
    format!("{} in camp, with {watch}.", hours(length))
}

/// Each hour's d100, in a row for each chance.
fn rolls(stretch: &[&Passage]) -> Vec<String> {
    let roll = |passage: &&Passage| match passage.news {
        News::Walks { roll, .. } | News::Camps { roll, .. } => roll,
        _ => None,
    };
    let row = |rolls: &[[i32; 2]]| {
        let dice: Vec<_> = rolls.iter().map(|[die, _]| die.to_string()).collect();
        format!("For an encounter, each hour: d100 ({}), needing {} or less", dice.join(", "), rolls[0][1])
    };
    stretch.iter().filter_map(roll).collect::<Vec<_>>().chunk_by(|one, other| one[1] == other[1]).map(row).collect()
}

/// Numbered afresh, since each order counts its events from 0.
fn events(stretch: &[&Passage]) -> Vec<Event> {
    let mut all = Vec::new();
    for Passage { events, .. } in stretch {
        let base = all.len();
        let renumbered = |id| events.iter().position(|it| it.id == id).map(|place| EventId((base + place) as u32));
        all.extend(events.iter().zip(base..).map(|(event, place)| Event {
            id: EventId(place as u32),
            cause: event.cause.and_then(renumbered),
            ..event.clone()
        }));
    }
    all
}

/// What a rule gives or takes hour after hour is told once, when it is complete. Whatever was rolled for stays.
fn summed(events: Vec<Event>) -> Vec<Event> {
    let causes: Vec<_> = events.iter().filter_map(|event| event.cause).collect();
    let stands_alone = |event: &Event| event.cause.is_none() && !causes.contains(&event.id);
    let mut kept: Vec<Event> = Vec::new();
    for mut event in events {
        if stands_alone(&event) {
            kept.retain(|old| !(stands_alone(old) && old.rule == event.rule && absorbs(&mut event.what, &old.what)));
        }
        kept.push(event);
    }
    kept
}

fn absorbs(new: &mut Happening, old: &Happening) -> bool {
    use Happening::{Harmed, Healed, Tells};
    match (new, old) {
        (Healed { who, gained: sum, .. }, Healed { who: whom, gained: more, .. })
        | (Harmed { who, lost: sum, .. }, Harmed { who: whom, lost: more, .. })
            if who == whom =>
        {
            *sum = *sum + *more;
            true
        }
        // Such a sentence gives a running total.
        (Tells { who, text, .. }, Tells { who: whom, text: same, .. }) => who == whom && text == same,
        _ => false,
    }
}
