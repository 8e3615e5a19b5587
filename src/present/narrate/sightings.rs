//! Coming into sight and going out of it, and what is done by those who are not seen.

use super::Tone;
use super::names::Names;
use super::story::Story;
use crate::battle::{Awareness, CreatureId, Event, EventId, Happening, UNSEEN, Witness};
use crate::content::{SideId, capitalised};
use crate::grid::Footprint;

/// [`UNSEEN`], within a sentence.
pub const SOMETHING: &str = "something unseen";

/// Whom the reader of a log has seen, and when.
#[derive(Clone)]
pub struct Sightings {
    at_first: Vec<Awareness>,
    changes: Vec<(EventId, CreatureId, Awareness)>,
}

impl From<&Witness> for Sightings {
    fn from(witness: &Witness) -> Self {
        Sightings { at_first: witness.awareness().to_vec(), changes: Vec::new() }
    }
}

impl Sightings {
    pub fn note(&mut self, event: &Event) {
        match event.what {
            Happening::Sighted { who, now, .. } => self.changes.push((event.id, who, now)),
            Happening::Arrives { who, .. } => self.changes.push((event.id, who, Awareness::Seen)),
            _ => {}
        }
    }

    pub fn truncate(&mut self, from: EventId) {
        self.changes.truncate(self.changes.partition_point(|change| change.0 < from));
    }

    /// Those that are located and no more, just after this event.
    pub fn unseen_at(&self, event: EventId) -> Vec<CreatureId> {
        let mut aware = self.at_first.clone();
        self.changes.iter().take_while(|it| it.0 <= event).for_each(|&(_, who, now)| aware[who.index()] = now);
        (0..).map(CreatureId).zip(aware).filter(|it| it.1 == Awareness::Located).map(|it| it.0).collect()
    }
}

/// For a line in which a sentence may begin with [`SOMETHING`].
pub fn with_capitals(line: &str) -> String {
    capitalised(&line.replace(&format!(". {SOMETHING}"), &format!(". {UNSEEN}")))
}

pub fn sentence(
    names: &Names,
    story: &Story,
    side: SideId,
    who: CreatureId,
    change: [Awareness; 2],
    there: Footprint,
) -> (String, Tone) {
    let (is_told, spot) = (names.reader.is_some(), names.spot(who, there.at, there.height));
    let name = if is_told && !change.contains(&Awareness::Seen) { UNSEEN } else { names.proper(who) };
    let by = |word| if is_told { String::new() } else { format!(" {word} {}", names.side(side)) };
    let (what, tone) = match change {
        [_, Awareness::Seen] => (format!("comes into sight{} at {spot}", by("of")), Tone::Plain),
        [Awareness::Unknown, _] => (format!("is located{} at {spot}", by("by")), Tone::Plain),
        [_, Awareness::Located] => {
            (format!("goes out of sight{} at {spot}, but is still located", by("of")), Tone::Dim)
        }
        _ => (format!("is last noticed{} at {spot}", by("by")), Tone::Dim),
    };
    let onward = story.path().last().map(|at| format!(", and moves to {at}")).unwrap_or_default();
    (format!("{name} {what}{onward}."), if is_told { tone } else { Tone::Quiet })
}

/// `blow` is whom it attacks, and whether it hits.
pub fn blow(names: &Names, story: &Story, blow: Option<(CreatureId, bool)>) -> (String, Tone) {
    let Some((target, hits)) = blow else { return (format!("{UNSEEN} is at work."), Tone::Plain) };
    let target = names.creature(target);
    match story.damage() {
        _ if !hits => (format!("{UNSEEN} misses {target}."), Tone::Dim),
        None => (format!("{UNSEEN} hits {target}."), Tone::Plain),
        Some(0) => (format!("{UNSEEN} hits {target}, but does no harm."), Tone::Dim),
        Some(damage) => (format!("{UNSEEN} hits {target} for {damage}."), Tone::Harm),
    }
}
