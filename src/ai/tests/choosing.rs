//! The free choices before a blow.

use std::sync::Arc;

use crate::battle::{Answer, Choice, CreatureId, Verb};
use crate::content::{Encounter, Library};
use crate::{ai, rules};

fn first_verb(mine: &str, theirs: &str) -> Verb {
    let text = format!(
        r#"(format: 1, name: "Test", map: ["......", "......"], creatures: [
            ({mine}, side: "us", at: "A1"), ({theirs}, side: "them", at: "C1")])"#
    );
    let mut battle = rules::start(Arc::new(Encounter::read("test.ron", &text, Library::shipped()).unwrap()));
    battle.stage(CreatureId(0));
    let question = battle.advance().unwrap();
    let Answer::Act(action) = ai::decide(&battle, &question) else { panic!("a turn is answered with an action") };
    action.verb
}

#[test]
fn rages_when_an_enemy_is_near() {
    assert_eq!(first_verb(r#"kind: "orc", rages: 1"#, r#"kind: "orc""#), Verb::Choose(Choice::Rage));
}

#[test]
fn uses_power_attack_only_on_a_target_that_is_easy_to_hit() {
    let giant = r#"kind: "hill-giant", feats: ["Power Attack"]"#;
    let easy = first_verb(giant, r#"kind: "orc", hit_points: 200"#);
    assert!(matches!(easy, Verb::Choose(Choice::PowerAttack(1..))), "{easy:?}");
    let hard = first_verb(giant, r#"kind: "orc", hit_points: 200, natural_armor: 18"#);
    assert!(!matches!(hard, Verb::Choose(_)), "{hard:?}");
}
