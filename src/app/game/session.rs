//! One fight being played: its timeline, its log, who answers for whom, and undo.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::setup::{Resumed, Setup, fresh_seed};
use super::thinker::{Thinker, Wanted};
use crate::ai::{self, Hint};
use crate::analysis::odds::Players;
use crate::app::settings::{Policy, Settings};
use crate::battle::{
    Action, Answer, Battle, CreatureId, Event, EventId, Fighter, Happening, Outcome, Question, Refusal, Team, Verb,
    require, stealth,
};
use crate::campaign::timeline::{Controller, Game, Input, Pause, Timeline};
use crate::content::SideId;
use crate::grid::Square;
use crate::present::narrate::Log;
use crate::rules;

#[derive(Resource)]
pub struct Session {
    pub seed: u64,
    pub controllers: Vec<Controller>,
    /// Whether each roll is a question for the game master.
    pub dice_by_hand: bool,
    /// Whether the game master wants to see everything.
    pub lifts_fog: bool,
    pub real_dice: bool,
    /// Whether an expedition waits for its result.
    pub is_on_the_road: bool,
    /// Whether it is part of the tutorial, where every prompt is asked.
    pub is_lesson: bool,
    pub is_autosaved: bool,
    /// The file that it keeps itself in, once it has one.
    pub autosave: Option<PathBuf>,
    /// What the player has yet to be told of how it was loaded.
    pub warnings: Vec<String>,
    thinker: Thinker,
    pub(super) timeline: Timeline,
    pub(super) viewpoint: Viewpoint,
    pub(super) replay: Option<Replay>,
    pub(super) follow_up: Option<FollowUp>,
    /// How many of the events the log and the board have shown.
    pub(super) shown: usize,
    pub(super) log: Log,
    /// Points of the timeline.
    pub(super) undo: Vec<usize>,
    pub(super) redo: Vec<usize>,
    pub(super) revision: u64,
    /// Changes whenever the fight itself does, and not as a replay goes through it.
    pub(super) edition: u64,
    /// The edition, the sides and the choice of dice when a change was last taken.
    taken: (u64, Vec<Controller>, bool),
}

impl Session {
    pub fn new(setup: &Setup) -> Self {
        let Resumed { game, autosave, warnings } = setup.resumed.clone();
        let is_resumed = game.is_some();
        let Game { timeline, controllers, real_dice, decisions } = game.unwrap_or_else(|| {
            let mut battle = rules::start(Arc::new(setup.encounter.clone()));
            setup.opening.iter().for_each(|opening| battle.restore(opening));
            let timeline = Timeline::new(battle, setup.seed.unwrap_or_else(fresh_seed));
            Game { timeline, controllers: setup.controllers.clone(), real_dice: setup.real_dice, decisions: Vec::new() }
        });
        let mut session = Session {
            seed: timeline.seed(),
            taken: (0, controllers.clone(), real_dice),
            controllers,
            dice_by_hand: false,
            lifts_fog: false,
            viewpoint: Viewpoint::default(),
            real_dice,
            is_on_the_road: setup.opening.is_some(),
            is_lesson: setup.lesson.is_some(),
            is_autosaved: setup.is_autosaved(),
            autosave,
            warnings,
            thinker: Thinker::new(timeline.battle().encounter().clone()),
            replay: None,
            follow_up: None,
            shown: 0,
            log: timeline.empty_log(),
            timeline,
            undo: decisions,
            redo: Vec::new(),
            revision: 0,
            edition: 0,
        };
        if is_resumed {
            session.go_to(session.timeline.at());
        } else {
            session.look_afresh();
        }
        // The game master may have been entering the open roll.
        if !(is_resumed && setup.is_test) {
            session.carry_on();
        }
        if is_resumed {
            session.taken.0 = session.edition;
        }
        session
    }

    /// The fight as it stands, wherever a replay of it may be.
    pub fn game(&self) -> Game {
        let (mut timeline, controllers) = (self.timeline.clone(), self.controllers.clone());
        timeline.go_to(self.live_point());
        timeline.forget_the_future();
        Game { timeline, controllers, real_dice: self.real_dice, decisions: self.undo.clone() }
    }

