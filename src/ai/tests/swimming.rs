//! Deep water, climb speeds and burrowing.

use super::*;
use crate::battle::water::{DIVE, SURFACE};

const SWIMMER: &str = r#"weapons: ["longsword"], armor: None, shield: None, skills: (swim: 9)"#;
const PLATED: &str = r#"weapons: ["longsword"], armor: "full-plate", skills: (swim: 0)"#;
const STILL: &str = r#"weapons: ["longsword"], behaviour: "hold""#;
const RIVER: [&str; 7] = ["..==..", "..ww..", "..ww..", "..ww..", "..ww..", "..ww..", "..ww.."];

/// Whether anyone has had to make a Swim check.
fn has_swum(battle: &mut Battle) -> bool {
    battle.take_events().any(|event| matches!(event.what, Happening::Checks(Check { name: "Swim", .. })))
}

#[test]
fn it_takes_the_bridge_in_armor_and_swims_where_that_is_shorter() {
    let far: Vec<&str> = RIVER.into_iter().chain([RIVER[1]; 8]).collect();
    for (keys, swims) in [(PLATED, false), (SWIMMER, true)] {
        let mut battle = staged(&far, "", &[("orc", "a", "B15", keys), ("orc", "b", "F15", STILL)]);
        let verbs = unopposed(&mut battle, 6);
        assert_eq!((has_swum(&mut battle), has_attacked(&verbs)), (swims, true), "{keys}");
    }
}

#[test]
fn it_keeps_out_of_water_that_it_would_drown_in_and_gets_out_if_it_is_in() {
    let mut battle = staged(&RIVER[1..], "", &[("orc", "a", "B3", PLATED), ("orc", "b", "F3", STILL)]);
    unopposed(&mut battle, 8);
    assert!(!has_swum(&mut battle));
    let poor = r#"weapons: ["longsword"], armor: "chainmail", skills: (swim: 0)"#;
    let battle = staged(&RIVER[1..], "", &[("orc", "a", "C3", poor), ("orc", "b", "F3", STILL)]);
    let first = crate::ai::quick::act(battle.fighter(ME));
    assert_eq!(battle.rules().path_of(battle.fighter(ME), &first), [at("B3")]);
}

#[test]
fn it_shoves_an_armored_enemy_into_deep_water_but_not_a_swimmer() {
    for (keys, shoves) in [(PLATED.to_owned(), true), (format!("{PLATED}, swim: 30"), false)] {
        let mut battle = staged(&["...ww"], "", &[("orc", "a", "B1", SWORD_ONLY), ("fighter-4", "b", "C1", &keys)]);
        assert_eq!(verbs(&mut battle).contains(&Verb::Maneuver(Maneuver::BullRush)), shoves, "{keys}");
    }
}

#[test]
fn in_armor_it_minds_having_its_back_to_deep_water() {
    let battle =
        staged(&[".....w"; 3], "", &[("fighter-4", "a", "E2", PLATED), ("ogre", "b", "C1", r#"size: "medium""#)]);
    let me = battle.fighter(ME);
    let survey = crate::ai::Survey::new(me, me.rules().budget(me), false);
    let footing = |square| survey.footing(me.footprint().moved_to(at(square)));
    assert!(footing("F2") < footing("E1") && footing("E1") < footing("A3"));
}

#[test]
fn a_crocodile_dives_from_an_archer_lies_in_wait_and_comes_out_in_the_end() {
    let map = ["wwww.............."; 3];
    let mut battle = staged(&map, "", &[("crocodile", "a", "A2", ""), ("orc", "b", "R2", r#"weapons: ["shortbow"]"#)]);
    assert!(unopposed(&mut battle, 1).contains(&Verb::Own(DIVE, 0)));
    assert!(square(&battle).x == 3 && battle.fighter(ME).is_submerged());
    assert!(has_attacked(&unopposed(&mut battle, 8)));
}

#[test]
fn a_fish_comes_up_to_strike_at_the_bank() {
    let fish = r#"speed: 0, breathes_water: true, special_attacks: []"#;
    let mut battle = staged(&["wwwwww.."], "", &[("crocodile", "a", "C1", fish), ("orc", "b", "G1", STILL)]);
    battle.advance().unwrap();
    battle.answer(Answer::Act(Verb::Own(DIVE, 0).unaimed())).unwrap();
    let verbs = unopposed(&mut battle, 3);
    assert!(verbs.contains(&Verb::Own(SURFACE, 0)) && has_attacked(&verbs), "{verbs:?}");
}

#[test]
fn it_goes_up_a_cliff_at_its_climb_speed() {
    let climber = r#"weapons: ["longsword"], climb: 20, armor: None"#;
    let mut battle =
        staged(&["....."], r#"heights: ["00888"]"#, &[("orc", "a", "B1", climber), ("orc", "b", "D1", STILL)]);
    assert_eq!(unopposed(&mut battle, 1), [Verb::Move(Gait::Climb); 2]);
    assert!(has_attacked(&unopposed(&mut battle, 1)));
}

#[test]
fn a_burrower_comes_under_the_ground_and_up_beside_its_prey() {
    for rules in ["d20", "fifth", "undnd"] {
        let (more, digger) = (format!("rules: {rules:?}"), "burrow: 30, speed: 30");
        let mut battle = staged(&FIELD, &more, &[("wolf", "a", "A3", digger), ("wolf", "b", "Q3", "")]);
        let (mut dice, mut was_buried) = (Generator::new(1), false);
        let strike = loop {
            let question = battle.advance_rolling(&mut dice).unwrap();
            was_buried |= battle.fighter(ME).is_buried();
            match if question.who() == ME { decide(&battle, &question) } else { Answer::Act(Verb::EndTurn.unaimed()) } {
                Answer::Act(action) if action.target().is_some() => break battle.clock().round,
                Answer::Act(Action { verb: Verb::Move(gait), .. }) if gait != Gait::Burrow => {
                    panic!("{rules}: {gait:?}")
                }
                answer => battle.answer(answer).unwrap(),
            }
        };
        assert!(was_buried && strike <= 3, "{rules}: round {strike}");
    }
}

#[test]
fn no_draw_is_called_while_someone_swims_or_flies_the_long_way() {
    // The way leads off for more than ten rounds before it turns back.
    let rows = |ground: &str| {
        [format!(".{}", ground.repeat(40)), format!("{}{ground}", "#".repeat(40)), format!("..{}", ground.repeat(39))]
    };
    for (ground, keys) in [("w", "skills: (swim: 20), speed: 40"), ("v", "fly: 10, wingless: true, speed: 5")] {
        let orc = r#"kind: "orc", weapons: ["longsword"], armor: None"#;
        let text = format!(
            r#"(format: 1, name: "Test", map: {:?}, creatures: [({orc}, side: "a", at: "A1", {keys}),
            ({orc}, side: "b", at: "A3", behaviour: "hold")])"#,
            rows(ground)
        );
        let battle = play_out(&Arc::new(Encounter::read("test.ron", &text, Library::shipped()).unwrap()), 1, |_, _| {});
        assert!(battle.clock().outcome.unwrap().winner.is_some(), "{keys}");
    }
}
