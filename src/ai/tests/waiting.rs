//! Guarding, readying, and the choices made in other creatures' turns.

use super::*;

const READY: Verb = Verb::Ready(Plan::Attack(MAIN));

#[test]
fn guards_with_a_spare_move_action() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", ""), ("orc", "b", "D3", "")]);
    assert_eq!(verbs(&mut battle), [Verb::Attack(MAIN), Verb::Guard]);
}

#[test]
fn readies_a_blow_in_place_of_a_second_move() {
    // The rubble rules out a charge.
    let map = ["...,.........................."; 5];
    let mut battle = staged(&map, "", &[("orc", "a", "A3", SWORD_ONLY), ("orc", "b", "O3", "")]);
    assert_eq!(verbs(&mut battle), [Verb::Move(Gait::Walk), READY]);
}

#[test]
fn readies_a_charge_for_an_enemy_just_out_of_its_range() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A3", SWORD_ONLY), ("orc", "b", "P3", "")]);
    assert_eq!(verbs(&mut battle), [Verb::Ready(Plan::Charge(MAIN))]);
}

#[test]
fn readies_every_attack_that_it_has() {
    let mut battle = staged(&FIELD, "", &[("pikeman", "a", "A3", "base_attack: 6"), ("orc", "b", "I3", "")]);
    assert_eq!(verbs(&mut battle), [Verb::Ready(Plan::FullAttack(MAIN))]);
}

#[test]
fn sheds_a_burden_and_works_at_its_bonds() {
    let hindered = r#"weapons: ["longsword"], load: "over", bound: "heavily""#;
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A3", hindered), ("orc", "b", "I3", "")]);
    assert_eq!(verbs(&mut battle), [Verb::DropBurden, Verb::SlipBonds]);
}

#[test]
fn lets_a_shorter_reach_come_to_it() {
    let mut battle = staged(&FIELD, "", &[("pikeman", "a", "A3", ""), ("orc", "b", "I3", "")]);
    assert_eq!(verbs(&mut battle), [READY]);
}

#[test]
fn holds_a_doorway_but_not_for_ever() {
    let map = ["..#.......", "..........", "..#......."];
    let mut battle = staged(&map, "", &[("orc", "a", "B2", SWORD_ONLY), ("orc", "b", "H2", "")]);
    assert_eq!(unopposed(&mut battle, 1), [READY]);
    assert!(has_attacked(&unopposed(&mut battle, 3)));
}

#[test]
fn does_not_wait_to_be_shot() {
    let mut battle = staged(&FIELD, "", &[("pikeman", "a", "A3", ""), ("ranger-4", "b", "I3", "")]);
    assert!(has_attacked(&verbs(&mut battle)));
}

fn accepts(battle: &Battle, kind: PromptKind) -> bool {
    decide(battle, &Question::Prompt(Prompt { who: ME, kind })) == Answer::Accept(true)
}

#[test]
fn pays_with_its_next_move_only_for_a_blow_that_can_hurt() {
    let creatures =
        [("goblin", "a", "C3", ""), ("orc", "b", "D2", r#"armor: "full-plate""#), ("orc", "b", "D4", "armor: None")];
    let battle = staged(&FIELD, "", &creatures);
    let (provocation, payment) = (rules::Provocation::Moving.phrase(), rules::Payment::NextMove.phrase());
    let offer = |target, is_dear| PromptKind::Opportunity { target, provocation, payment, key: "", is_dear };
    assert!(!accepts(&battle, offer(FIRST, true)));
    assert!(accepts(&battle, offer(FIRST, false)));
    assert!(accepts(&battle, offer(SECOND, true)));
}

#[test]
fn tries_balance_unless_only_falling_prone_avoids_the_edge_and_takes_a_draw() {
    let battle = staged(&FIELD, "", &[("orc", "a", "C3", ""), ("orc", "b", "D3", "")]);
    let balance = |hazard| PromptKind::KeepFeet { dc: 15, bonus: 0, fallen: Feet(0), standing: Feet(5), hazard };
    let answers = [[false, false], [false, true], [true, true]].map(|hazard| accepts(&battle, balance(hazard)));
    assert_eq!(answers, [true, false, true]);
    assert!(accepts(&battle, PromptKind::Draw));
}
