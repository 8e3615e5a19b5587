//! The hours of one march or one camp, told as a single line.

use super::forecast::hours;
use super::{News, Passage};
use crate::battle::{Event, EventId, Happening};
use crate::content::{Miles, Time};
use crate::present::narrate::{Line, Tone};

/// Whether two passages in a row belong in one line.
pub(super) fn goes_on(before: &Passage, after: &Passage) -> bool {
    let is_alike = match (&before.news, &after.news) {
        (News::Walks { pace: one, .. }, News::Walks { pace: other, .. }) => one == other,
        (News::Camps { .. }, News::Camps { .. }) => true,
        _ => false,
    };
    // A death renumbers the others.
    is_alike && before.encounter.creatures.len() == after.encounter.creatures.len()
}

/// Its line, and the next day's heading if it passes midnight.
pub(super) fn lines(stretch: &[&Passage]) -> Vec<Line> {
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
            *sum = [sum[0] + more[0], sum[1] + more[1]];
            true
        }
        // Such a sentence gives a running total.
        (Tells { who, text, .. }, Tells { who: whom, text: same, .. }) => who == whom && text == same,
        _ => false,
    }
}
