//! The brute, the tactician and its hints.

use super::*;
use crate::ai::{Minds, Opponent, hint};

/// The first creature's actions in this turn, without the one that ends it.
fn turn_of(opponent: Opponent, battle: &mut Battle) -> Vec<Action> {
    let (mut minds, mut actions) = (Minds::new(vec![opponent]), Vec::new());
    loop {
        let question = next_choice(battle);
        let answer = minds.decide(battle, &question);
        match &answer {
            Answer::Act(action) if action.verb == Verb::EndTurn => return actions,
            Answer::Act(action) => actions.push(action.clone()),
            _ => {}
        }
        battle.answer(answer).unwrap();
    }
}

fn brute_verbs(battle: &mut Battle) -> Vec<Verb> {
    turn_of(Opponent::Brute, battle).iter().map(|action| action.verb).collect()
}

#[test]
fn the_brute_attacks_the_nearest_however_tempting_another_is() {
    let creatures = [("orc", "a", "A3", ""), ("fighter-4", "b", "D3", "feats: []"), ("goblin", "b", "E5", "")];
    let mut battle = staged(&FIELD, "", &creatures);
    battle.set_pool(SECOND, 0, 0);
    let actions = turn_of(Opponent::Brute, &mut battle);
    assert_eq!((actions.len(), &actions[1]), (2, &Verb::Attack(MAIN).at(FIRST)));
    assert_eq!(square(&battle).x, 2);
}

#[test]
fn the_brute_goes_by_the_length_of_the_walk_and_not_as_the_crow_flies() {
    let map = [".......", "######.", "......."];
    let creatures = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "A3", ""), ("orc", "b", "F1", "")];
    assert_eq!(turn_of(Opponent::Brute, &mut staged(&map, "", &creatures))[1], Verb::Attack(MAIN).at(SECOND));
}

#[test]
fn the_brute_makes_a_full_attack_when_it_can_and_never_guards() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", "base_attack: 6"), ("orc", "b", "D3", "")]);
    assert_eq!(brute_verbs(&mut battle), [Verb::FullAttack(MAIN), Verb::NextAttack]);
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", ""), ("orc", "b", "D3", "")]);
    assert_eq!(brute_verbs(&mut battle), [Verb::Attack(MAIN)]);
}

#[test]
fn the_brute_opens_a_door_in_its_way() {
    let mut battle = staged(&[".+..."], "", &[("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "E1", "")]);
    assert_eq!(brute_verbs(&mut battle), [Verb::UseDoor, Verb::Move(Gait::Walk)]);
}

/// The quick opponent values a wound by the weapon in the enemy's hand, and cannot see that the goblin has no way to
/// use its own, or that the orc is about to strike.
fn a_harmless_enemy_and_a_deadly_one() -> Battle {
    let helpless =
        r#"weapons: ["greataxe"], armor: None, bound: "heavily", base_attack: 5, abilities: (str: 1, dex: 1)"#;
    let deadly = r#"weapons: ["dagger"], armor: None, abilities: (str: 40)"#;
    let creatures = [
        ("barbarian-4", "a", "B1", "feats: [], rages: 0"),
        ("goblin", "b", "A1", helpless),
        ("orc", "b", "C1", deadly),
    ];
    let mut battle = staged(&["..."], "", &creatures);
    battle.set_pool(SECOND, 0, 0);
    battle.set_pool(SECOND, 1, 6);
    battle
}

#[test]
fn the_tactician_finds_by_trying_what_a_glance_misses() {
    let first_target = |opponent| turn_of(opponent, &mut a_harmless_enemy_and_a_deadly_one())[0].target();
    assert_eq!([Opponent::Quick, Opponent::Tactician].map(first_target), [Some(FIRST), Some(SECOND)]);
}

#[test]
fn the_tactician_leaves_the_battle_alone_and_answers_alike_whatever_it_thought_before() {
    let mut battle = a_harmless_enemy_and_a_deadly_one();
    let (question, mut minds) = (next_choice(&mut battle), Minds::new(vec![Opponent::Tactician]));
    let before = battle.snapshot();
    let answers = [(); 2].map(|()| minds.decide(&battle, &question));
    assert_eq!((&answers[0], battle.snapshot()), (&answers[1], before));
}

#[test]
fn a_hint_is_the_tacticians_choice_with_a_reason() {
    let mut battle = a_harmless_enemy_and_a_deadly_one();
    let question = next_choice(&mut battle);
    let hint = hint(&battle, &question);
    assert_eq!(hint.answer, Answer::Act(Verb::Attack(MAIN).at(SECOND)));
    assert!(hint.reason.starts_with("To ") && hint.reason.contains("better than"), "{}", hint.reason);
}
