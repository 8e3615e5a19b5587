//! "Roll it": one throw of the dice, played on the board with its log.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Lab;
use super::bench::{Bench, Role};
use crate::analysis::odds::Oddsmaker;
use crate::app::play::animation::{self, Floater};
use crate::app::play::{Scene, fresh_seed};
use crate::app::settings::Settings;
use crate::app::wake::Wake;
use crate::battle::{Answer, Battle, Event, Question, Verb};
use crate::dice::Generator;
use crate::present::narrate::Log;

pub struct Sample {
    /// What it was rolled on. Any change to the bench clears it away.
    bench: Bench,
    battle: Battle,
    pub scene: Scene,
    pub unshown: VecDeque<Event>,
    /// Seconds into the first of them.
    pub clock: f32,
    pub floaters: Vec<Floater>,
    pub log: Log,
}

impl Sample {
    pub fn roll(bench: &Bench) -> Self {
        let mut battle = bench.stage();
        let scene = Scene::of(&battle);
        let (attacker, target) = (bench.id(Role::Attacker), bench.id(Role::Target));
        let (mut dice, assumed) = (Generator::new(fresh_seed()), Oddsmaker { balance: bench.balance, ..default() });
        let mut next = bench.action(&battle);
        if next.is_none() {
            battle.inflict(attacker, target, bench.wounds);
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
            if !bench.blow.verb().is_some_and(Verb::presses_on)
                || !battle.fighter(target).is_active()
                || battle.fighter(attacker).legal(&more).is_err()
            {
                break;
            }
            next = Some(more);
        }
        let unshown = battle.take_events().collect();
        Sample { bench: bench.clone(), battle, scene, unshown, clock: 0.0, floaters: Vec::new(), log: Log::default() }
    }
}

pub fn play(mut lab: ResMut<Lab>, time: Res<Time<Real>>, settings: Res<Settings>, mut wake: ResMut<Wake>) {
    let lab = &mut *lab;
    lab.sample.take_if(|sample| sample.bench != lab.bench);
    let Some(sample) = &mut lab.sample else { return };
    let seconds =
        settings.speed.rate().map_or(f32::INFINITY, |rate| time.delta_secs().min(animation::LONGEST_FRAME) * rate);
    sample.clock += seconds;
    while let Some(event) = sample.unshown.front() {
        let timing = animation::timing(&event.what, &sample.scene);
        if sample.clock < timing.motion {
            break;
        }
        sample.clock -= timing.motion + timing.rest;
        sample.scene.apply(&sample.battle, &event.what);
        animation::float(&event.what, &sample.scene, &mut sample.floaters);
        sample.log.push(&sample.battle, event);
        sample.unshown.pop_front();
    }
    sample.floaters.retain_mut(|floater| floater.grow_older(seconds, !settings.reduced_motion));
    if !sample.unshown.is_empty() || !sample.floaters.is_empty() {
        wake.keep();
    }
}
