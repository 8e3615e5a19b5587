//! How a rule asks, records and queues.
//!
//! A system that needs a roll or a choice pauses with `?`. Once the answer is in, it runs again from the top with all
//! its answers so far, so a rule reads as straight-line code. The price: a system must ask everything before it
//! changes any component. Recording events and queueing steps are safe at any point.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::agenda::Progress;
use super::*;
use crate::dice::{Dice, Rolled};

/// The rule under which the log owns up to whatever is done outside the rules.
pub(super) const GAME_MASTER: RuleId = "game-master";

/// With so many waiting, a turn is asked for whatever the autopilots, so that the caller can read them or stop.
const UNREAD_EVENTS: usize = 48;

/// The agenda, the dice and the events.
#[derive(SystemParam)]
pub struct Flow<'w> {
    progress: ResMut<'w, Progress>,
}

impl Flow<'_> {
    /// Queues a step. Those that one system queues run in that order, before anything already on the agenda.
    pub fn then(&mut self, step: impl Step) {
        self.progress.queue(step);
    }

    /// Whether this system has queued any. While it has not, it may as well do its own next step at once.
    pub fn has_queued(&self) -> bool {
        self.progress.has_queued()
    }

    /// The steps of one kind that are on the agenda.
    pub fn waiting<S: Step>(&self) -> impl Iterator<Item = &S> {
        self.progress.waiting()
    }

    /// Whether this system has paused before, and so has already checked whatever comes before its first question.
    pub fn is_resuming(&self) -> bool {
        self.progress.has_answers()
    }

    pub fn record(&mut self, rule: RuleId, what: Happening) -> EventId {
        self.progress.record(rule, what)
    }

    /// Records a few words that follow the creature's name, such as "lets the chance pass".
    pub fn note(&mut self, rule: RuleId, who: CreatureId, text: &'static str) {
        self.record(rule, Happening::Note { who, text });
    }

    /// Makes an event the cause of whatever this system records and queues from here on.
    pub fn because(&mut self, cause: EventId) {
        self.progress.cause = Some(cause);
    }

    /// Queues a step under the next event to be recorded, which an earlier step has to record.
    pub fn then_under_the_next_event(&mut self, step: impl Step) {
        let next = self.progress.upcoming();
        let cause = self.progress.cause.replace(next);
        self.progress.queue(step);
        self.progress.cause = cause;
    }

    /// Records an event as the cause of what follows.
    pub fn open(&mut self, rule: RuleId, what: Happening) {
        let event = self.record(rule, what);
        self.because(event);
    }

    /// Rolls, and gives what `outcome` makes of the total. The odds take one branch for each different outcome, so
    /// the rule must depend on nothing else about the roll.
    pub fn roll<T: PartialEq>(
        &mut self,
        who: CreatureId,
        purpose: &'static str,
        dice: Dice,
        outcome: impl Fn(i32) -> T,
    ) -> Asked<(Rolled, T)> {
        let Some(rolled) = self.rolled(who, purpose, dice) else {
            return self.progress.ask(Question::Roll(Roll::new(who, purpose, dice, outcome)));
        };
        let outcome = outcome(rolled.total());
        Ok((rolled, outcome))
    }

    /// The answer that has been given, or else what the lent dice show.
    fn rolled(&mut self, who: CreatureId, purpose: &'static str, dice: Dice) -> Option<Rolled> {
        let progress = &mut *self.progress;
        if dice.count == 0 {
            return Some(Rolled { dice, faces: Default::default() });
        }
        loop {
            if let Some(Answer::Rolled(rolled)) = progress.next_answer() {
                if progress.was_entered() {
                    let deed = Intervention::Dice { purpose, rolled: rolled.clone() };
                    progress.record(GAME_MASTER, Happening::GameMaster { who, deed });
                }
                return Some(rolled);
            }
            let rolled = progress.dice.as_mut()?.roll(dice);
            progress.give(Answer::Rolled(rolled));
        }
    }

    pub fn prompt(&mut self, who: CreatureId, kind: PromptKind) -> Asked<bool> {
        match self.progress.next_answer() {
            Some(Answer::Accept(accepted)) => Ok(accepted),
            _ => self.progress.ask(Question::Prompt(Prompt { who, kind })),
        }
    }

    /// Nothing may be asked after this, since an [`Autopilot`]'s choice is not kept among the answers.
    pub fn ask_action(&mut self, who: Fighter) -> Asked<Action> {
        if let Some(Answer::Act(action)) = self.progress.next_answer() {
            return Ok(action);
        }
        match self.progress.autopilots.get(usize::from(who.side().0)) {
            Some(Some(autopilot)) if self.progress.events.len() < UNREAD_EVENTS => {
                let action = autopilot(who);
                debug_assert_eq!(who.legal(&action), Ok(()), "{action:?}");
                Ok(action)
            }
            _ => self.progress.ask(Question::Turn(who.id)),
        }
    }
}
