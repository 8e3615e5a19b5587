//! The events that share one line of the log, and which events those are.

use crate::analysis::odds::whom_it_stops;
use crate::battle::{AttackResult, CreatureId, Event, Gait, Happening, Plan, Reaction, RuleId, Verb};
use crate::grid::Square;

/// All the rolls under this rule or a ruleset's own for it, those that break ties too, share one line.
pub const INITIATIVE: RuleId = "initiative";

#[derive(Clone, Debug)]
pub struct Story {
    /// The event that began the line, then those folded into it.
    pub events: Vec<Event>,
    /// Events with lines of their own, further down, that change how this one reads.
    pub echoes: Vec<Event>,
}

/// How an attack went, as far as is known yet.
pub struct AttackStory {
    pub target: CreatureId,
    pub hit: bool,
}

impl Story {
    pub fn new(event: &Event) -> Self {
        Story { events: vec![event.clone()], echoes: Vec::new() }
    }

    pub fn head(&self) -> &Happening {
        &self.events[0].what
    }

    fn happenings(&self) -> impl DoubleEndedIterator<Item = &Happening> {
        self.events.iter().map(|event| &event.what)
    }

    /// The creature whose action or reaction this is.
    pub fn actor(&self) -> Option<CreatureId> {
        match *self.head() {
            Happening::Acts { who, .. } | Happening::Reacts { who, .. } => Some(who),
            _ => None,
        }
    }

    /// Whom its action or its attack is aimed at.
    pub fn target(&self) -> Option<CreatureId> {
        match *self.head() {
            Happening::Acts { target: Some(target), .. } | Happening::Reacts { target, .. } => Some(target),
            Happening::Unseen { target, .. } | Happening::Arises { target, .. } => target,
            _ => self.attack().map(|attack| attack.target),
        }
    }

    /// Whether it is a spell, or any other action against a creature.
    pub fn is_aimed(&self) -> bool {
        matches!(self.head(), Happening::Acts { verb: Verb::Cast(_), .. } | Happening::Acts { target: Some(_), .. })
    }

    /// Of a walk that was taken up again, the last leg.
    pub fn last_action(&self) -> &Event {
        self.events.iter().rfind(|event| matches!(event.what, Happening::Acts { .. })).unwrap_or(&self.events[0])
    }

    /// Whether it is a further attack of an action that began on the line above.
    pub fn presses_on(&self) -> bool {
        matches!(self.head(), Happening::Acts { verb: Verb::NextAttack, .. })
    }

    /// Whether the state that its creature is left in is no more than what it set out to do.
    pub fn goes_without_saying(&self, state: &str) -> bool {
        match self.head() {
            Happening::Acts { verb: Verb::DropProne | Verb::Own(..), target: None, .. } => true,
            _ => state.ends_with("grappling"),
        }
    }

    /// A check that leaves its creature as it was.
    pub fn is_routine_check(&self) -> bool {
        matches!(self.head(), Happening::Checks(check) if check.passed || self.events[0].rule == "posture")
    }

    /// The creature whose harm this line tells of.
    fn victim(&self) -> Option<CreatureId> {
        match *self.head() {
            Happening::Collides { who, .. }
            | Happening::Falls { who, .. }
            | Happening::Damage { who, .. }
            | Happening::Harmed { who, .. } => Some(who),
            Happening::Unseen { target, .. } => target,
            _ => self.attack().map(|attack| attack.target),
        }
    }

