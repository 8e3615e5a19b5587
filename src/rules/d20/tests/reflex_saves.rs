//! The saves before a blow, what hinders a creature, and getting out of the way.

use super::*;

const NIMBLE: &str = "abilities: (dex: 18)";
const PRONE: &str = r#"posture: "prone""#;

/// A and B act before X, who is still flat-footed.
fn ambush(keys: &str) -> Play {
    Scene::new("AXB").with('A', "base_attack: 6").with('X', keys).roll_initiative([20, 15, 1].map(initiative))
}

/// The rule and the DC of each check.
fn saves(play: &Play) -> Vec<(RuleId, i32)> {
    let save = |event: &Event| match &event.what {
        Happening::Checks(check) => Some((event.rule, check.dc.total())),
        _ => None,
    };
    play.events.iter().filter_map(save).collect()
}

#[test]
fn flat_footed_has_one_save_for_each_attacker() {
    for (die, defense) in [(6, 14), (5, 10)] {
        let mut play = ambush(NIMBLE);
        play.aim('A', Verb::FullAttack(MAIN), 'X', [reflex(die), MISS]);
        assert_eq!((play.dc("Reflex"), play.blow().defense), (10, defense));
        play.aim('A', Verb::NextAttack, 'X', [MISS]);
        assert_eq!(play.blow().defense, defense);
        play.attack('B', 'X', [reflex(1), MISS]);
        assert_eq!(play.blow().defense, 10);
    }
}

