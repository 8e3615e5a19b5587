//! What the opponent makes of these rules, which it knows only through the trait.

use super::*;
use crate::dice::Generator;

/// The brief log of `A`'s first turn.
fn turn(scene: Scene) -> String {
    let (mut play, mut dice) = (scene.begin(), Generator::new(1));
    while let Ok(question) = play.battle.advance_rolling(&mut dice) {
        if matches!(question, Question::Turn(who) if who != play.id('A')) {
            break;
        }
        play.battle.answer(crate::ai::decide(&play.battle, &question)).unwrap();
    }
    play.events = play.battle.take_events().collect();
    log(&play)
}

#[track_caller]
fn assert_tells(scene: Scene, phrases: &[&str]) {
    let told = turn(scene);
    let mut rest = told.as_str();
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its place in:\n{told}")).1;
    }
}

#[test]
fn it_dashes_toward_a_far_enemy_and_an_orc_still_attacks() {
    assert_tells(scene("A..................X").with('X', r#"weapons: ["longbow"]"#), &["dashes, as its action"]);
    let start = scene("........... A.........X ...........").with('A', r#"kind: "orc", weapons: ["greataxe"]"#);
    assert_tells(start, &["dashes, as its bonus action", "Greataxe"]);
}

#[test]
fn a_goblin_strikes_and_slips_away() {
    let start = scene("....AX").with('A', r#"kind: "goblin""#);
    assert_tells(start, &["Scimitar", "disengages, as its bonus action", "moves to"]);
}

#[test]
fn a_spent_archer_gives_up_its_action_to_get_away() {
    let start = scene("....AX.....B").with('A', r#"weapons: ["sling"], hit_points_left: 5"#);
    assert_tells(start, &["A disengages", "moves to"]);
}

#[test]
fn a_fighter_makes_both_attacks_surges_and_takes_a_second_wind() {
    let told = turn(scene("AX").with('A', r#"kind: "fighter-5", hit_points_left: 15, potions: []"#));
    assert_eq!((told.matches("Longsword").count(), told.contains("second wind")), (4, true), "{told}");
}

#[test]
fn a_cleric_raises_a_fallen_friend_and_a_wizard_burns_a_crowd() {
    let fallen = r#"kind: "hero", hit_points_left: 0, vitality: 0"#;
    let start = scene("B..A......X").with('X', r#"kind: "orc""#).with('A', r#"kind: "cleric-5""#).with('B', fallen);
    assert_tells(start, &["on B", "B is conscious again"]);
    assert_tells(scene("A.........XY ..........WZ").with('A', r#"kind: "wizard-5""#), &["casts fireball"]);
}

#[test]
fn it_walks_round_to_shove_an_enemy_into_a_chasm() {
    let start = scene("A.#. ..Xv ..#.").with('A', r#"weapons: ["club"], abilities: (str: 18)"#);
    assert_tells(start, &["moves to B2", "shoves X"]);
}

#[test]
fn a_weakling_helps_a_giant_and_one_with_no_way_to_the_enemy_dodges() {
    assert_tells(scene("AXB").with('A', r#"weapons: ["unarmed-strike"]"#), &["distracts X for an ally"]);
    assert_tells(scene("A#X"), &["A dodges"]);
}

#[test]
fn it_uses_a_bonus_action_and_an_ability_within_its_multiattack() {
    let jab = r#"special_attacks: [(name: "Jab", when: "free action", shape: "target", range: 5, effects: [(damage: "1d4")])]"#;
    assert_tells(scene("AX").with('A', jab), &["Stick", "jab"]);
    let told = turn(scene("A.X").with('A', r#"kind: "mummy""#));
    assert!(told.contains("Rotting fist") && told.contains("dreadful glare"), "{told}");
}

#[test]
fn it_lashes_out_between_turns_and_parries() {
    let tail = r#"legendary_actions: 1, special_attacks: [(kind: "tail-attack", effects: [(attack: "stick")])]"#;
    assert_tells(
        scene("AX").with('A', r#"weapons: ["club"]"#).with('X', tail),
        &["X takes a legendary action", "Stick"],
    );
    let knight = r#"weapons: ["longsword"], special_qualities: [(kind: "parry", effects: [(modifier: 19, to: ["defense"], one_attack: true, on_self: true)])]"#;
    let told = turn(scene("AX").with('A', r#"weapons: ["club"], attacks: 8"#).with('X', knight));
    assert!(told.to_lowercase().contains("x's parry"), "{told}");
}
