//! Any legal play ends, and leaves everyone somewhere possible.

use super::{LONGEST_FIGHT, for_each_case, one_in, random_answer, random_encounter};
use crate::battle::{Answer, Battle, Fighter, Life, Posture, Question};
use crate::content::Rules;
use crate::dice::Generator;
use crate::grid::{Feet, Medium};
use crate::{ai, rules};

/// A sensible turn has a few actions and the blows of one full attack. A random one may go on taking free actions.
const LONGEST_TURN: usize = 30;

/// Nobody hangs in the air without flying.
fn assert_is_held_up(one: Fighter) {
    let (map, there, name) = (one.map(), one.footprint(), one.name());
    let has_wings = one.speeds().fly > Feet(0);
    assert_eq!(map.alighted(there), there, "{name} is level with the ground, and not on it");
    if there.height.is_none() {
        assert!(map.can_stand(there) || has_wings, "{name} is down a chasm at {}, and still in the fight", there.at);
    } else if map.is_buried(there) {
        assert!(one.speeds().burrow > Feet(0), "{name} is under the ground at {}", there.at);
    } else {
        let is_able = one.is_active() && one.posture() == Posture::Standing;
        let is_up = has_wings && one.life() != Life::Dead && (is_able || one.speeds().wingless);
        assert!(is_up && map.admits(Medium::Air, there), "{name} hangs in the air at {there:?}");
    }
}

fn assert_everyone_has_room(battle: &Battle) {
    for one in battle.fighters().filter(|one| !one.is_gone()) {
        let there = one.footprint();
        assert!(battle.map().fits(there), "{} is in a wall at {}", one.name(), there.at);
        if one.berth().is_none() {
            assert_is_held_up(one);
        }
        let fills_its_space = |who: &Fighter| who.is_active() && !who.shares_squares() && who.berth().is_none();
        // A flier can fall on another where the map has no room for both.
        let is_cornered = |who| crate::rules::common::prelude::room::nearest_free(who, None).is_none();
        for other in one.others().filter(|other| fills_its_space(&one) && fills_its_space(other)) {
            assert!(
                !battle.map().clash(other.footprint(), there) || is_cornered(one) && is_cornered(other),
                "{} and {} share {}",
                one.name(),
                other.name(),
                there.at
            );
        }
    }
}

fn play_out(
    ruleset: Rules,
    chance: &mut Generator,
    longest_turn: usize,
    player: impl Fn(&Battle, &Question, &mut Generator) -> Answer,
) {
    let mut battle = rules::start(random_encounter(ruleset, chance));
    let (mut turn, mut actions) = ((0, 0), 0);
    for _ in 0..LONGEST_FIGHT {
        let next = battle.advance_rolling(chance);
        super::show_events(&mut battle);
        let Ok(question) = next else { return assert_everyone_has_room(&battle) };
        if let Question::Turn(who) = question {
            assert_everyone_has_room(&battle);
            let one = battle.fighter(who);
            assert!(one.is_active() || one.roams(), "{} is asked to act", one.name());
            let now = (battle.clock().round, battle.clock().turn);
            actions = if std::mem::replace(&mut turn, now) == now { actions + 1 } else { 0 };
            assert!(actions < longest_turn, "{}'s turn does not end", battle.fighter(who).name());
        }
        let answer = player(&battle, &question, chance);
        assert_eq!(battle.answer(answer.clone()), Ok(()), "{answer:?} to {question:?}");
    }
    panic!("the fight is still going in round {}", battle.clock().round);
}

#[test]
fn random_legal_play_ends_and_leaves_everyone_room() {
    for_each_case(30, |ruleset, chance| play_out(ruleset, chance, LONGEST_FIGHT, random_answer));
}

#[test]
fn the_opponent_plays_legally_to_the_end() {
    for_each_case(30, |ruleset, chance| {
        play_out(ruleset, chance, LONGEST_TURN, |battle, question, _| ai::decide(battle, question))
    });
}

#[test]
fn the_opponent_answers_legally_from_wherever_random_play_leaves_it() {
    for_each_case(20, |ruleset, chance| {
        play_out(ruleset, chance, LONGEST_FIGHT, |battle, question, chance| {
            if one_in(chance, 2) { ai::decide(battle, question) } else { random_answer(battle, question, chance) }
        });
    });
}
