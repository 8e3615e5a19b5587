//! "Roll it": one throw of the dice, played on the board with its log.

use super::scenario::{Role, Scenario};
use crate::app::game::{Animation, Scene};
use crate::app::screens::prelude::*;
use crate::battle::{Answer, Battle, Event, Question, Verb};
use crate::dice::Generator;
use crate::present::narrate::Log;

pub struct Sample {
    /// What it was rolled on. Any change to the scenario clears it away.
    pub scenario: Scenario,
    battle: Battle,
    pub scene: Scene,
    events: Vec<Event>,
    shown: usize,
    pub animation: Animation,
    pub log: Log,
}

impl Sample {
    pub fn roll(scenario: &Scenario) -> Self {
        let mut battle = scenario.battle();
        let scene = Scene::of(&battle);
        let (attacker, target) = (scenario.id(Role::Attacker), scenario.id(Role::Target));
        let (mut dice, assumed) = (Generator::new(fresh_seed()), scenario.oddsmaker(default()));
        let mut next = scenario.action(&battle, target);
        if next.is_none() {
            battle.inflict(attacker, target, scenario.wounds);
        }
        while next.is_none_or(|action| battle.answer(Answer::Act(action)).is_ok()) {
            while let Some(question) = battle.resolve() {
                let answer = match question {
                    Question::Roll(roll) => Answer::Rolled(dice.roll(roll.dice)),
                    Question::Prompt(prompt) => Answer::Accept(assumed.answer(&battle, prompt)),
                    Question::Turn(_) => break,
                };
                battle.answer(answer).expect("each answer is of the kind asked for");
            }
            let more = Verb::NextAttack.at(target);
            if !scenario.kind.verb().is_some_and(Verb::presses_on)
                || !battle.fighter(target).is_active()
                || battle.fighter(attacker).legal(&more).is_err()
            {
                break;
            }
            next = Some(more);
        }
        let events = battle.take_events().collect();
        Sample { scenario: scenario.clone(), battle, scene, events, shown: 0, animation: default(), log: default() }
    }

    /// One frame of it. Says whether there is more to come.
    pub fn play(&mut self, time: &Time<Real>, settings: &Settings, view: &View, sounds: &mut Sounds) -> bool {
        self.animation.pass(time, settings, view, false);
        while self.animation.show(&mut self.scene, &self.battle, &self.events, self.shown) {
            self.log.push(&self.battle, &self.events[self.shown]);
            self.shown += 1;
        }
        self.animation.settle(&mut self.scene, sounds) || self.shown < self.events.len()
    }
}
