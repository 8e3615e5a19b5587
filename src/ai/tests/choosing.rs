//! The free choices before a blow.

use super::*;
use crate::rules::{POWER_ATTACK, RAGE};

fn first_verb((kind, mine): (&str, &str), theirs: &str) -> Verb {
    let mut battle = staged(&["......"; 2], "", &[(kind, "us", "A1", mine), ("orc", "them", "C1", theirs)]);
    let question = battle.advance().unwrap();
    let Answer::Act(action) = decide(&battle, &question) else { panic!("a turn is answered with an action") };
    action.verb
}

#[test]
fn rages_when_an_enemy_is_near() {
    assert_eq!(first_verb(("orc", "rages: 1"), ""), Verb::Own(RAGE, 0));
}

#[test]
fn stops_changing_its_style_after_four_changes_in_a_turn() {
    let placed = [("hill-giant", "us", "A1", r#"feats: ["Power Attack"]"#), ("orc", "them", "C1", "hit_points: 200")];
    let mut battle = staged(&["......"; 2], "", &placed);
    for points in [1, 0, 1, 0] {
        battle.answer(Answer::Act(Verb::Own(POWER_ATTACK, points).unaimed())).unwrap();
    }
    let question = battle.advance().unwrap();
    let Answer::Act(action) = decide(&battle, &question) else { panic!("a turn is answered with an action") };
    assert!(action.target().is_some(), "{action:?}");
}

#[test]
fn uses_power_attack_only_on_a_target_that_is_easy_to_hit() {
    let giant = ("hill-giant", r#"feats: ["Power Attack"]"#);
    let easy = first_verb(giant, "hit_points: 200");
    assert!(matches!(easy, Verb::Own(POWER_ATTACK, 1..)), "{easy:?}");
    let hard = first_verb(giant, "hit_points: 200, natural_armor: 18");
    assert!(!matches!(hard, Verb::Own(..)), "{hard:?}");
}
