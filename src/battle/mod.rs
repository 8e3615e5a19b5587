//! The ECS world of one fight: shared components, the agenda, questions, events and snapshots.
//!
//! A [`Battle`] runs until it needs an answer. It never decides anything, and knows no rule of its own.

mod action;
mod agenda;
mod allegiance;
mod aside;
mod bearings;
mod card;
mod clock;
mod event;
mod fight;
mod fighter;
mod fits;
mod intervene;
mod maneuver;
mod outlook;
mod question;
mod ruleset;
mod seating;
mod seats;
mod snapshot;
mod stage;
pub mod stored;
mod terms;
mod ways;
mod words;

use std::sync::Arc;

use bevy::ecs::world::World;

pub use action::{Action, Aim, AimKind, Choice, Gait, Plan, Refusal, SpellId, Trigger, Verb, WeaponId, When, require};
pub use agenda::{Flow, Rulebook, Step};
pub use allegiance::Team;
pub use card::{Card, Condition, Pool, Section, Stat};
pub use clock::{Clock, Outcome};
pub use event::{AttackResult, Check, Event, EventId, Happening, Obstacle, Payment, Provocation, Reaction, RuleId};
pub use fight::Fight;
pub use fighter::{CreatureId, Fighter, Life, Position, Posture};
pub use fits::Fits;
pub use intervene::Intervention;
pub use maneuver::{Maneuver, Prospect, Sequel};
pub use outlook::{Budget, Openings, Talents};
pub use question::{Answer, Branch, Prompt, PromptKind, Question, Roll};
pub use ruleset::{Affected, Appraisal, Forecast, Ruleset};
pub(crate) use seating::seating;
pub use seating::{Seated, Slot, Taken};
pub use snapshot::Snapshot;
pub use stored::Word;
pub use terms::{Term, Terms, unexplained};
pub use ways::{Leg, Way};
pub use words::{Group, Label, OwnPrompt, OwnVerb, Wording};

use crate::content::Encounter;
use crate::dice::Generator;
use crate::grid::{Map, Square};
use agenda::Table;
use stage::{Board, Stage};

/// Chooses a legal action from the battle alone.
pub type Autopilot = fn(Fighter) -> Action;

/// One fight, in a world of its own, so that it can be copied and run on any thread.
pub struct Battle {
    world: World,
    rulebook: Rulebook,
}

impl Battle {
    /// A fight that has not yet rolled initiative.
    pub fn new(encounter: Arc<Encounter>, rules: &'static dyn Ruleset) -> Self {
        Battle::prepared(encounter, rules, |_| {})
    }

    /// The same, once `prepare` has put the creatures in the state that they arrive in.
    pub fn prepared(encounter: Arc<Encounter>, rules: &'static dyn Ruleset, prepare: impl FnOnce(&mut World)) -> Self {
        let mut world = World::new();
        world.insert_resource(Table::default());
        world.insert_resource(Clock::default());
        let mut map = encounter.map.clone();
        if map.diagonals != rules.diagonals() {
            Arc::make_mut(&mut map).diagonals = rules.diagonals();
        }
        world.insert_resource(Board(map));
        let mut entities = Vec::new();
        for placement in &encounter.creatures {
            let position = Position::new(placement.at, placement.creature.size);
            let mut entity = world.spawn((position, Posture::from(placement.start.pose), Life::Active));
            rules.equip(&mut entity, placement);
            entities.push(entity.id());
        }
        let stage = Stage::new(encounter.clone(), rules);
        let cast = entities.into_iter().zip(stage.roles());
        seats::settle(&mut world, stage, cast);
        for (who, placement) in (0..).map(CreatureId).zip(&encounter.creatures) {
            for (pool, now) in placement.start.pools.into_iter().enumerate() {
                now.into_iter().for_each(|now| rules.set_pool(&mut world, who, pool, now));
            }
        }
        prepare(&mut world);
        // Old injuries are no part of this fight's story.
        *seats::table(&mut world) = Table::default();

        let mut rulebook = Rulebook::default();
        rulebook.track_if::<Position>("position", Fits::fits).track::<Posture>("posture").track::<Life>("life");
        rules.install(&mut world, &mut rulebook);
        seats::table(&mut world).commit();
        Battle { world, rulebook }
    }

    /// A copy in the same state.
    #[must_use]
    pub fn fork(&self) -> Battle {
        self.fork_later()()
    }