    /// Whether there is anything new to keep since this last said so. A fight that was only looked at has nothing.
    pub fn take_change(&mut self) -> bool {
        let is_watched = !self.controllers.contains(&Controller::Player);
        let matters = self.is_on_the_road || is_watched || self.autosave.is_some() || !self.undo.is_empty();
        let now = (self.edition, self.controllers.clone(), self.real_dice);
        matters && std::mem::replace(&mut self.taken, now) != self.taken
    }

    /// How many steps undo has.
    pub fn decisions(&self) -> usize {
        self.undo.len()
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
        self.events().get(self.shown)
    }

    pub fn show_next(&mut self) {
        if let Some(event) = self.timeline.events_for(self.viewer()).get(self.shown) {
            self.log.push(self.timeline.battle(), event);
            self.shown += 1;
        }
    }

    /// What the battle waits for. A replay waits for nobody.
    pub(super) fn open_question(&self) -> Option<&Question> {
        self.timeline.next().ok().filter(|_| !self.is_replaying())
    }

    /// How the fight ended, once all of it has been shown and unless it is being replayed.
    pub fn outcome(&self) -> Option<Outcome> {
        self.timeline.next().err().filter(|_| self.unshown().is_none() && !self.is_replaying() && !self.has_fog())
    }

    /// What the player has to answer now.
    pub fn question(&self, settings: &Settings) -> Option<&Question> {
        let is_shown = self.unshown().is_none() && !self.is_follow_up_due();
        self.open_question()
            .filter(|next| is_shown && self.is_in_view(next) && self.policy(next, settings) == Policy::Ask)
    }

