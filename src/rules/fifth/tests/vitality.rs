//! Vitality.

use super::*;

/// `X` is of level 5, with Constitution 14 and 44 hit points.
fn veteran(keys: &str) -> Scene {
    let healer = r#"special_attacks: [(kind: "cure-wounds", whom: "anyone", effects: [(heal: "1d100")])]"#;
    scene("AXY").with('A', healer).with('X', HERO).with('X', "hit_points: 44, abilities: (con: 14)").with('X', keys)
}

/// Vitality, the maximum and hit points.
fn state(play: &Play) -> [i32; 3] {
    [play.pools('X')[1], play.stat('X', "Hit points"), play.pools('X')[0]]
}

fn after(keys: &str, die: i32, amount: i32) -> Play {
    let mut play = veteran(keys).begin();
    play.attack('A', 'X', [attack(die), damage(amount)]);
    play
}

fn heal(play: &mut Play, amount: i32) {
    play.next_turn('A', []);
    play.aim('A', FIRST, 'X', [roll("Healing", amount)]);
}

#[test]
fn case_3_a_hit_for_23() {
    let play = after("", 10, 23);
    assert_eq!(state(&play), [12, 39, 21]);
    assert_logs(&play, "Vitality cost 2 (for each full 10 damage)");
    assert_logs(&play, "Hit point maximum 39 = 44 when whole − 5 for lost vitality");
}

#[test]
fn case_4_a_critical_hit_for_23_and_for_7() {
    assert_eq!([23, 7].map(|amount| state(&after("", 20, amount))), [[10, 34, 21], [13, 39, 37]]);
}

#[test]
fn case_5_damage_past_0_hit_points() {
    let play = after("hit_points_left: 4, vitality: 12", 10, 9);
    assert_eq!((play.pools('X'), play.fighter('X').life()), ([0, 7], Life::Active));
}

#[test]
fn case_6_healing_at_the_maximum() {
    let mut play = veteran("vitality: 9").begin();
    assert_eq!(state(&play), [9, 29, 29]);
    heal(&mut play, 25);
    assert_eq!(state(&play), [11, 34, 29], "hit points do not rise with the maximum");
}

#[test]
fn fifth_vitality_is_spared_by_9_damage_and_belongs_to_whom_the_option_says() {
    assert_eq!([9, 10].map(|amount| after("", 10, amount).pools('X')[1]), [14, 13]);
    let begin = |option| veteran("").option("vitality", option).begin();
    let has = |option| ['A', 'X'].map(|who| begin(option).fighter(who).pools().inner.is_some());
    assert_eq!(["characters", "everyone", "off"].map(has), [[false, true], [true, true], [false, false]]);
}

#[test]
fn fifth_maximum_cuts_hit_points_after_the_blow_and_is_at_least_1_a_level() {
    assert_eq!(state(&after("", 20, 2)), [13, 39, 39]);
    let frail = scene("AX").with('X', HERO).with('X', "hit_points: 12, vitality: 2").begin();
    assert_eq!(state(&frail), [2, 5, 5]);
}

#[test]
fn fifth_zero_vitality_drops_a_character_at_once() {
    let play = after("vitality: 1", 20, 2);
    assert_eq!((play.pools('X'), play.fighter('X').life()), ([0, 0], Life::Unconscious));
}

#[test]
fn fifth_zero_lets_healing_wake_it_until_it_next_loses_vitality() {
    let mut play = after("vitality: 1", 20, 2);
    play.next_turn('A', [roll("Death save", 10)]);
    play.aim('A', FIRST, 'X', [roll("Healing", 30)]);
    assert_eq!((state(&play), play.fighter('X').life()), ([0, 9, 9], Life::Active));
    play.does('X', Verb::StandUp);
    play.attack('A', 'X', [attack(10), damage(3)]);
    assert_eq!(play.pools('X'), [6, 0]);
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(20), damage(2)]);
    assert_eq!((play.pools('X'), play.fighter('X').life()), ([0, 0], Life::Unconscious));
}

#[test]
fn fifth_zero_takes_damage_point_for_point_once_hit_points_are_gone() {
    assert_eq!(after("hit_points_left: 0", 20, 11).pools('X'), [0, 3]);
}

#[test]
fn fifth_recovery_heals_only_hit_points_below_the_maximum() {
    let mut play = after("", 10, 23);
    heal(&mut play, 60);
    assert_eq!(state(&play), [12, 39, 39]);
}

#[test]
fn fifth_recovery_of_a_long_rest_is_1_plus_constitution_and_at_least_1() {
    let hero = |score| scene("AXY").with('X', HERO).with('X', &format!("abilities: (con: {score})")).begin();
    let rest = |score| hero(score).stat('X', "Vitality for a long rest");
    assert_eq!([14, 10, 6].map(rest), [3, 1, 1]);
}