    /// The same, with the dear part left to whichever thread comes to want the copy.
    pub fn fork_later(&self) -> impl FnOnce() -> Battle + Send + Sync + use<> {
        let (encounter, rules, snapshot) = (self.encounter().clone(), self.rules(), self.snapshot());
        move || {
            let mut copy = Battle::new(encounter, rules);
            copy.restore(&snapshot);
            copy
        }
    }

    pub fn encounter(&self) -> &Arc<Encounter> {
        &seats::house(&self.world).stage.encounter
    }

    pub fn rules(&self) -> &'static dyn Ruleset {
        seats::house(&self.world).stage.rules
    }

    /// The map with its doors as they are now. The `Arc` changes only when the map does.
    pub fn map(&self) -> &Arc<Map> {
        &seats::house(&self.world).board().0
    }

    pub fn clock(&self) -> &Clock {
        self.world.clock()
    }

    pub fn fighter(&self, id: CreatureId) -> Fighter<'_> {
        self.world.fighter(id)
    }

    /// Everyone, the dead too, in the encounter's order.
    pub fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.world.fighters()
    }

    /// Runs until something must be answered, or the fight is over. Calling it again gives the same question.
    pub fn advance(&mut self) -> Result<Question, Outcome> {
        self.run(false).ok_or_else(|| self.clock().outcome.expect("the agenda empties only when the fight ends"))
    }

    /// Like [`Battle::advance`], but rolls the dice itself, so the question is never a roll.
    pub fn advance_rolling(&mut self, dice: &mut Generator) -> Result<Question, Outcome> {
        self.table().dice = Some(dice.clone());
        let next = self.advance();
        *dice = self.table().dice.take().expect("the dice were lent above");
        next
    }

    /// By side. Most turns of a side that has one are then played without a question. Copies have none.
    pub fn leave_turns_to(&mut self, autopilots: Vec<Option<Autopilot>>) {
        self.table().autopilots = autopilots;
    }

    /// Like [`Battle::advance`], but stops with `None` once the action under way, and all it caused, is over.
    pub fn resolve(&mut self) -> Option<Question> {
        self.run(true)
    }

    fn run(&mut self, within_action: bool) -> Option<Question> {
        loop {
            let table = self.table();
            if within_action && table.is_between_actions() {
                return None;
            }
            if let Some(question) = &table.question {
                return Some(question.clone());
            }
            self.rulebook.run(&mut self.world)?;
        }
    }

    /// Answers the question that [`Battle::advance`] gives. A refused answer changes nothing.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        match (&self.advance().map_err(|_| Refusal("The fight is over."))?, &answer) {
            (Question::Turn(who), Answer::Act(action)) => self.fighter(*who).legal(action)?,
            (Question::Roll(roll), Answer::Rolled(rolled)) => {
                let possible = rolled.dice == roll.dice
                    && rolled.faces.len() == usize::from(roll.dice.count)
                    && rolled.faces.iter().all(|face| (1..=roll.dice.sides).contains(face));
                require(possible, "Those dice cannot show that.")?;
            }
            (Question::Prompt(_), Answer::Accept(_)) => {}
            _ => return Err(Refusal("That does not answer the question.")),
        }
        self.table().give(answer);
        Ok(())
    }

    /// Like [`Battle::answer`], for an answer that has already been found legal.
    pub fn obey(&mut self, answer: Answer) {
        if cfg!(debug_assertions) {
            return self.answer(answer).expect("the answer was found legal");
        }
        self.table().give(answer);
    }

    /// Restores a snapshot that was taken at a question, and answers it with one of the answers that it allows.
    /// This saves asking the question again for each branch of a roll.
    pub fn branch(&mut self, snapshot: &Snapshot, answer: Answer) {
        self.restore(snapshot);
        self.table().give(answer);
    }

    /// The events since this was last called, or since the last restore.
    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.table().events.drain(..)
    }

    /// Skips initiative and gives `who` a fresh turn, with nobody flat-footed: the set-up of `odds` and the Lab.
    pub fn stage(&mut self, who: CreatureId) {
        self.table().clear();
        self.rules().stage(&mut self.world, who);
        self.table().commit();
    }

    /// Puts wound damage from `source` on the agenda, as if a blow had dealt it. Call it between actions.
    pub fn inflict(&mut self, source: CreatureId, target: CreatureId, wounds: i32) {
        self.table().question = None;
        self.rules().inflict(&mut self.world, source, target, wounds);
        self.table().commit();
    }

    fn table(&mut self) -> &mut Table {
        seats::table(&mut self.world)
    }

    #[cfg(test)]
    pub fn world_mut(&mut self) -> &mut World {
        self.table().question = None;
        &mut self.world
    }
}
