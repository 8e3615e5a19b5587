//! An event among its neighbours: what led to it, and what is about to come of it.

use crate::battle::{CreatureId, Event, Happening, Life, Posture};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    events: &'a [Event],
    place: usize,
}

impl<'a> Moment<'a> {
    pub fn new(events: &'a [Event], place: usize) -> Self {
        Moment { events, place }
    }

    pub fn what(self) -> &'a Happening {
        &self.events[self.place].what
    }

    /// The nearest of its causes that is an action, a reaction, an attack, a collision or a fall.
    pub fn head(self) -> Option<Self> {
        use Happening::*;
        let cause = |moment: &Self| {
            let id = self.events[moment.place].cause?;
            Some(Moment { place: self.events.binary_search_by_key(&id, |event| event.id).ok()?, ..self })
        };
        std::iter::successors(cause(&self), cause).find(|it| {
            matches!(
                it.what(),
                Acts { .. } | Reacts { .. } | Attacks { .. } | Unseen { .. } | Collides { .. } | Falls { .. }
            )
        })
    }

    /// The earlier events that have the same head.
    pub fn elder_siblings(self) -> impl Iterator<Item = &'a Happening> {
        let head = self.head().map_or(self.place, |head| head.place);
        let between = (head + 1..self.place).map(move |place| Moment { place, ..self });
        between.filter(move |it| it.head().is_some_and(|its| its.place == head)).map(Moment::what)
    }

    /// Those just before it, the latest first, back to the start of the blow or the action.
    pub fn just_before(self) -> impl Iterator<Item = &'a Happening> {
        within_a_blow(self.events[..self.place].iter().rev())
    }

    /// Those that follow, up to the next blow or action, as far as they are known.
    pub fn just_after(self) -> impl Iterator<Item = &'a Happening> {
        within_a_blow(self.events[self.place + 1..].iter())
    }

    /// Whether the creature falls before it moves again.
    pub fn is_about_to_fall(self, one: CreatureId) -> bool {
        let falls = |what: &Happening| match *what {
            Happening::Falls { who, .. } if who == one => Some(true),
            Happening::Steps { who, .. } | Happening::Slides { who, .. } if who == one => Some(false),
            _ => None,
        };
        self.just_after().find_map(falls).unwrap_or(false)
    }

    pub fn is_about_to_lie(self, one: CreatureId) -> bool {
        self.just_after().any(|what| match *what {
            Happening::Posture { who, posture } => who == one && posture == Posture::Prone,
            Happening::Life { who, life, .. } => who == one && life != Life::Active,
            _ => false,
        })
    }

    /// Whether it is about a flier that can no longer stay up.
    pub fn is_a_stall(self) -> bool {
        self.events[self.place].rule == "stalling"
    }

    /// Whether it comes of a fall, and so has happened by the time that the creature hits the ground.
    pub fn is_of_a_fall(self) -> bool {
        self.head().is_some_and(|head| matches!(head.what(), Happening::Falls { .. }))
    }
}

fn within_a_blow<'a>(events: impl Iterator<Item = &'a Event>) -> impl Iterator<Item = &'a Happening> {
    use Happening::*;
    let begins_one = |what: &Happening| matches!(what, Turn { .. } | Acts { .. } | Reacts { .. } | Attacks { .. });
    events.map(|event| &event.what).take_while(move |what| !begins_one(what))
}
