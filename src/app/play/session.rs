//! One fight being played: the battle, its dice, its log, who answers for whom, and undo.

use std::sync::Arc;

use bevy::prelude::*;

use super::settings::{Policy, Settings};
use crate::battle::{Answer, Battle, Event, EventId, Fighter, Happening, Outcome, Question, Refusal, Snapshot, Verb};
use crate::content::Encounter;
use crate::dice::{Dice, Generator, Rolled};
use crate::narrate::Log;
use crate::{ai, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Player,
    Ai,
}

/// What a fight starts from.
#[derive(Resource, Clone)]
pub struct Setup {
    pub encounter: Encounter,
    /// Without one, each fight gets its own.
    pub seed: Option<u64>,
    /// By side.
    pub controllers: Vec<Controller>,
    /// Whether it comes from the editor, so that the game master may step in.
    pub is_test: bool,
}

impl Setup {
    /// The first side is the player's.
    pub fn new(encounter: Encounter, seed: Option<u64>) -> Self {
        let controller = |side| if side == 0 { Controller::Player } else { Controller::Ai };
        Setup { controllers: (0..encounter.sides.len()).map(controller).collect(), encounter, seed, is_test: false }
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
        let (mut battle, mut dice) = (rules::start(Arc::new(setup.encounter.clone())), Generator::new(seed));
        let next = battle.advance_rolling(&mut dice);
        let history: Vec<Event> = battle.take_events().collect();
        Session {
            seed,
            controllers: setup.controllers.clone(),
            dice_by_hand: false,
            battle,
            dice,
            next,
            happened: history.len(),
            history,
            shown: 0,
            log: Log::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            revision: 0,
        }
    }

    /// It runs ahead of what has been shown.
    pub fn battle(&self) -> &Battle {
        &self.battle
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
        self.question(settings).is_none() && self.outcome().is_none()
    }

    fn policy(&self, question: &Question, settings: &Settings) -> Policy {
        let side = self.battle.fighter(question.who()).side();
        match (self.controllers[usize::from(side.0)], question) {
            (_, Question::Roll(_)) => Policy::Ask,
            (Controller::Ai, _) => Policy::Best,
            (Controller::Player, Question::Prompt(prompt)) => settings.policy(&self.battle, prompt),
            (Controller::Player, _) => Policy::Ask,
        }
    }

    /// Answers the open question unless it is the player's, and says whether it did.
    pub fn answer_unasked(&mut self, settings: &Settings) -> bool {
        let Ok(question) = &self.next else { return false };
        let answer = match self.policy(question, settings) {
            Policy::Ask => return false,
            Policy::Always => Answer::Accept(true),
            Policy::Never => Answer::Accept(false),
            Policy::Best => ai::decide(&self.battle, question),
        };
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

    pub fn roll(&mut self, dice: Dice) -> Rolled {
        self.dice.roll(dice)
    }

    fn carry_on(&mut self) {
        self.redo.clear();
        self.next = if self.dice_by_hand { self.battle.advance() } else { self.battle.advance_rolling(&mut self.dice) };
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
mod tests {
    use super::*;
    use crate::content::{Library, shipped_levels};

    fn session() -> Session {
        Session::new(&Setup::new(Encounter::open(shipped_levels()[0], Library::shipped()).unwrap(), Some(3)))
    }

    fn run_to_player(session: &mut Session) {
        while session.answer_unasked(&Settings::default()) {}
        while session.unshown().is_some() {
            session.show_next();
        }
    }

    fn state(session: &Session) -> (Snapshot, Generator, Vec<Event>) {
        (session.battle.snapshot(), session.dice.clone(), session.history[..session.shown].to_vec())
    }

    #[test]
    fn undo_and_redo_retrace_every_decision_of_a_fight() {
        let mut session = session();
        run_to_player(&mut session);
        let mut states = vec![state(&session)];
        while let Some(question) = session.question(&Settings::default()) {
            session.decide(ai::decide(&session.battle, question)).unwrap();
            run_to_player(&mut session);
            states.push(state(&session));
        }
        assert!(session.outcome().is_some());
        for earlier in states.iter().rev().skip(1) {
            session.undo();
            assert!(state(&session) == *earlier);
        }
        assert!(!session.can_undo());
        for later in &states[1..] {
            session.redo();
            assert!(state(&session) == *later);
        }
        assert!(!session.can_redo());
    }

    #[test]
    fn ending_a_turn_guards_first_unless_that_is_off_and_is_one_step_of_undo() {
        let mut session = session();
        session.controllers.fill(Controller::Player);
        run_to_player(&mut session);
        while session.actor(&Settings::default()).unwrap().available(Verb::Guard).is_err() {
            session.end_turn(false).unwrap();
            run_to_player(&mut session);
        }
        let (before, question) = (state(&session), session.next.clone());
        for guard in [true, false] {
            session.end_turn(guard).unwrap();
            let mut events = session.history[session.shown..].iter();
            assert_eq!(events.any(|event| matches!(event.what, Happening::Acts { verb: Verb::Guard, .. })), guard);
            assert_ne!(session.next, question);
            session.undo();
            assert!(state(&session) == before);
        }
    }
}
