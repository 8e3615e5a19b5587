//! What a rule's system does with the world: look creatures up, ask, record, and queue more steps.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;

use super::agenda::Table;
use super::*;
use crate::content::{Creature, Encounter, Options};
use crate::dice::{Dice, Rolled};
use crate::grid::Map;

/// What never changes in a fight.
#[derive(Resource)]
pub(super) struct Stage {
    pub encounter: Arc<Encounter>,
    /// By [`CreatureId`].
    pub entities: Vec<Entity>,
    pub rules: &'static dyn Ruleset,
    /// By [`CreatureId`].
    pub teams: Vec<Team>,
    pub quarry: Option<CreatureId>,
    /// By [`CreatureId`]: each one size smaller and one larger. Empty when nobody has magic that changes size.
    pub forms: Vec<[Creature; 2]>,
}

pub(super) fn forms(encounter: &Encounter) -> Vec<[Creature; 2]> {
    let creatures = encounter.creatures.iter().map(|placement| &placement.creature);
    let needed = creatures.clone().any(|creature| creature.magic.changes_size());
    creatures.filter(|_| needed).map(|it| [-1, 1].map(|steps| it.resized(it.size.grown(steps)))).collect()
}

/// The map. Opening a door copies it, so a snapshot need only hold the pointer.
#[derive(Resource)]
pub(super) struct Board(pub Arc<Map>);

pub trait Fight {
    fn fighter(&self, id: CreatureId) -> Fighter<'_>;

    fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone;

    fn map(&self) -> &Map;

    fn map_mut(&mut self) -> &mut Map;

    fn options(&self) -> &Options;

    /// A component that the creature may lack.
    fn try_edit<C: Component<Mutability = Mutable>>(&mut self, id: CreatureId) -> Option<&mut C>;

    /// A component that every creature has.
    fn edit<C: Component<Mutability = Mutable>>(&mut self, id: CreatureId) -> &mut C {
        self.try_edit(id).expect("every creature has this component")
    }

    /// Queues a step. Those that one system queues run in that order, before anything already on the agenda.
    fn then(&mut self, step: impl Step);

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

    fn ask_action(&mut self, who: CreatureId) -> Flow<Action>;
}

impl Fight for World {
    fn fighter(&self, id: CreatureId) -> Fighter<'_> {
        Fighter::new(self, self.resource(), id)
    }

    fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        let stage = self.resource::<Stage>();
        (0..stage.entities.len() as u16).map(move |index| Fighter::new(self, stage, CreatureId(index)))
    }

    fn map(&self) -> &Map {
        &self.resource::<Board>().0
    }

    fn map_mut(&mut self) -> &mut Map {
        Arc::make_mut(&mut self.resource_mut::<Board>().into_inner().0)
    }

    fn options(&self) -> &Options {
        &self.resource::<Stage>().encounter.options
    }

    fn try_edit<C: Component<Mutability = Mutable>>(&mut self, id: CreatureId) -> Option<&mut C> {
        let entity = self.resource::<Stage>().entities[id.index()];
        self.get_mut::<C>(entity).map(Mut::into_inner)
    }

    fn then(&mut self, step: impl Step) {
        self.resource_mut::<Table>().queue(Arc::new(step));
    }

    fn record(&mut self, rule: RuleId, what: Happening) -> EventId {
        self.resource_mut::<Table>().record(rule, what)
    }

    fn because(&mut self, cause: EventId) {
        self.resource_mut::<Table>().cause = Some(cause);
    }

    fn roll<T: PartialEq>(
        &mut self,
        who: CreatureId,
        purpose: &'static str,
        dice: Dice,
        outcome: impl Fn(i32) -> T,
    ) -> Flow<(Rolled, T)> {
        let table = self.resource_mut::<Table>().into_inner();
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
        let mut table = self.resource_mut::<Table>();
        match table.next_answer() {
            Some(Answer::Accept(accepted)) => Ok(accepted),
            _ => table.ask(Question::Prompt(Prompt { who, kind })),
        }
    }

    fn ask_action(&mut self, who: CreatureId) -> Flow<Action> {
        let mut table = self.resource_mut::<Table>();
        match table.next_answer() {
            Some(Answer::Act(action)) => Ok(action),
            _ => table.ask(Question::Turn(who)),
        }
    }
}
