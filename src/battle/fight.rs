//! What a rule's system does with the world: look creatures up, ask, record, and queue more steps.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;

use super::seats::{self, house, table};
use super::*;
use crate::content::Options;
use crate::dice::{Dice, Rolled};
use crate::grid::Map;

/// With so many waiting, a turn is asked for whatever the autopilots, so that the caller can read them or stop.
const UNREAD_EVENTS: usize = 48;

pub trait Fight {
    fn fighter(&self, id: CreatureId) -> Fighter<'_>;

    fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone;

    fn map(&self) -> &Map;

    fn map_mut(&mut self) -> &mut Map;

    fn options(&self) -> &Options;

    fn clock(&self) -> &Clock;

    fn clock_mut(&mut self) -> &mut Clock;

    /// A component that the creature may lack.
    fn try_edit<C: Seated<Mutability = Mutable>>(&mut self, id: CreatureId) -> Option<&mut C>;

    /// A component that every creature has.
    #[inline(always)]
    fn edit<C: Seated<Mutability = Mutable>>(&mut self, id: CreatureId) -> &mut C {
        self.try_edit(id).expect("every creature has this component")
    }

    /// Queues a step. Those that one system queues run in that order, before anything already on the agenda.
    fn then(&mut self, step: impl Step);

    /// Whether this system has queued any. While it has not, it may as well do its own next step at once.
    fn has_queued(&mut self) -> bool;

    fn record(&mut self, rule: RuleId, what: Happening) -> EventId;

    /// Makes an event the cause of whatever this system records and queues from here on.
    fn because(&mut self, cause: EventId);

    /// Records an event as the cause of what follows.
    fn open(&mut self, rule: RuleId, what: Happening) {
        let event = self.record(rule, what);
        self.because(event);
    }

    /// Rolls, and gives what `outcome` makes of the total. The odds take one branch for each different outcome, so
    /// the rule must depend on nothing else about the roll.
    fn roll<T: PartialEq>(
        &mut self,
        who: CreatureId,
        purpose: &'static str,
        dice: Dice,
        outcome: impl Fn(i32) -> T,
    ) -> Flow<(Rolled, T)>;

    fn prompt(&mut self, who: CreatureId, kind: PromptKind) -> Flow<bool>;

    /// Nothing may be asked after this, since an [`Autopilot`]'s choice is not kept among the answers.
    fn ask_action(&mut self, who: CreatureId) -> Flow<Action>;

    /// Whether this system has paused before, and so has already checked whatever comes before its first question.
    fn is_resuming(&mut self) -> bool;
}

impl Fight for World {
    #[inline(always)]
    fn fighter(&self, id: CreatureId) -> Fighter<'_> {
        debug_assert!(
            house(self).seats[id.index()].is_current(self),
            "a creature gained or lost a component in a fight"
        );
        Fighter::new(house(self), id)
    }

    fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        Fighter::everyone(house(self))
    }

    #[inline]
    fn map(&self) -> &Map {
        &house(self).board().0
    }

    fn map_mut(&mut self) -> &mut Map {
        Arc::make_mut(&mut seats::board(self).0)
    }

    #[inline]
    fn clock(&self) -> &Clock {
        house(self).clock()
    }

    fn clock_mut(&mut self) -> &mut Clock {
        seats::clock(self)
    }

    fn options(&self) -> &Options {
        &house(self).stage.encounter.options
    }

    #[inline(always)]
    fn try_edit<C: Seated<Mutability = Mutable>>(&mut self, id: CreatureId) -> Option<&mut C> {
        seats::edit(self, id)
    }

    #[inline]
    fn then(&mut self, step: impl Step) {
        table(self).queue(step);
    }

    #[inline]
    fn has_queued(&mut self) -> bool {
        table(self).has_queued()
    }

    #[inline(always)]
    fn record(&mut self, rule: RuleId, what: Happening) -> EventId {
        table(self).record(rule, what)
    }

    #[inline]
    fn because(&mut self, cause: EventId) {
        table(self).cause = Some(cause);
    }

    fn roll<T: PartialEq>(
        &mut self,
        who: CreatureId,
        purpose: &'static str,
        dice: Dice,
        outcome: impl Fn(i32) -> T,
    ) -> Flow<(Rolled, T)> {
        let table = table(self);
        if dice.count == 0 {
            return Ok((Rolled { dice, faces: Default::default() }, outcome(dice.least())));
        }
        loop {
            if let Some(Answer::Rolled(rolled)) = table.next_answer() {
                if table.was_entered() {
                    let deed = Intervention::Dice { purpose, rolled: rolled.clone() };
                    table.record(super::intervene::RULE, Happening::GameMaster { who, deed });
                }
                let outcome = outcome(rolled.total());
                return Ok((rolled, outcome));
            }
            match table.dice.as_mut().map(|generator| generator.roll(dice)) {
                Some(rolled) => table.give(Answer::Rolled(rolled)),
                None => return table.ask(Question::Roll(Roll::new(who, purpose, dice, outcome))),
            }
        }
    }

    fn prompt(&mut self, who: CreatureId, kind: PromptKind) -> Flow<bool> {
        let table = table(self);
        match table.next_answer() {
            Some(Answer::Accept(accepted)) => Ok(accepted),
            _ => table.ask(Question::Prompt(Prompt { who, kind })),
        }
    }

    fn is_resuming(&mut self) -> bool {
        table(self).has_answers()
    }

    fn ask_action(&mut self, who: CreatureId) -> Flow<Action> {
        let (side, table) = (self.fighter(who).side(), table(self));
        if let Some(Answer::Act(action)) = table.next_answer() {
            return Ok(action);
        }
        match table.autopilots.get(usize::from(side.0)) {
            Some(&Some(autopilot)) if table.events.len() < UNREAD_EVENTS => {
                let action = autopilot(self.fighter(who));
                debug_assert_eq!(self.fighter(who).legal(&action), Ok(()), "{action:?}");
                Ok(action)
            }
            _ => table.ask(Question::Turn(who)),
        }
    }
}
