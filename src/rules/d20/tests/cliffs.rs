//! Climbing, jumping down, and falls that take more than a moment.

use crate::rules::tests::harness::*;

fn climb(play: &mut Play, die: i32, then: &[Beat]) {
    play.act('A', Gait::Climb.along(squares("C1")), [&[Beat::Roll("Climb", die)], then].concat());
}

/// `A` has Dexterity 14, an enemy behind it, and a cliff in front.
fn cliff(heights: &str) -> Scene {
    Scene::new("XA.").heights(heights).with('A', "abilities: (dex: 14)")
}

#[test]
fn terrain_lets_a_walk_step_down_5_ft_but_not_up() {
    let mut play = Scene::new("A..X").heights("1000").begin();
    assert!(!play.may('A', Gait::Run.along(squares("B1"))));
    play.walk('A', "B1", []);
    assert!(!play.may('A', Gait::Walk.along(squares("A1"))));
    play.act('A', Gait::Climb.along(squares("A1")), [Beat::Roll("Climb", 10)]);
    assert_eq!(play.square('A'), "A1");
    assert!(!Scene::new("A..X").heights("2000").begin().may('A', Gait::Walk.along(squares("B1"))));
}

#[test]
fn climbing_covers_a_quarter_of_speed_a_move_with_no_dexterity() {
    let mut play = cliff("004").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    assert!(play.is('A', "Climbing, 15 ft of 20 ft") && play.stat('A', "Defense") == 10);
    play.next_turn('A', []);
    climb(&mut play, 11, &[]);
    assert_eq!(play.square('A'), "B1");
    climb(&mut play, 15, &[]);
    assert_eq!((&*play.square('A'), play.stat('A', "Defense")), ("C1", 12));
}

#[test]
fn climbing_that_fails_by_5_falls_from_the_height_reached() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.next_turn('A', []);
    climb(&mut play, 10, &[falling(3)]);
    assert_eq!((&*play.dice("Falling damage"), &*play.square('A'), play.is('A', "Prone")), ("1d6", "B1", true));

    let mut play = cliff("880").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 10, &[falling(3)]);
    assert_eq!((&*play.dice("Falling damage"), &*play.square('A')), ("3d6", "C1"));
}

#[test]
fn climbing_when_hurt_needs_a_check_to_hold_on() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.attack('X', 'A', [attack(15), damage(2), Beat::Roll("Climb", 14), falling(3)]);
    assert_eq!((play.pools('A'), play.stat('A', "Defense")), ([35, 10], 8));
}

#[test]
fn climbing_ends_in_a_fall_when_knocked_down() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.wound('X', 'A', 1, [Beat::Roll("Climb", 15), strength(5), no('A'), falling(3)]);
    assert_eq!(play.pools('A'), [37, 9]);
}

#[test]
fn climbing_is_given_up_by_any_other_action() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.stat('A', "Defense"), 12);
}

#[test]
fn jumping_down_takes_10_ft_off_at_dc_15() {
    for (keys, skill, die, dice) in
        [("", "Jump", 15, "1d6"), ("", "Jump", 14, "2d6"), ("skills: (tumble: 3)", "Tumble", 10, "1d6")]
    {
        let mut play = cliff("440").with('A', keys).begin();
        play.act('A', Gait::Jump.along(squares("C1")), [Beat::Roll(skill, die), falling(2)]);
        assert_eq!((&*play.dice("Falling damage"), &*play.square('A')), (dice, "C1"));
    }
    let mut play = cliff("220").begin();
    play.act('A', Gait::Jump.along(squares("C1")), [Beat::Roll("Jump", 15)]);
    assert!(!play.is('A', "Prone") && !play.can('A', Verb::Move(Gait::Jump)));
}

fn abyss(depth: i32) -> Play {
    Scene::new("AXvY").keys(&format!("chasm_depth: {depth}")).with('X', "hit_points: 400").begin()
}

#[test]
fn long_fall_covers_1000_ft_a_round() {
    let mut play = abyss(2400);
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X')]);
    assert!(play.is('X', "Falling, 1400 ft to go") && !play.fighter('X').is_active());
    play.next_turn('A', [no('X')]);
    // The last 400 ft leave no time to act.
    play.next_turn('A', [falling(20)]);
    assert_eq!(play.pools('X')[0], 380);
}

#[test]
fn long_fall_in_a_dive_covers_2000_ft_and_hurts_double_unless_it_pulls_out() {
    for (depth, second_round, vitality) in [
        (2400, vec![falling(20)], 360),
        (2500, vec![no('X'), falling(20)], 380),
        (4000, vec![yes('X'), falling(20)], 360),
    ] {
        let mut play = abyss(depth);
        play.wound('A', 'X', 1, [strength(1), no('X'), yes('X')]);
        play.next_turn('A', second_round);
        assert_eq!(play.pools('X')[0], vitality);
    }
}

#[test]
fn long_fall_leaves_one_action_for_a_potion_or_a_dive() {
    let scene = Scene::new("AXvY").keys("chasm_depth: 500").with('X', r#"potions: ["cure-light-wounds"]"#);
    let mut play = scene.clone().begin();
    play.set_pools('X', [21, 10]);
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X'), yes('X'), Beat::Roll("Healing", 9), falling(20)]);
    assert_eq!(play.pools('X')[0], 21 + 9 - 20);
    scene.begin().wound('A', 'X', 1, [strength(1), no('X'), yes('X'), falling(20)]);
}

#[test]
fn long_fall_does_not_hold_up_victory() {
    let mut play = Scene::new("AXv").keys("chasm_depth: 10000").begin();
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X')]);
    assert_eq!(play.turn(), None);
}