    /// Whether something that this line caused belongs in it. An attack or a change of posture that comes after
    /// interruptions gets a line below them instead, so that the log stays in the order of events.
    pub fn takes(&self, next: &Event, has_children: bool) -> bool {
        use Happening::*;
        match (self.head(), &next.what) {
            (_, what) if self.is_continued_by(what) => true,
            (Initiative { .. }, _) => next.rule.ends_with(INITIATIVE),
            (_, Detail { .. }) | (Heading { .. }, Rolls { .. }) => true,
            (
                Acts { who, .. } | Reacts { who, .. } | Steps { who, .. } | Sighted { who, .. },
                Steps { who: mover, .. },
            ) => who == mover,
            (Acts { verb: Verb::Move(Gait::Squeeze), .. }, Squeezes { squeezed, .. }) => *squeezed,
            (Pushed { who, .. }, Slides { who: mover, .. }) => who == mover,
            (Acts { verb: Verb::UseDoor, .. }, Door { .. }) => true,
            (Acts { verb: Verb::StandUp | Verb::DropProne, .. }, Posture { .. }) => !has_children,
            (_, Attacks { who, .. }) => !has_children && self.actor() == Some(*who) && self.attack().is_none(),
            // A remark between a hit and its damage is about that damage.
            (_, Confirms { .. } | Note { .. }) => {
                self.attack().is_some_and(|attack| attack.hit) && self.damage().is_none()
            }
            (_, Damage { who, .. }) => self.victim() == Some(*who) && self.damage().is_none(),
            (_, Harmed { who, .. } | Condition { who, .. }) => self.victim() == Some(*who),
            _ => false,
        }
    }

    pub fn attack(&self) -> Option<AttackStory> {
        self.happenings().find_map(|what| match *what {
            Happening::Attacks { target, result, .. } => {
                Some(AttackStory { target, hit: result != AttackResult::Miss })
            }
            _ => None,
        })
    }

    pub fn damage(&self) -> Option<i32> {
        self.happenings().find_map(|what| match what {
            Happening::Damage { rolled, terms, .. } => Some((rolled.total() + terms.total()).max(0)),
            _ => None,
        })
    }

    /// The squares that the line's creature went through, the one that it left first.
    pub fn path(&self) -> Vec<Square> {
        let mut path = Vec::new();
        for what in self.happenings() {
            if let Happening::Steps { from, to, .. } | Happening::Slides { from, to, .. } = *what {
                path.extend(path.is_empty().then_some(from));
                path.push(to);
            }
        }
        path
    }

    /// Where the move was meant to end.
    pub fn destination(&self) -> Option<Square> {
        self.happenings().rev().find_map(|what| match *what {
            Happening::Acts { to, .. } | Happening::Reacts { reaction: Reaction::Readied(Plan::Move(to)), .. } => to,
            _ => None,
        })
    }

    /// Whether it is a further attack on the same target, which is told as part of this action.
    pub fn is_pressed_on_by(&self, next: &Happening) -> bool {
        let is_attack =
            matches!(self.head(), Happening::Acts { verb, .. } if !matches!(verb, Verb::Maneuver(_) | Verb::Cast(_)));
        matches!(*next, Happening::Acts { who, verb: Verb::NextAttack, target, .. }
            if is_attack && (Some(who), target) == (self.actor(), self.target()))
    }

    /// Two walks in a row read as one, whatever interrupted the first.
    pub fn is_continued_by(&self, next: &Happening) -> bool {
        let walker = |what: &Happening| match *what {
            Happening::Acts { who, verb: Verb::Move(Gait::Walk), .. } => Some(who),
            _ => None,
        };
        walker(next).is_some() && walker(next) == walker(self.head())
    }

    pub fn door_opened(&self) -> Option<bool> {
        self.happenings().find_map(|what| match *what {
            Happening::Door { open, .. } => Some(open),
            _ => None,
        })
    }

    /// Whether its check is at DC 1, as that for flames is.
    pub fn is_a_formality(&self) -> bool {
        self.happenings().any(|what| matches!(what, Happening::Checks(check) if check.dc.total() == 1))
    }

    pub fn interrupted(&self) -> bool {
        self.echoes.iter().any(|echo| whom_it_stops(echo).is_some())
    }
}

/// Everyone that these lines name, the one who acts first.
pub fn creatures(stories: &[&Story]) -> Vec<CreatureId> {
    let mut creatures = Vec::new();
    for who in stories.iter().flat_map(|story| story.happenings()).flat_map(Happening::involved).flatten() {
        if !creatures.contains(&who) {
            creatures.push(who);
        }
    }
    creatures
}
