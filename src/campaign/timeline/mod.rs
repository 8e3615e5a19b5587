//! One fight with all that it was told, so that it can go back to any point, be watched again, and be saved.

mod game;
mod input;
mod record;
mod seal;

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use game::{Controller, Game};
pub use input::Input;
pub use record::{Loss, Record};
pub use seal::{damaged, is_sealed, parse, seal, unseal};

use crate::ai::Minds;
use crate::battle::{Battle, CreatureId, Event, Happening, Life, Outcome, Question, Refusal, Snapshot, Verb};
use crate::dice::Generator;
use crate::present::narrate::Log;
use input::Cup;
use record::Checkpoint;

/// Going to a point replays at most about this many inputs.
const KEYFRAME_GAP: usize = 48;

/// A point is the number of inputs given. Going back keeps what came after, until something else is given.
pub struct Timeline {
    seed: u64,
    /// A copy builds its own only when that is first needed, which for a save is on the thread that writes it.
    battle: LazyLock<Battle, Box<dyn FnOnce() -> Battle + Send + Sync>>,
    dice: Cup,
    next: Result<Question, Outcome>,
    at: usize,
    /// How many of the events lie before this point.
    happened: usize,
    inputs: Vec<Input>,
    events: Vec<Event>,
    pauses: Vec<Pause>,
    keyframes: Vec<Keyframe>,
    /// Where it begins, if what came before that can no longer be replayed.
    prologue: Option<Arc<Checkpoint>>,
}

/// A point at which the fight waited for a choice, or was over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub at: usize,
    pub round: u32,
    /// Whose turn it is. Nobody's once the fight is over.
    pub turn: Option<CreatureId>,
    pub starts_turn: bool,
    /// Whether someone has dropped out of the fight since the pause before.
    pub is_grave: bool,
    is_between_actions: bool,
    events: usize,
}

#[derive(Clone)]
struct Keyframe {
    at: usize,
    events: usize,
    snapshot: Snapshot,
    dice: Cup,
}

impl Clone for Timeline {
    fn clone(&self) -> Self {
        Timeline {
            battle: LazyLock::new(Box::new(self.battle.fork_later())),
            dice: self.dice.clone(),
            next: self.next.clone(),
            inputs: self.inputs.clone(),
            events: self.events.clone(),
            pauses: self.pauses.clone(),
            keyframes: self.keyframes.clone(),
            prologue: self.prologue.clone(),
            ..*self
        }
    }
}

impl Timeline {
    /// Of a battle before initiative.
    pub fn new(battle: Battle, seed: u64) -> Self {
        Timeline::begin(battle, seed, None)
    }

    fn begin(mut battle: Battle, seed: u64, prologue: Option<Arc<Checkpoint>>) -> Self {
        let dice = Cup::new(Generator::new(seed), prologue.as_ref().map_or(0, |it| it.dice_rolled));
        let (next, (inputs, events, pauses, keyframes)) = (battle.advance(), Default::default());
        let battle = LazyLock::new(Box::new(|| battle) as Box<_>);
        let mut timeline =
            Timeline { seed, battle, dice, next, at: 0, happened: 0, inputs, events, pauses, keyframes, prologue };
        timeline.write_down();
        timeline
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// What the battle waits for, or how it ended.
    pub fn next(&self) -> Result<&Question, Outcome> {
        self.next.as_ref().map_err(|&outcome| outcome)
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// Those up to this point.
    pub fn events(&self) -> &[Event] {
        &self.events[..self.happened]
    }

    /// What its events are to be added to.
    pub fn empty_log(&self) -> Log {
        Log::after(&self.battle, self.prologue.as_ref().map_or(&[], |prologue| &prologue.log))
    }

    /// The pauses up to a point that are worth a look: not those that only lead to the end of a turn.
    pub fn stops(&self, until: usize) -> impl Iterator<Item = Pause> {
        let is_idle =
            move |at: usize| matches!(self.inputs[..until].get(at), Some(Input::Act(it)) if it.verb == Verb::EndTurn);
        let pauses = self.pauses.iter().copied().take_while(move |pause| pause.at <= until);
        pauses.filter(move |pause| pause.starts_turn || !is_idle(pause.at))
    }

    /// A refusal changes nothing.
    pub fn give(&mut self, input: Input) -> Result<(), Refusal> {
        input.apply(&mut self.battle, &mut self.dice)?;
        self.forget_the_future();
        self.inputs.push(input);
        self.at += 1;
        self.next = self.battle.advance();
        self.write_down();
        Ok(())
    }

    /// Answers the open roll with the program's dice.
    pub fn roll(&mut self) -> Result<(), Refusal> {
        let Ok(Question::Roll(roll)) = &self.next else { return Err(Refusal("There is nothing to roll.")) };
        self.give(Input::Roll(self.dice.peek(roll.dice).faces))
    }

    /// Has the opponents play every side to the end, unless it is no longer wanted.
    pub fn play_out(&mut self, minds: &mut Minds, is_wanted: impl Fn() -> bool) {
        while let (Ok(question), true) = (&self.next, is_wanted()) {
            let given = match question {
                Question::Roll(_) => self.roll(),
                _ => self.give(minds.decide(&self.battle, question).into()),
            };
            given.expect("the opponent chooses among legal answers");
        }
    }

    pub fn go_to(&mut self, at: usize) {
        let at = at.min(self.inputs.len());
        let keyframe = self.keyframes.iter().rfind(|it| it.at <= at).expect("there is one at the start");
        if at < self.at || keyframe.at > self.at {
            self.battle.restore(&keyframe.snapshot);
            (self.at, self.happened, self.dice) = (keyframe.at, keyframe.events, keyframe.dice.clone());
            self.next = self.battle.advance();
        }
        for input in &self.inputs[self.at..at] {
            input.apply(&mut self.battle, &mut self.dice).expect("it was taken at this point before");
            self.next = self.battle.advance();
            self.happened += self.battle.take_events().count();
        }
        self.at = at;
    }

    pub fn forget_the_future(&mut self) {
        self.inputs.truncate(self.at);
        self.events.truncate(self.happened);
        self.pauses.truncate(self.pauses.partition_point(|pause| pause.at <= self.at));
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.at <= self.at));
    }

    /// Notes a point that has been reached for the first time.
    fn write_down(&mut self) {
        self.events.extend(self.battle.take_events());
        self.happened = self.events.len();
        let (at, events) = (self.at, self.happened);
        if self.keyframes.last().is_none_or(|last| at >= last.at + KEYFRAME_GAP) {
            self.keyframes.push(Keyframe { at, events, snapshot: self.battle.snapshot(), dice: self.dice.clone() });
        }
        if matches!(self.next, Ok(Question::Roll(_))) {
            return;
        }
        let (clock, last) = (self.battle.clock(), self.pauses.last());
        let (round, turn) = (clock.round, clock.current().filter(|_| self.next.is_ok()));
        let drops = |event: &Event| {
            matches!(
                event.what,
                Happening::Life { life: Life::Unconscious | Life::Dead, .. } | Happening::Falls { chasm: true, .. }
            )
        };
        self.pauses.push(Pause {
            at,
            round,
            turn,
            starts_turn: last.is_none_or(|last| (last.round, last.turn) != (round, turn)),
            is_grave: self.events[last.map_or(0, |last| last.events)..].iter().any(drops),
            is_between_actions: !matches!(self.next, Ok(Question::Prompt(_))),
            events,
        });
    }
}
