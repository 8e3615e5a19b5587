//! The stack of steps still to be done.

use std::any::Any;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::ecs::label::{DynEq, DynHash};
use bevy::ecs::prelude::*;

use super::{Action, Answer, Event, EventId, Fighter, Happening, Question, RuleId};
use crate::dice::Generator;

/// One small piece of work, as plain data.
pub trait Step: Any + Debug + DynHash + Send + Sync {}

impl<T: Any + Debug + Hash + Eq + Send + Sync> Step for T {}

/// Chooses a legal action from the battle alone.
pub type Autopilot = fn(Fighter) -> Action;

/// A system is waiting for an answer.
#[derive(Debug)]
pub struct Pause;

/// What comes of a rule that may ask.
pub type Asked<T = ()> = Result<T, Pause>;

#[derive(Clone, Debug)]
struct Entry {
    step: Arc<dyn Step>,
    cause: Option<EventId>,
}

/// The part of a fight's progress that a snapshot copies. Two are equal when the same will come of them, whatever their
/// events are numbered.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    stack: Vec<Entry>,
    /// What the top step has been told so far.
    answers: Vec<Answer>,
    /// The places among them of dice that were entered by hand.
    entered: Vec<usize>,
    /// The number of the top step's first event.
    first_event: u32,
    /// Events below this number have been sent out already, by an earlier run of the same step.
    sent: u32,
}

impl PartialEq for Agenda {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Entry, &Entry)| DynEq::dyn_eq(&*a.step, &*b.step);
        self.answers == other.answers
            && self.stack.len() == other.stack.len()
            && self.stack.iter().zip(&other.stack).all(same)
    }
}

impl Eq for Agenda {}

impl Hash for Agenda {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.answers.hash(state);
        for entry in &self.stack {
            DynHash::dyn_hash(&*entry.step, state);
        }
    }
}

/// The agenda, with the scratch state of the step that is running.
#[derive(Resource, Default)]
pub struct Progress {
    pub agenda: Agenda,
    pub events: Vec<Event>,
    pub question: Option<Question>,
    /// Lent for the length of one call, so that rolls need not pause.
    pub dice: Option<Generator>,
    /// By side, so that its turns need no question.
    pub autopilots: Vec<Option<Autopilot>>,
    pub cause: Option<EventId>,
    /// The steps on the stack from here up are newly queued, and lie in the order queued.
    settled: usize,
    answers_read: usize,
    next_event: u32,
}

impl Progress {
    /// Sets the top step going, for the first time or again, and gives it.
    pub fn begin(&mut self) -> Option<Arc<dyn Step>> {
        let Entry { step, cause } = self.agenda.stack.last()?.clone();
        (self.cause, self.answers_read, self.next_event) = (cause, 0, self.agenda.first_event);
        Some(step)
    }

    pub fn finish(&mut self) {
        // The last step queued takes the finished one's place, and the rest are turned over above it.
        if self.has_queued() {
            self.agenda.stack.swap_remove(self.settled - 1);
        } else {
            self.settled -= 1;
            self.agenda.stack.truncate(self.settled);
        }
        self.commit();
        self.agenda.answers.clear();
        self.agenda.entered.clear();
    }

    /// Turns the queued steps over, so that they run in the order queued.
    pub fn commit(&mut self) {
        if let queued @ [_, _, ..] = &mut self.agenda.stack[self.settled..] {
            queued.reverse();
        }
        self.settled = self.agenda.stack.len();
        self.agenda.first_event = self.agenda.sent;
        self.cause = None;
        self.next_event = self.agenda.sent;
    }

    pub fn pause(&mut self) {
        self.agenda.stack.truncate(self.settled);
        self.cause = None;
    }

    pub fn clear(&mut self) {
        self.agenda.stack.clear();
        self.settled = 0;
        self.agenda.answers.clear();
        self.agenda.entered.clear();
        self.question = None;
    }

    /// Ready for a rule that is no step.
    pub fn start_afresh(&mut self) {
        self.clear();
        self.answers_read = 0;
        self.commit();
    }

    /// After such a rule.
    pub fn carry_on(&mut self) {
        self.commit();
        self.agenda.answers.clear();
    }

    pub fn restore(&mut self, agenda: &Agenda) {
        self.agenda.stack.clone_from(&agenda.stack);
        self.settled = agenda.stack.len();
        self.agenda.answers.clone_from(&agenda.answers);
        self.agenda.entered.clone_from(&agenda.entered);
        (self.agenda.first_event, self.agenda.sent) = (agenda.first_event, agenda.sent);
        self.next_event = agenda.sent;
        self.events.clear();
        self.question = None;
    }

    /// The step that runs the turns is always at the bottom, and an action's steps lie on it.
    pub fn is_between_actions(&self) -> bool {
        self.agenda.stack.len() <= 1 && self.agenda.answers.is_empty()
    }

    pub fn queue(&mut self, step: impl Step) {
        self.agenda.stack.push(Entry { step: Arc::new(step), cause: self.cause });
    }

    pub fn waiting<S: Step>(&self) -> impl Iterator<Item = &S> {
        self.agenda.stack.iter().filter_map(|entry| (&*entry.step as &dyn Any).downcast_ref())
    }

    pub fn has_answers(&self) -> bool {
        !self.agenda.answers.is_empty()
    }

    /// Of the step that is running.
    pub fn has_recorded(&self) -> bool {
        self.agenda.sent > self.agenda.first_event
    }

    pub fn has_queued(&self) -> bool {
        self.agenda.stack.len() > self.settled
    }

    pub fn record(&mut self, rule: RuleId, what: Happening) -> EventId {
        let id = EventId(self.next_event);
        self.next_event += 1;
        if self.next_event > self.agenda.sent {
            self.agenda.sent = self.next_event;
            self.events.push(Event { id, cause: self.cause, rule, what });
        }
        id
    }

    pub fn upcoming(&self) -> EventId {
        EventId(self.next_event)
    }

    pub fn give(&mut self, answer: Answer) {
        self.agenda.answers.push(answer);
        self.question = None;
    }

    /// Of the answer just given.
    pub fn mark_entered(&mut self) {
        self.agenda.entered.push(self.agenda.answers.len() - 1);
    }

    /// Of the answer just read.
    pub fn was_entered(&self) -> bool {
        self.agenda.entered.contains(&(self.answers_read - 1))
    }

    /// The running step's next answer, if it has been given.
    pub fn next_answer(&mut self) -> Option<Answer> {
        let answer = self.agenda.answers.get(self.answers_read).cloned()?;
        self.answers_read += 1;
        Some(answer)
    }

    pub fn ask<T>(&mut self, question: Question) -> Asked<T> {
        self.question = Some(question);
        Err(Pause)
    }
}
