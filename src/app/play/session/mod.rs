//! One fight being played: the battle, its dice, its log, who answers for whom, and undo.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::settings::{Policy, Settings};
use super::thinker::{Thinker, Wanted};
use crate::ai::{self, Hint, Opponent};
use crate::battle::{Answer, Battle, Event, EventId, Fighter, Happening, Outcome, Question, Refusal, Snapshot, Verb};
use crate::content::{Draft, Encounter};
use crate::dice::{Dice, Generator};
use crate::narrate::Log;
use crate::rules;

/// A replay can be taken back this far. Each step is a whole snapshot.
const REPLAY_STEPS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Player,
    Ai(Opponent),
}

/// What a fight starts from.
#[derive(Resource, Clone)]
pub struct Setup {
    pub encounter: Encounter,
    /// The same level as it was written, for simulating.
    pub draft: Option<Draft>,
    /// Without one, each fight gets its own.
    pub seed: Option<u64>,
    /// By side.
    pub controllers: Vec<Controller>,
    /// Whether it comes from the editor, so that the game master may step in.
    pub is_test: bool,
    /// Whether the players throw their own creatures' dice.
    pub real_dice: bool,
    /// In an expedition: the fight before initiative, with the party as it arrives.
    pub opening: Option<Snapshot>,
}

impl Setup {
    /// The first side is the player's, and the rest are the tactician's.
    pub fn new(encounter: Encounter, seed: Option<u64>) -> Self {
        let controller = |side| if side == 0 { Controller::Player } else { Controller::Ai(Opponent::Tactician) };
        Setup {
            controllers: (0..encounter.sides.len()).map(controller).collect(),
            encounter,
            draft: None,
            seed,
            is_test: false,
            real_dice: false,
            opening: None,
        }
    }

    /// With the rule options as they have been chosen.
    pub fn draft(&self) -> Option<Draft> {
        let mut draft = self.draft.clone()?;
        draft.options = self.encounter.options;
        Some(draft)
    }
}

/// A pause to come back to.
struct Moment {
    snapshot: Snapshot,
    dice: Generator,
    events: usize,
}

#[derive(Resource)]
pub struct Session {
    pub seed: u64,
    pub controllers: Vec<Controller>,
    /// Whether each roll is a question for the game master.
    pub dice_by_hand: bool,
    pub real_dice: bool,
    /// Whether an expedition waits for its result.
    pub is_on_the_road: bool,
    /// In a replay: how many more actions the opponents may take. Each is then a step of undo.
    pub steps_left: Option<u32>,
    thinker: Thinker,
    battle: Battle,
    dice: Generator,
    next: Result<Question, Outcome>,
    /// Every event, those that redo would bring back included.
    history: Vec<Event>,
    /// How many of them have happened in the battle, and how many the log and the board have shown.
    happened: usize,
    shown: usize,
    log: Log,
    undo: Vec<Moment>,
    redo: Vec<Moment>,
    revision: u64,
}

impl Session {
    pub fn new(setup: &Setup) -> Self {
        let seed = setup.seed.unwrap_or_else(fresh_seed);
        let mut battle = rules::start(Arc::new(setup.encounter.clone()));
        setup.opening.iter().for_each(|opening| battle.restore(opening));
        let next = battle.advance();
        let mut session = Session {
            seed,
            controllers: setup.controllers.clone(),
            dice_by_hand: false,
            real_dice: setup.real_dice,
            is_on_the_road: setup.opening.is_some(),
            steps_left: None,
            thinker: Thinker::new(battle.encounter().clone()),
            battle,
            dice: Generator::new(seed),
            next,
            happened: 0,
            history: Vec::new(),
            shown: 0,
            log: Log::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            revision: 0,
        };
        session.carry_on();
        session
    }

    /// It runs ahead of what has been shown.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// All that have happened.
    pub fn events(&self) -> &[Event] {
        &self.history[..self.happened]
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Changes whenever the battle does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The oldest event that has happened and is not yet shown.
    pub fn unshown(&self) -> Option<&Event> {
        self.history[..self.happened].get(self.shown)
    }

    pub fn show_next(&mut self) {
        if let Some(event) = self.history[..self.happened].get(self.shown) {
            self.log.push(&self.battle, event);
            self.shown += 1;
        }
    }

    /// How the fight ended, once all of it has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.next.as_ref().err().copied().filter(|_| self.unshown().is_none())
    }

    /// What the player has to answer now.
    pub fn question(&self, settings: &Settings) -> Option<&Question> {
        self.next.as_ref().ok().filter(|next| self.unshown().is_none() && self.policy(next, settings) == Policy::Ask)
    }