    /// The creature that waits for the player's order.
    pub fn actor(&self, settings: &Settings) -> Option<Fighter<'_>> {
        match self.question(settings) {
            Some(&Question::Turn(who)) => Some(self.battle().fighter(who)),
            _ => None,
        }
    }

    /// Whether the fight is going on without the player.
    pub fn is_busy(&self, settings: &Settings) -> bool {
        match &self.replay {
            Some(replay) => self.timeline.at() < replay.goal || self.unshown().is_some(),
            None => self.question(settings).is_none() && self.outcome().is_none(),
        }
    }

    pub(super) fn side_of(&self, question: &Question) -> SideId {
        self.battle().fighter(question.who()).side()
    }

    pub(super) fn controller(&self, question: &Question) -> Controller {
        self.controllers[usize::from(self.side_of(question).0)]
    }

    /// Whether, once all is shown, a person will be asked about this creature.
    pub(super) fn awaits_a_player_for(&self, who: CreatureId) -> bool {
        self.open_question().is_some_and(|next| next.who() == who && self.controller(next) == Controller::Player)
    }

    /// Whether the fight has gone badly for the people at the window. A draw has.
    pub fn is_lost(&self, winner: Option<SideId>) -> bool {
        let teams = Team::of_sides(self.battle().encounter());
        let mut ours = teams.iter().zip(&self.controllers).filter(|it| *it.1 == Controller::Player).peekable();
        winner.is_none_or(|side| ours.peek().is_some() && !ours.any(|it| *it.0 == teams[usize::from(side.0)]))
    }

    pub(super) fn policy(&self, question: &Question, settings: &Settings) -> Policy {
        let battle = if self.is_in_view(question) { self.battle() } else { self.timeline.battle() };
        policy(battle, question, &self.controllers, Some(settings).filter(|_| !self.is_lesson))
    }

    /// For the odds. Only an answer that a person will be asked for is not known.
    pub fn players(&self, settings: &Settings) -> Players {
        let (controllers, settings) = (self.controllers.clone(), (!self.is_lesson).then(|| settings.clone()));
        Arc::new(move |battle, prompt| {
            let question = Question::Prompt(prompt);
            match policy(battle, &question, &controllers, settings.as_ref()) {
                Policy::Ask => None,
                Policy::Best => Some(ai::decide(battle, &question) == Answer::Accept(true)),
                standing => Some(standing == Policy::Always),
            }
        })
    }

    /// The answer to the open question, if that is an opponent's and it has thought of one within `patience`.
    fn opponents_answer(&mut self, patience: Duration) -> Option<Answer> {
        let question = self.open_question().filter(|question| !matches!(question, Question::Roll(_)))?;
        let Controller::Ai(own) = self.controller(question) else { return None };
        let opponents =
            self.controllers.iter().map(|&it| if let Controller::Ai(opponent) = it { opponent } else { own });
        let ticket = (self.revision, Wanted::Answer(opponents.collect()));
        self.thinker.ask(self.timeline.battle(), ticket, patience).map(|reply| reply.answer.clone())
    }

    /// Lets the opponent start on its next answer while the last is still being shown.
    pub fn think_ahead(&mut self) {
        self.opponents_answer(Duration::ZERO);
    }

    /// For the player's open question. Ask each frame until it comes.
    pub fn hint(&mut self) -> Option<Hint> {
        self.thinker.ask(self.timeline.battle(), (self.revision, Wanted::Hint), Duration::ZERO).cloned()
    }

    /// Answers the open question unless it is the player's or its opponent is still thinking, and says whether it did.
    pub fn answer_unasked(&mut self, settings: &Settings, patience: Duration) -> bool {
        if self.is_follow_up_due() {
            self.follow_up();
            return true;
        }
        let Some(question) = self.open_question() else { return self.replay_on() };
        let answer = match self.policy(question, settings) {
            Policy::Ask => None,
            Policy::Always => Some(Answer::Accept(true)),
            Policy::Never => Some(Answer::Accept(false)),
            Policy::Best if self.controller(question) == Controller::Player => {
                Some(ai::decide(self.timeline.battle(), question))
            }
            Policy::Best => self.opponents_answer(patience),
        };
        let Some(answer) = answer else { return false };
        self.give(answer.into()).expect("the opponent chooses among legal answers");
        true
    }

    /// The player's answer, which is one step of undo.
    pub fn decide(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.overrule(answer.into())
    }

    /// Guards first if `guard` is set and the creature can. The two are one step of undo.
    pub fn end_turn(&mut self, guard: bool) -> Result<(), Refusal> {
        let (end, question) = (Answer::Act(Verb::EndTurn.unaimed()), self.open_question().cloned());
        let start = self.timeline.events().len();
        if !guard || self.decide(Answer::Act(Verb::Guard.unaimed())).is_err() {
            return self.decide(end);
        }
        let passed = self.timeline.events()[start..].iter().any(|event| matches!(event.what, Happening::Turn { .. }));
        if passed || self.open_question() != question.as_ref() { Ok(()) } else { self.give(end.into()) }
    }

    pub(super) fn give(&mut self, input: Input) -> Result<(), Refusal> {
        self.timeline.give(input)?;
        self.carry_on();
        Ok(())
    }

    /// Anything that a person tells the fight, the game master too. It is one step of undo.
    pub fn overrule(&mut self, input: Input) -> Result<(), Refusal> {
        self.undoably(|timeline| timeline.give(input))
    }

    /// Answers the open roll with the program's own dice. Undo takes those back too.
    pub fn roll_for_player(&mut self) -> Result<(), Refusal> {
        self.undoably(Timeline::roll)
    }

    fn undoably(&mut self, step: impl FnOnce(&mut Timeline) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let before = self.timeline.at();
        require(!self.is_replaying(), "This is a replay. Take over first.")?;
        step(&mut self.timeline)?;
        self.undo.push(before);
        self.rewind_follow_up(before);
        self.carry_on();
        Ok(())
    }

    fn is_thrown_by_hand(&self, roll: &Question) -> bool {
        self.dice_by_hand || self.real_dice && self.controller(roll) == Controller::Player && !self.is_telltale(roll)
    }

    /// Whether being asked for a roll would tell of someone unperceived: a tie with it, or a blind blow that finds it.
    fn is_telltale(&self, roll: &Question) -> bool {
        let is_blind = |event: &Event| match event.what {
            Happening::Acts { verb, .. } => Some(matches!(verb, Verb::Own(stealth::ATTACK_SQUARE, _))),
            Happening::Turn { .. } | Happening::Reacts { .. } => Some(false),
            _ => None,
        };
        let is_a_tie = matches!(roll, Question::Roll(roll) if roll.purpose == "Initiative tie");
        self.timeline.battle().has_fog()
            && (is_a_tie || self.timeline.events().iter().rev().find_map(is_blind) == Some(true))
    }

    fn carry_on(&mut self) {
        self.redo.clear();
        while self.timeline.next().is_ok_and(|next| matches!(next, Question::Roll(_)) && !self.is_thrown_by_hand(next))
        {
            self.timeline.roll().expect("a roll is open");
        }
        self.keep_up();
        (self.revision, self.edition) = (self.revision + 1, self.edition + 1);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() && !self.is_replaying()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && !self.is_replaying()
    }

    /// Goes back to the player's last decision. The dice go back too, so the same choice has the same result.
    pub fn undo(&mut self) {
        if let Some(at) = self.undo.pop_if(|_| self.replay.is_none()) {
            self.redo.push(self.timeline.at());
            self.edition += 1;
            self.go_to(at);
        }
    }

    pub fn redo(&mut self) {
        if let Some(at) = self.redo.pop_if(|_| self.replay.is_none()) {
            self.undo.push(self.timeline.at());
            self.edition += 1;
            self.go_to(at);
        }
    }

    /// With all up to there shown at once.
    pub(super) fn go_to(&mut self, at: usize) {
        self.timeline.go_to(at);
        self.look_afresh();
        self.shown = self.shown.min(self.events().len());
        self.log.truncate(EventId(self.shown as u32));
        self.show_all();
    }

    pub(super) fn show_all(&mut self) {
        while self.unshown().is_some() {
            self.show_next();
        }
    }
}

