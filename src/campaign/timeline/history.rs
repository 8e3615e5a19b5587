//! The inputs of a fight, and going back and forth among them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::accounts::Accounts;
use super::input::{CountedDice, Input};
use crate::ai::Minds;
use crate::battle::stored::State;
use crate::battle::{Battle, CreatureId, Event, Happening, Life, Outcome, Question, Refusal, Snapshot, Verb, Witness};
use crate::content::SideId;
use crate::dice::Generator;
use crate::present::narrate::{Line, Log};

/// Going to a point replays at most about this many inputs.
const KEYFRAME_GAP: usize = 48;

/// A point is the number of inputs given. Going back keeps what came after, until something else is given.
pub struct Timeline {
    seed: u64,
    /// A copy builds its own only when that is first needed, which for a save is on the thread that writes it.
    battle: LazyLock<Battle, Box<dyn FnOnce() -> Battle + Send + Sync>>,
    dice: CountedDice,
    next: Result<Question, Outcome>,
    at: usize,
    /// How many of the events lie before this point.
    happened: usize,
    pub(in crate::campaign) inputs: Vec<Input>,
    events: Vec<Event>,
    accounts: Accounts,
    pauses: Vec<Pause>,
    keyframes: Vec<Keyframe>,
    /// Where it begins, if what came before that can no longer be replayed.
    pub(super) prologue: Option<Arc<Checkpoint>>,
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
    pub someone_dropped: bool,
    is_between_actions: bool,
    events: usize,
}

/// A point between actions, as a save holds it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    /// How much of the history lies before it.
    pub after: usize,
    pub dice_rolled: u32,
    pub state: State,
    pub log: Vec<Line>,
    /// The log as each team was told it, if there has been fog.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub told: Vec<(SideId, Vec<Line>)>,
}

#[derive(Clone)]
struct Keyframe {
    at: usize,
    events: usize,
    snapshot: Snapshot,
    dice: CountedDice,
}

impl Clone for Timeline {
    fn clone(&self) -> Self {
        Timeline {
            battle: LazyLock::new(Box::new(self.battle.fork_later())),
            dice: self.dice.clone(),
            next: self.next.clone(),
            inputs: self.inputs.clone(),
            events: self.events.clone(),
            accounts: self.accounts.clone(),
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

    pub(super) fn begin(mut battle: Battle, seed: u64, prologue: Option<Arc<Checkpoint>>) -> Self {
        let dice = CountedDice::new(Generator::new(seed), prologue.as_ref().map_or(0, |it| it.dice_rolled));
        let accounts = Accounts::open(&battle);
        let (next, (inputs, events, pauses, keyframes)) = (battle.advance(), Default::default());
        let battle = LazyLock::new(Box::new(|| battle) as Box<_>);
        let mut timeline = Timeline {
            seed,
            battle,
            dice,
            next,
            at: 0,
            happened: 0,
            inputs,
            events,
            accounts,
            pauses,
            keyframes,
            prologue,
        };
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

    /// The same as a side has perceived them, numbered afresh. With no side, all as they were.
    pub fn events_for(&self, side: Option<SideId>) -> &[Event] {
        self.accounts.told(side, &self.events, self.happened)
    }

    /// Those since the last of these points that lay between actions, or else all of them.
    pub fn events_since_for(&self, side: Option<SideId>, points: &[usize]) -> &[Event] {
        let pause = |at: &usize| Some(self.pauses[self.pauses.binary_search_by_key(at, |pause| pause.at).ok()?]);
        let last = points.iter().rev().filter_map(pause).find(|pause| pause.is_between_actions);
        let before = self.accounts.told(side, &self.events, last.map_or(0, |pause| pause.events).min(self.happened));
        &self.events_for(side)[before.len()..]
    }

    /// What its events are to be added to.
    pub fn empty_log(&self) -> Log {
        self.empty_log_for(None)
    }

    pub fn empty_log_for(&self, side: Option<SideId>) -> Log {
        let witness = side.map(|side| self.accounts.first_witness(side));
        let lines = self.prologue.as_deref().map_or(&[][..], |Checkpoint { log, told, .. }| {
            told.iter().find(|it| Some(it.0) == witness.map(Witness::side)).map_or(log, |it| &it.1)
        });
        witness.into_iter().fold(Log::after(&self.battle, lines), Log::told_by)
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
        self.accounts.follow(&self.events);
        self.pauses.truncate(self.pauses.partition_point(|pause| pause.at <= self.at));
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.at <= self.at));
    }

    /// Goes back to the last point between actions, if there is one.
    pub(super) fn latest_checkpoint(&mut self) -> Option<Checkpoint> {
        self.go_to(self.pauses.iter().rfind(|pause| pause.is_between_actions)?.at);
        let lines = |side| {
            let mut log = self.empty_log_for(side);
            self.events_for(side).iter().for_each(|event| log.push(&self.battle, event));
            log.lines()
        };
        let teams = self.accounts.teams().filter(|_| self.battle.has_fog());
        let (log, told) = (lines(None), teams.map(|side| (side, lines(Some(side)))).collect());
        Some(Checkpoint { after: self.at, dice_rolled: self.dice.rolled, state: self.battle.state(), log, told })
    }

    /// Notes a point that has been reached for the first time.
    fn write_down(&mut self) {
        self.events.extend(self.battle.take_events());
        self.happened = self.events.len();
        self.accounts.follow(&self.events);
        let (at, events) = (self.at, self.happened);
        if self.keyframes.last().is_none_or(|last| at >= last.at + KEYFRAME_GAP) {
            self.keyframes.push(Keyframe { at, events, snapshot: self.battle.snapshot(), dice: self.dice.clone() });
        }
        if matches!(self.next, Ok(Question::Roll(_))) {
            return;
        }
        let (clock, last) = (self.battle.clock(), self.pauses.last());
        let (round, turn) = (clock.round, clock.current().filter(|_| self.next.is_ok()));
        let drops = |event: &Event| match event.what {
            Happening::Life { life, .. } => life != Life::Active,
            _ => matches!(event.what, Happening::Falls { chasm: true, .. }),
        };
        self.pauses.push(Pause {
            at,
            round,
            turn,
            starts_turn: last.is_none_or(|last| (last.round, last.turn) != (round, turn)),
            someone_dropped: self.events[last.map_or(0, |last| last.events)..].iter().any(drops),
            is_between_actions: !matches!(self.next, Ok(Question::Prompt(_))),
            events,
        });
    }
}
