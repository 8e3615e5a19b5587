//! Each behaviour, on a small drawn map.

use std::sync::Arc;

use super::decide;
use crate::battle::*;
use crate::content::{Encounter, Library, shipped_levels};
use crate::dice::Generator;
use crate::grid::sketch::at;
use crate::grid::{Feet, Square};
use crate::rules;

const ME: CreatureId = CreatureId(0);
const FIRST: CreatureId = CreatureId(1);
const SECOND: CreatureId = CreatureId(2);
const MAIN: WeaponId = WeaponId::MAIN;

const FIELD: [&str; 5] = [".............................."; 5];
const SWORD_ONLY: &str = r#"weapons: ["longsword"]"#;

/// A creature as (kind, side, square, overrides).
type Listed<'a> = (&'a str, &'a str, &'a str, &'a str);

/// It is the first creature's turn. `more` holds further fields of the encounter.
fn staged(map: &[&str], more: &str, creatures: &[Listed]) -> Battle {
    let list =
        creatures.iter().map(|(kind, side, at, more)| format!("(kind: {kind:?}, side: {side:?}, at: {at:?}, {more})"));
    let list = list.collect::<Vec<_>>().join(",");
    let text = format!(r#"(format: 1, name: "Test", map: {map:?}, creatures: [{list}], {more})"#);
    let mut battle = rules::start(Arc::new(Encounter::read("test.ron", &text, Library::shipped()).unwrap()));
    battle.skip_to_turn(ME);
    battle
}

/// Every die shows 1, so every attack misses and nobody is moved by a blow.
fn next_choice(battle: &mut Battle) -> Question {
    loop {
        match battle.advance().unwrap() {
            Question::Roll(roll) => {
                battle.answer(Answer::Rolled(roll.dice.showing(roll.dice.least()).unwrap())).unwrap()
            }
            question => return question,
        }
    }
}

/// Plays out the current turn, and gives its actions without the one that ends it.
fn turn(battle: &mut Battle) -> Vec<Action> {
    let who = next_choice(battle).who();
    let mut actions = Vec::new();
    loop {
        let question = next_choice(battle);
        if matches!(question, Question::Turn(other) if other != who) {
            return actions;
        }
        let answer = decide(battle, &question);
        battle.answer(answer.clone()).unwrap();
        match answer {
            Answer::Act(action) if action.verb != Verb::EndTurn => actions.push(action),
            _ => {}
        }
    }
}

fn verbs(battle: &mut Battle) -> Vec<Verb> {
    turn(battle).iter().map(|action| action.verb).collect()
}

/// The first creature's verbs over some rounds in which the others do nothing.
fn unopposed(battle: &mut Battle, rounds: usize) -> Vec<Verb> {
    let mut all = Vec::new();
    for _ in 0..rounds {
        all.extend(verbs(battle));
        while next_choice(battle) != Question::Turn(ME) {
            battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
        }
    }
    all
}

/// From initiative to the end, with the computer playing everyone. `watch` is shown each question first.
fn play_out(encounter: &Arc<Encounter>, seed: u64, mut watch: impl FnMut(&Battle, &Question)) -> Battle {
    let (mut battle, mut dice) = (rules::start(encounter.clone()), Generator::new(seed));
    while let Ok(question) = battle.advance_rolling(&mut dice) {
        watch(&battle, &question);
        battle.answer(decide(&battle, &question)).unwrap();
    }
    battle
}

fn has_attacked(verbs: &[Verb]) -> bool {
    verbs.iter().any(|verb| matches!(verb, Verb::Attack(_) | Verb::FullAttack(_) | Verb::Charge(_)))
}

fn square(battle: &Battle) -> Square {
    battle.fighter(ME).footprint().at
}

mod choosing;
mod dark;
mod duties;
mod fighting;
mod flying;
mod magic;
mod maneuvering;
mod moving;
mod obvious;
mod openers;
mod opponents;
mod scrambling;
mod specials;
mod swimming;
mod waiting;
mod zones;