/// `settings` has the player's standing answers, where those apply. So does the rules' own judgement of what to ask.
fn policy(battle: &Battle, question: &Question, controllers: &[Controller], settings: Option<&Settings>) -> Policy {
    match (controllers[usize::from(battle.fighter(question.who()).side().0)], question, settings) {
        (_, Question::Roll(_), _) => Policy::Ask,
        (Controller::Ai(_), ..) => Policy::Best,
        (Controller::Player, Question::Prompt(prompt), Some(settings)) => {
            let foregone = || battle.rules().foregone(battle.fighter(prompt.who), prompt.kind);
            match settings.policy(battle, prompt) {
                Policy::Ask => foregone().map_or(Policy::Ask, |yes| if yes { Policy::Always } else { Policy::Never }),
                standing => standing,
            }
        }
        (Controller::Player, ..) => Policy::Ask,
    }
}

/// The attack that was ordered with a move.
pub struct FollowUp {
    pub who: CreatureId,
    /// Where the move was to end.
    pub at: Option<Square>,
    pub attack: Action,
    /// The points of the timeline at which it was ordered, and at which it was made or given up. It is kept after
    /// that, in case undo goes back to a prompt on the way.
    pub ordered: usize,
    pub settled: Option<usize>,
}

#[derive(Default)]
pub struct Viewpoint {
    /// The person's side, while there is a fog and someone plays.
    pub side: Option<SideId>,
    /// The fight as that side believes it.
    pub known: Option<Box<Battle>>,
    pub is_lifted: bool,
    pub had_fog: bool,
    /// How often the board and the log have had to start afresh.
    pub changes: u64,
}

pub struct Replay {
    /// Where the fight itself stands.
    pub end: usize,
    /// It plays on until it gets here.
    pub goal: usize,
    pub runs_on: bool,
    /// If the fight is over, nothing in it is a secret any longer.
    pub is_of_a_whole_fight: bool,
    /// There is at least one.
    pub stops: Vec<Pause>,
}