#[test]
fn flat_footed_save_decides_a_sneak_attack() {
    let scene = Scene::new("AX").with('A', r#"sneak_attack: "1d6""#);
    let mut play = scene.clone().roll_initiative([20, 1].map(initiative));
    play.attack('A', 'X', [reflex(10), attack(10), damage(1)]);
    assert_eq!(play.pools('X'), [39, 10]);
    let mut play = scene.roll_initiative([20, 1].map(initiative));
    play.attack('A', 'X', [reflex(9), attack(10), damage(1), roll("Sneak attack", 4)]);
    assert_eq!(play.pools('X'), [35, 10]);
}

#[test]
fn flat_footed_save_comes_before_a_touch_attack_too() {
    let mut play = ambush(NIMBLE);
    play.aim('A', Verb::Maneuver(Maneuver::Grapple), 'X', [reflex(6), MISS]);
    assert_eq!(play.blow().defense, 14);
}

#[test]
fn no_wisdom_has_none_of_the_saves_before_a_blow() {
    ambush(r#"type: "construct", posture: "prone", load: "over""#).attack('A', 'X', [MISS]);
}

#[test]
fn posture_saves_come_after_flat_footed_and_load_each_harder_than_the_last() {
    let mut play = ambush(r#"posture: "prone", load: "over""#);
    play.attack('A', 'X', [reflex(10), reflex(12), yes('X'), reflex(16), MISS]);
    assert_eq!(saves(&play), [("flat-footed", 10), ("load", 12), ("posture", 16)]);
    assert_eq!(play.blow().defense, 10);
}

#[test]
fn posture_and_bonds_cap_dexterity_and_the_worst_counts() {
    let seated = r#"posture: "seated""#;
    let all = [(seated, 10), (PRONE, 8), ("bound: true", 8), (r#"bound: "heavily", posture: "prone""#, 6)];
    for (keys, defense) in all {
        assert_eq!(Scene::new("AX").with('X', NIMBLE).with('X', keys).begin().stat('X', "Defense"), defense, "{keys}");
    }
}

#[test]
fn posture_save_is_dc_10_seated_and_12_prone_and_provokes_nobody() {
    for (posture, dc, down) in [("seated", 10, 10), ("prone", 12, 8)] {
        for (die, defense) in [(dc - 4, 14), (dc - 5, down)] {
            let mut play =
                on_guard(Scene::new("AX").with('X', NIMBLE).with('X', &format!("posture: {posture:?}")), 'A');
            play.attack('A', 'X', [yes('X'), reflex(die), MISS]);
            assert_eq!((play.dc("Reflex"), play.blow().defense), (dc, defense));
        }
    }
}

#[test]
fn posture_save_is_offered_once_per_attacker_per_round() {
    let mut play = Scene::new("AXB").with('A', "base_attack: 6").with('X', PRONE).begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [yes('X'), reflex(2), MISS]);
    play.aim('A', Verb::NextAttack, 'X', [MISS]);
    play.attack('B', 'X', [no('X'), MISS]);
    play.attack('A', 'X', [no('X'), MISS]);
}

#[test]
fn posture_save_is_advised_against_a_blade_and_not_against_arrows() {
    for (drawing, weapon, is_wise) in [("AX", "", true), ("A..X", BOW, false)] {
        let mut play = Scene::new(drawing).with('A', weapon).with('X', PRONE).begin();
        play.attack('A', 'X', [no('X'), MISS]);
        assert!(matches!(play.prompts[0].kind, PromptKind::Own { advised, .. } if advised == is_wise));
    }
}

#[test]
fn posture_seated_is_2_harder_to_shoot_and_must_stand_to_move() {
    let scene = Scene::new("A..X.").with('A', r#"weapons: ["shortbow"]"#);
    let mut play = scene.with('X', r#"posture: "seated""#).begin();
    play.attack('A', 'X', [no('X'), MISS]);
    assert!(play.blow().defense == 12 && !play.can('X', Verb::Move(Gait::Walk)));
    play.does('X', Verb::StandUp);
    play.walk('X', "E1", []);
}

#[test]
fn bonds_hamper_movement_and_come_off_by_degrees() {
    let mut play = Scene::new("A.......X").with('A', r#"bound: "heavily""#).begin();
    assert!(play.is('A', "Heavily bound") && !play.can('A', Verb::Move(Gait::Walk)));
    for (die, condition) in [(19, "Heavily bound"), (20, "Bound")] {
        play.act('A', Verb::SlipBonds.unaimed(), [roll("Escape Artist", die)]);
        assert!(play.is('A', condition) && !play.can('A', Verb::Guard));
        play.next_turn('A', []);
    }
    assert!(play.line('A', "Speed").text == "15 ft" && !play.can('A', Verb::Move(Gait::Run)));
    play.act('A', Verb::SlipBonds.unaimed(), [roll("Escape Artist", 20)]);
    assert_eq!((&*play.line('A', "Speed").text, play.stat('A', "Defense")), ("30 ft", 10));

    let mut play = Scene::new("AX").with('A', "bound: true, abilities: (str: 20)").begin();
    play.act('A', Verb::SlipBonds.unaimed(), [strength(18)]);
    assert!(play.dc("Strength") == 23 && !play.is('A', "Bound"));
}

#[test]
fn load_comes_off_defense_and_the_posture_save_on_top_of_its_max_dex() {
    for (load, dexterity, penalty) in [("light", 4, 0), ("medium", 3, -1), ("heavy", 1, -2)] {
        let mut play = Scene::new("AX").with('X', NIMBLE).with('X', &format!("load: {load:?}, {PRONE}")).begin();
        play.attack('A', 'X', [yes('X'), reflex(20), MISS]);
        assert_eq!(play.check("Reflex").bonus.total(), dexterity + penalty);
        assert_eq!(play.blow().defense, 10 + dexterity + penalty);
    }
}

#[test]
fn load_over_heavy_is_minus_4_until_it_is_dropped() {
    let scene = Scene::new("AX").with('X', r#"load: "over""#);
    for (die, defense) in [(9, 6), (10, 10)] {
        let mut play = scene.clone().begin();
        play.attack('A', 'X', [reflex(die), MISS]);
        assert_eq!(play.blow().defense, defense);
    }
    let mut play = scene.begin();
    play.does('X', Verb::DropBurden);
    assert!(!play.is('X', "Overloaded") && play.can('X', Verb::Move(Gait::Run)));
}

#[test]
fn reflex_fatigue_counts_only_passes_and_ends_with_the_round() {
    let mut play = ambush(PRONE);
    play.attack('A', 'X', [reflex(10), yes('X'), reflex(13), MISS]);
    play.attack('B', 'X', [reflex(12), yes('X'), reflex(15), MISS]);
    assert_eq!(saves(&play), [("flat-footed", 12), ("posture", 16)]);
    play.attack('A', 'X', [yes('X'), reflex(2), MISS]);
    assert_eq!(saves(&play), [("posture", 12)]);
}

fn dodger() -> Scene {
    Scene::new("XAY ..Z").with('A', r#"abilities: (dex: 13), feats: ["dodge", "dodge"]"#)
}

/// The defense of A against X, Y and Z.
fn defenses(play: &mut Play) -> [i32; 3] {
    ['X', 'Y', 'Z'].map(|who| {
        play.attack(who, 'A', [MISS]);
        play.blow().defense
    })
}

#[test]
fn dodge_goes_to_the_nearest_enemy_and_then_to_the_last_attacked() {
    let mut play = dodger().begin();
    assert_eq!(defenses(&mut play), [13, 11, 11]);
    play.attack('A', 'Y', [MISS]);
    assert_eq!(defenses(&mut play), [11, 13, 11]);
}

#[test]
fn dodge_points_are_given_one_at_a_time_and_the_oldest_moves_first() {
    let mut play = dodger().begin();
    for (enemy, expected) in [('Y', [12, 12, 11]), ('Z', [11, 12, 12]), ('X', [12, 11, 12]), ('X', [13, 11, 11])] {
        play.aim('A', Verb::Own(DODGE, 0), enemy, []);
        assert!(play.can('A', Verb::Move(Gait::Withdraw)));
        assert_eq!(defenses(&mut play), expected);
    }
    assert!(!play.may('A', Verb::Own(DODGE, 0).at(play.id('X'))) && play.is('A', "Dodge +2 against X"));
}

#[test]
fn dodge_under_all_counts_against_everyone() {
    let mut play = dodger().option("dodge", "all").begin();
    assert!(!play.can('A', Verb::Own(DODGE, 0)));
    assert_eq!(defenses(&mut play), [13; 3]);
}

#[test]
fn tumble_defense_is_the_result_for_better_or_worse_until_the_next_turn() {
    for (die, defense) in [(18, 27), (1, 10)] {
        let mut play = Scene::new("AX").with('A', NIMBLE).with('A', r#"skills: {"tumble": 5}"#).begin();
        play.act('A', Verb::Own(TUMBLE_DEFENSE, 0).unaimed(), [roll("Tumble", die)]);
        assert!(!play.can('A', Verb::Guard) && !play.can('X', Verb::Own(TUMBLE_DEFENSE, 0)));
        play.attack('X', 'A', [MISS]);
        assert_eq!(play.blow().defense, defense);
        play.next_turn('A', []);
        assert_eq!(play.stat('A', "Defense"), 14);
    }
}

#[test]
fn case_16_dexterity_in_full_plate() {
    let keys = r#"abilities: (dex: 18), armor: "full-plate", feats: ["dodge", "two-weapon fighting"]"#;
    let mut play = Scene::new("AX").with('A', keys).begin();
    play.attack('X', 'A', [MISS]);
    assert_eq!((play.stat('A', "Dexterity"), play.blow().defense), (13, 12));
    assert!(play.line('A', "Two-Weapon Fighting").text.starts_with("off"));
}
