//! "Roll it": one throw of the dice, played on the board with its log.

use std::collections::VecDeque;

use super::scenario::{Role, Scenario};
use crate::app::game::{Floater, Scene, animation, floaters};
use crate::app::screens::prelude::*;
use crate::battle::{Answer, Battle, Event, Question, Verb};
use crate::dice::Generator;
use crate::present::narrate::Log;

pub struct Sample {
    /// What it was rolled on. Any change to the scenario clears it away.
    pub scenario: Scenario,
    battle: Battle,
    pub scene: Scene,
    pub unshown: VecDeque<Event>,
    /// Seconds into the first of them.
    pub clock: f32,
    pub floaters: Vec<Floater>,
    pub log: Log,
}

impl Sample {
    pub fn roll(scenario: &Scenario) -> Self {
        let mut battle = scenario.battle();
        let scene = Scene::of(&battle);
        let (attacker, target) = (scenario.id(Role::Attacker), scenario.id(Role::Target));
        let (mut dice, assumed) = (Generator::new(fresh_seed()), scenario.oddsmaker(default()));
        let mut next = scenario.action(&battle);
        if next.is_none() {
            battle.inflict(attacker, target, scenario.wounds);
        }
        while next.is_none_or(|action| battle.answer(Answer::Act(action)).is_ok()) {
            while let Some(question) = battle.resolve() {
                let answer = match question {
                    Question::Roll(roll) => Answer::Rolled(dice.roll(roll.dice)),
                    Question::Prompt(prompt) => Answer::Accept(assumed.accepts(prompt.kind)),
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
        let unshown = battle.take_events().collect();
        Sample { scenario: scenario.clone(), battle, scene, unshown, clock: 0.0, floaters: Vec::new(), log: default() }
    }

    /// One frame of it. Says whether there is more to come.
    pub fn play(&mut self, time: &Time<Real>, settings: &Settings) -> bool {
        let seconds =
            settings.speed.rate().map_or(f32::INFINITY, |rate| time.delta_secs().min(animation::LONGEST_FRAME) * rate);
        self.clock += seconds;
        while let Some(event) = self.unshown.front() {
            let timing = animation::timing(&event.what, &self.scene);
            if self.clock < timing.motion {
                break;
            }
            self.clock -= timing.motion + timing.rest;
            self.scene.apply(&self.battle, &event.what);
            floaters::float(&event.what, &self.scene, &mut self.floaters);
            self.log.push(&self.battle, event);
            self.unshown.pop_front();
        }
        self.floaters.retain_mut(|floater| floater.grow_older(seconds, !settings.reduced_motion));
        !self.unshown.is_empty() || !self.floaters.is_empty()
    }
}