    /// The creature that waits for the player's order.
    pub fn actor(&self, settings: &Settings) -> Option<Fighter<'_>> {
        match self.question(settings) {
            Some(&Question::Turn(who)) => Some(self.battle.fighter(who)),
            _ => None,
        }
    }

    /// Whether the fight is going on without the player.
    pub fn is_busy(&self, settings: &Settings) -> bool {
        let is_paused = self.steps_left == Some(0) && self.unshown().is_none();
        self.question(settings).is_none() && self.outcome().is_none() && !is_paused
    }

    fn controller(&self, question: &Question) -> Controller {
        self.controllers[usize::from(self.battle.fighter(question.who()).side().0)]
    }

    fn policy(&self, question: &Question, settings: &Settings) -> Policy {
        match (self.controller(question), question) {
            (_, Question::Roll(_)) => Policy::Ask,
            (Controller::Ai(_), _) => Policy::Best,
            (Controller::Player, Question::Prompt(prompt)) => settings.policy(&self.battle, prompt),
            (Controller::Player, _) => Policy::Ask,
        }
    }

    /// The answer to the open question, if that is an opponent's and it has thought of one within `patience`.
    fn opponents_answer(&mut self, patience: Duration) -> Option<Answer> {
        let question = self.next.as_ref().ok().filter(|question| !matches!(question, Question::Roll(_)))?;
        let Controller::Ai(own) = self.controller(question) else { return None };
        let opponents =
            self.controllers.iter().map(|&it| if let Controller::Ai(opponent) = it { opponent } else { own });
        let ticket = (self.revision, Wanted::Answer(opponents.collect()));
        self.thinker.ask(&self.battle, ticket, patience).map(|reply| reply.answer.clone())
    }

    /// Lets the opponent start on its next answer while the last is still being shown.
    pub fn think_ahead(&mut self) {
        self.opponents_answer(Duration::ZERO);
    }

    /// For the player's open question. Ask each frame until it comes.
    pub fn hint(&mut self) -> Option<Hint> {
        self.thinker.ask(&self.battle, (self.revision, Wanted::Hint), Duration::ZERO).cloned()
    }

    /// Answers the open question unless it is the player's or its opponent is still thinking, and says whether it did.
    pub fn answer_unasked(&mut self, settings: &Settings, patience: Duration) -> bool {
        let Some(question) = self.next.as_ref().ok().filter(|_| self.steps_left != Some(0)) else { return false };
        let answer = match self.policy(question, settings) {
            Policy::Ask => None,
            Policy::Always => Some(Answer::Accept(true)),
            Policy::Never => Some(Answer::Accept(false)),
            Policy::Best if self.controller(question) == Controller::Player => Some(ai::decide(&self.battle, question)),
            Policy::Best => self.opponents_answer(patience),
        };
        let Some(answer) = answer else { return false };
        // The end of a turn is nothing to look at.
        if let Some(steps) = self.steps_left.filter(|_| answer != Answer::Act(Verb::EndTurn.unaimed())) {
            self.undo.drain(..(self.undo.len() + 1).saturating_sub(REPLAY_STEPS));
            self.undo.push(self.moment());
            self.steps_left = Some(steps - 1);
        }
        self.give(answer).expect("the opponent chooses among legal answers");
        true
    }

    /// The player's answer, which is one step of undo.
    pub fn decide(&mut self, answer: Answer) -> Result<(), Refusal> {
        let before = self.moment();
        self.give(answer)?;
        self.undo.push(before);
        Ok(())
    }

    /// Guards first if `guard` is set and the creature can. The two are one step of undo.
    pub fn end_turn(&mut self, guard: bool) -> Result<(), Refusal> {
        let (end, question, start) = (Answer::Act(Verb::EndTurn.unaimed()), self.next.clone(), self.happened);
        if !guard || self.decide(Answer::Act(Verb::Guard.unaimed())).is_err() {
            return self.decide(end);
        }
        let passed = self.history[start..].iter().any(|event| matches!(event.what, Happening::Turn { .. }));
        if passed || self.next != question { Ok(()) } else { self.give(end) }
    }

    fn give(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.battle.answer(answer)?;
        self.carry_on();
        Ok(())
    }

    /// A change by the game master, which is one step of undo.
    pub fn overrule(&mut self, change: impl FnOnce(&mut Battle) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let before = self.moment();
        change(&mut self.battle)?;
        self.carry_on();
        self.undo.push(before);
        Ok(())
    }

    /// Answers the open roll with the program's own dice. Undo takes those back too.
    pub fn roll_for_player(&mut self, dice: Dice) -> Result<(), Refusal> {
        let (before, rolled) = (self.moment(), self.dice.roll(dice));
        self.give(Answer::Rolled(rolled))?;
        self.undo.push(before);
        Ok(())
    }

    fn is_thrown_by_hand(&self, roll: &Question) -> bool {
        self.dice_by_hand || self.real_dice && self.controller(roll) == Controller::Player
    }

    fn carry_on(&mut self) {
        self.redo.clear();
        self.next = self.battle.advance();
        while let Ok(question @ Question::Roll(roll)) = &self.next
            && !self.is_thrown_by_hand(question)
        {
            self.battle.answer(Answer::Rolled(self.dice.roll(roll.dice))).expect("the dice asked for");
            self.next = self.battle.advance();
        }
        self.history.truncate(self.happened);
        self.history.extend(self.battle.take_events());
        self.happened = self.history.len();
        self.revision += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Goes back to the player's last decision. The dice go back too, so the same choice has the same result.
    pub fn undo(&mut self) {
        if let Some(moment) = self.undo.pop() {
            self.redo.push(self.moment());
            self.go_to(moment);
        }
    }

    pub fn redo(&mut self) {
        if let Some(moment) = self.redo.pop() {
            self.undo.push(self.moment());
            self.go_to(moment);
        }
    }

    fn moment(&self) -> Moment {
        Moment { snapshot: self.battle.snapshot(), dice: self.dice.clone(), events: self.happened }
    }

    fn go_to(&mut self, moment: Moment) {
        self.battle.restore(&moment.snapshot);
        (self.dice, self.happened) = (moment.dice, moment.events);
        self.next = self.battle.advance();
        self.shown = self.shown.min(self.happened);
        self.log.truncate(EventId(self.shown as u32));
        while self.unshown().is_some() {
            self.show_next();
        }
        self.revision += 1;
    }
}

/// Short enough to read off the screen and type again.
pub fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(()) % 100_000
}

#[cfg(test)]
mod tests;
