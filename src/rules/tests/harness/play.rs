//! Driving a battle by script.

use super::*;

/// `events`, `rolls` and `prompts` are those of the last script played.
pub struct Play {
    pub battle: Battle,
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    pub prompts: Vec<Prompt>,
    letters: Vec<char>,
}

impl Play {
    pub(super) fn new(battle: Battle, letters: Vec<char>) -> Self {
        Play { battle, events: Vec::new(), rolls: Vec::new(), prompts: Vec::new(), letters }
    }

    pub fn id(&self, who: char) -> CreatureId {
        CreatureId(self.letters.iter().position(|&letter| letter == who).expect("a creature of the scene") as u16)
    }

    pub fn letter(&self, id: CreatureId) -> char {
        self.letters[id.index()]
    }

    /// Whose turn it is, or `None` once the fight is over.
    pub fn turn(&mut self) -> Option<char> {
        self.battle.advance().ok().map(|question| self.letter(question.who()))
    }

    /// Ends turns until one of `who` starts. The script is for what happens in between.
    #[track_caller]
    pub fn next_turn(&mut self, who: char, script: impl Script) {
        let (id, mut begun) = (self.id(who), false);
        self.follow(script, |battle| {
            loop {
                match battle.advance().ok()? {
                    Question::Turn(now) if now != id || !std::mem::replace(&mut begun, true) => {
                        begun = true;
                        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).expect("a turn can always be ended");
                    }
                    question => return Some(question),
                }
            }
        });
    }

    #[track_caller]
    fn wait_for(&mut self, who: char) {
        if self.turn() != Some(who) {
            self.next_turn(who, []);
        }
    }

    /// Waits for the turn of `who`, if it is another's, and plays one action to its end.
    #[track_caller]
    pub fn act(&mut self, who: char, action: Action, script: impl Script) {
        self.wait_for(who);
        if let Err(why) = self.battle.answer(Answer::Act(action.clone())) {
            panic!("{who} may not {action:?}: {why}");
        }
        self.follow(script, Battle::resolve);
    }

    /// Waits for the turn of `who`, and says whether it could take the action.
    #[track_caller]
    pub fn may(&mut self, who: char, action: Action) -> bool {
        self.wait_for(who);
        self.fighter(who).legal(&action).is_ok()
    }

    /// Like [`Play::may`], whatever the verb might be aimed at.
    #[track_caller]
    pub fn can(&mut self, who: char, verb: Verb) -> bool {
        self.wait_for(who);
        self.fighter(who).available(verb).is_ok()
    }

    /// An action that has no aim and rolls nothing.
    #[track_caller]
    pub fn does(&mut self, who: char, verb: Verb) {
        self.act(who, verb.unaimed(), []);
    }

    #[track_caller]
    pub fn aim(&mut self, who: char, verb: Verb, target: char, script: impl Script) {
        self.act(who, verb.at(self.id(target)), script);
    }

    #[track_caller]
    pub fn attack(&mut self, who: char, target: char, script: impl Script) {
        self.aim(who, Verb::Attack(MAIN), target, script);
    }

    /// `path` names every square entered.
    #[track_caller]
    pub fn walk(&mut self, who: char, path: &str, script: impl Script) {
        self.act(who, Gait::Walk.along(squares(path)), script);
    }

    /// Wound damage, as from a blow by `source`.
    #[track_caller]
    pub fn wound(&mut self, source: char, target: char, wounds: i32, script: impl Script) {
        self.battle.inflict(self.id(source), self.id(target), wounds);
        self.follow(script, Battle::resolve);
    }

    /// Plays the steps that `queue` puts on the agenda, for what no action can cause.
    #[track_caller]
    pub fn cause<W>(&mut self, queue: impl FnOnce(Lens<W>, &mut Flow), script: impl Script) {
        self.battle.interrupt(queue);
        self.follow(script, Battle::resolve);
    }

    /// Sets both pools, with no check of any kind.
    pub fn set_pools(&mut self, who: char, pools: [i32; 2]) {
        for (pool, now) in pools.into_iter().enumerate() {
            self.battle.set_pool(self.id(who), pool, now);
        }
    }

    /// Answers what `next` asks until that is a turn, or nothing.
    #[track_caller]
    pub(super) fn follow(&mut self, script: impl Script, mut next: impl FnMut(&mut Battle) -> Option<Question>) {
        drop(self.battle.take_events());
        self.rolls.clear();
        self.prompts.clear();
        let mut script = script.into_iter();
        while let Some(question) = next(&mut self.battle).filter(|question| !matches!(question, Question::Turn(_))) {
            let who = self.letter(question.who());
            let answer = match (question, script.next()) {
                (Question::Roll(roll), Some(Beat::Roll(purpose, total))) if roll.purpose == purpose => {
                    let Some(rolled) = roll.dice.showing(total) else {
                        panic!("{who} rolls {} for {purpose}, which cannot show {total}", roll.dice)
                    };
                    self.rolls.push(roll);
                    Answer::Rolled(rolled)
                }
                (Question::Prompt(prompt), Some(Beat::Reply(letter, accepts))) if letter == who => {
                    self.prompts.push(prompt);
                    Answer::Accept(accepts)
                }
                (Question::Roll(Roll { purpose, dice, .. }), beat) => {
                    panic!("{who} must roll {dice} for {purpose}, but the script has {beat:?}")
                }
                (question, beat) => panic!("{who} is asked {question:?}, but the script has {beat:?}"),
            };
            self.battle.answer(answer).expect("the answer fits the question");
        }
        self.events = self.battle.take_events().collect();
        let unused: Vec<_> = script.collect();
        assert!(unused.is_empty(), "the rules never asked for {unused:?}");
    }
}
