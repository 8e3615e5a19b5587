//! The stack of steps still to be done, and the systems that do them.
//!
//! A system that needs a roll or a choice pauses with `?`. Once the answer is in, it runs again from the top with all
//! its answers so far, so a rule reads as straight-line code. The price: a system must ask everything before it
//! changes any component. Recording events and queueing steps are safe at any point.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

use bevy::ecs::label::{DynEq, DynHash};
use bevy::ecs::prelude::*;
use bevy::platform::hash::NoOpHash;
use smallbox::{SmallBox, smallbox, space};

use super::seats::table;
use super::snapshot::{ColumnReader, read_column};
use super::stored::{Field, Tracked};
use super::{Answer, Autopilot, Event, EventId, Fighter, Happening, Question, RuleId};
use crate::dice::Generator;

/// One small piece of work, as plain data.
pub trait Step: Any + Debug + DynHash + Send + Sync {
    fn duplicate(&self) -> AnyStep;
}

impl<T: Any + Clone + Debug + Hash + Eq + Send + Sync> Step for T {
    fn duplicate(&self) -> AnyStep {
        smallbox!(self.clone())
    }
}

/// Nearly every step fits in this without a trip to the heap.
pub type AnyStep = SmallBox<dyn Step, space::S8>;

/// A system is waiting for an answer.
#[derive(Debug)]
pub struct Pause;

pub type Flow<T = ()> = Result<T, Pause>;

type Handler = Box<dyn Fn(&mut World) -> Flow + Send + Sync>;

/// What a ruleset installs: a system for each kind of step, and the components that a snapshot must copy.
#[derive(Default)]
pub struct Rulebook {
    handlers: HashMap<TypeId, Handler, NoOpHash>,
    pub(super) columns: Vec<ColumnReader>,
    pub(super) fields: Vec<Field>,
}

impl Rulebook {
    /// Every system has the whole world to itself, so it is called directly, without Bevy's scheduling.
    pub fn on<S: Step + Clone>(
        &mut self,
        system: impl Fn(In<S>, &mut World) -> Flow + Send + Sync + 'static,
    ) -> &mut Self {
        let handler = move |world: &mut World| {
            let step = table(world)
                .top()
                .and_then(|top| (top as &dyn Any).downcast_ref::<S>())
                .expect("handlers are filed by type");
            system(In(step.clone()), world)
        };
        self.handlers.insert(TypeId::of::<S>(), Box::new(handler));
        self
    }

    /// Names a component that changes during a fight. Saves hold it under that name, with its fields under theirs.
    pub fn track<C: Tracked>(&mut self, name: &'static str) -> &mut Self {
        self.track_if::<C>(name, |_, _| true)
    }

    /// The same, for one that the rules would trip over unless it `fits` the creature that a save gives it to.
    pub fn track_if<C: Tracked>(&mut self, name: &'static str, fits: fn(&C, Fighter) -> bool) -> &mut Self {
        self.columns.push(read_column::<C>);
        self.fields.push(Field::of(name, fits));
        self
    }

    /// Runs the top step's system. `None` if there is no step.
    #[inline]
    pub(super) fn run(&self, world: &mut World) -> Option<()> {
        let Entry { step, kind, .. } = table(world).begin()?;
        let handler = self.handlers.get(kind);
        match handler.unwrap_or_else(|| panic!("no system is installed for {step:?}"))(world) {
            Ok(()) => table(world).finish(),
            Err(Pause) => table(world).pause(),
        }
        Some(())
    }
}

#[derive(Debug)]
struct Entry {
    step: AnyStep,
    /// The step's type, which would take a call to ask of it.
    kind: TypeId,
    cause: Option<EventId>,
}

impl Clone for Entry {
    fn clone(&self) -> Self {
        Entry { step: (*self.step).duplicate(), ..*self }
    }
}

/// The part of the table that a snapshot copies. Two are equal when the same will come of them, whatever their
/// events are numbered.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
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
pub(super) struct Table {
    pub agenda: Agenda,
    pub events: Vec<Event>,
    pub question: Option<Question>,
    /// Lent for the length of one call, so that rolls need not pause.
    pub dice: Option<Generator>,
    /// By side, so that its turns need not pause either.
    pub autopilots: Vec<Option<Autopilot>>,
    pub cause: Option<EventId>,
    /// The steps on the stack from here up are newly queued, and lie in the order queued.
    settled: usize,
    answers_read: usize,
    next_event: u32,
}

/// Makes room first. `push` would have the item built aside and then copied, which stalls the processor.
#[inline(always)]
fn push_in_place<T>(list: &mut Vec<T>, item: impl FnOnce() -> T) {
    list.extend(std::iter::once_with(item));
}

impl Table {
    fn top(&self) -> Option<&dyn Step> {
        self.agenda.stack.last().map(|top| &*top.step)
    }

    fn begin(&mut self) -> Option<&Entry> {
        self.cause = self.agenda.stack.last()?.cause;
        self.answers_read = 0;
        self.next_event = self.agenda.first_event;
        self.agenda.stack.last()
    }

    fn finish(&mut self) {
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
    #[inline(always)]
    pub fn commit(&mut self) {
        if let queued @ [_, _, ..] = &mut self.agenda.stack[self.settled..] {
            queued.reverse();
        }
        self.settled = self.agenda.stack.len();
        self.agenda.first_event = self.agenda.sent;
        self.cause = None;
        self.next_event = self.agenda.sent;
    }

    fn pause(&mut self) {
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

    #[inline]
    pub fn queue<S: Step>(&mut self, step: S) {
        let (kind, cause) = (TypeId::of::<S>(), self.cause);
        push_in_place(&mut self.agenda.stack, || Entry { step: smallbox!(step), kind, cause });
    }

    pub fn has_answers(&self) -> bool {
        !self.agenda.answers.is_empty()
    }

    pub fn has_queued(&self) -> bool {
        self.agenda.stack.len() > self.settled
    }

    #[inline(always)]
    pub fn record(&mut self, rule: RuleId, what: Happening) -> EventId {
        let id = EventId(self.next_event);
        self.next_event += 1;
        if self.next_event > self.agenda.sent {
            self.agenda.sent = self.next_event;
            push_in_place(&mut self.events, || Event { id, cause: self.cause, rule, what });
        }
        id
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
    #[inline]
    pub fn next_answer(&mut self) -> Option<Answer> {
        let answer = self.agenda.answers.get(self.answers_read).cloned()?;
        self.answers_read += 1;
        Some(answer)
    }

    pub fn ask<T>(&mut self, question: Question) -> Flow<T> {
        self.question = Some(question);
        Err(Pause)
    }
}
