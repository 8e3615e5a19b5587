//! The two pools, and what running out of them does.

use super::*;

fn duel(keys: &str) -> Play {
    Scene::new("AX... B...Y").with('X', keys).begin()
}

fn separate(keys: &str) -> Play {
    Scene::new("AX... B...Y").option("health", "separate").with('X', keys).begin()
}

#[test]
fn pools_are_hit_points_and_constitution_with_their_feats() {
    assert_eq!(duel("abilities: (con: 14)").pools('X'), [40, 14]);
    assert_eq!(duel(r#"feats: ["Hardy", "Hardy", "Toughness"]"#).pools('X'), [43, 14]);
}

#[test]
fn overflow_fatigues_at_vitality_0_and_only_then_wounds() {
    let mut play = duel("hit_points: 9");
    play.attack('A', 'X', [attack(10), damage(8)]);
    assert!(!play.is('X', "Fatigued"));
    play.attack('B', 'X', [attack(10), damage(1)]);
    assert_eq!((play.pools('X'), play.stat('X', "Strength"), play.stat('X', "Dexterity")), ([0, 10], 8, 8));
    assert!(!play.can('X', Verb::Move(Gait::Run)) && !play.can('X', Verb::Charge(MAIN)));
    play.attack('A', 'X', [attack(10), damage(3), strength(20)]);
    assert_eq!(play.pools('X'), [0, 7]);
    play.set_pools('X', [1, 7]);
    assert!(!play.is('X', "Fatigued"));
}

#[test]
fn overflow_disables_at_0_and_kills_at_minus_10_at_every_size() {
    for size in ["tiny", "medium", "huge"] {
        for (wounds, state) in [(0, "Disabled"), (-1, "Dying"), (-9, "Dying"), (-10, "Dead")] {
            let mut play = Scene::new("AX.. .... ....").with('X', &format!("size: {size:?}")).begin();
            play.set_pools('X', [1, wounds]);
            assert!(play.is('X', state), "{size} at {wounds}");
        }
    }
}

#[test]
fn overflow_leaves_the_disabled_one_action_at_half_speed() {
    let mut play = duel("");
    play.set_pools('X', [40, 0]);
    assert!(!play.may('X', Gait::Walk.along(squares("C1 D1 E1 D1"))));
    assert!(!play.can('X', Verb::Move(Gait::Run)));
    play.walk('X', "C1 D1 E1", []);
    assert!(!play.can('X', Verb::Attack(MAIN)));
    assert_eq!(play.pools('X'), [40, 0]);
}

#[test]
fn overflow_costs_the_disabled_a_wound_for_exertion() {
    let mut play = duel("");
    play.set_pools('X', [40, 0]);
    play.attack('X', 'A', [attack(10), damage(3)]);
    assert_eq!((play.pools('A'), play.pools('X')), ([37, 10], [40, -1]));
    assert!(play.is('X', "Dying"));
}

#[test]
fn separate_vitality_goes_negative_without_spilling_or_fatigue() {
    let mut play = separate("hit_points: 3");
    play.attack('A', 'X', [attack(10), damage(9), fortitude(20)]);
    assert_eq!(play.pools('X'), [-6, 10]);
    assert!(!play.is('X', "Fatigued"));
}

#[test]
fn separate_mirrors_a_critical_hit_but_not_massive_damage() {
    let mut play = separate(TOUGH);
    play.attack('A', 'X', [attack(20), confirm(10), damage(12), strength(20)]);
    assert_eq!(play.pools('X'), [28, 38]);
    play.attack('B', 'X', [attack(10), damage(20), strength(20)]);
    assert_eq!(play.pools('X'), [8, 36]);
}

#[test]
fn pain_needs_negative_vitality_and_counts_the_whole_deficit() {
    let mut play = separate("hit_points: 3");
    play.attack('A', 'X', [attack(10), damage(3)]);
    play.attack('B', 'X', [attack(10), damage(2), fortitude(12)]);
    play.attack('A', 'X', [attack(10), damage(4), fortitude(16)]);
    assert_eq!(play.dc("Fortitude"), 16);
}

#[test]
fn pain_missed_by_9_costs_the_rounds_rolled() {
    let mut play = separate("hit_points: 3");
    play.attack('A', 'X', [attack(10), damage(9), fortitude(7), rounds_out(2)]);
    for awake in [false, false, true] {
        play.next_turn('Y', []);
        assert_eq!(play.fighter('X').is_active(), awake);
    }
    assert!(play.is('X', "Prone"));
}

#[test]
fn pain_missed_by_10_to_19_lasts_until_vitality_0() {
    for die in [11, 2] {
        let mut play = separate("hit_points: 1");
        play.set_pools('X', [-2, 10]);
        play.attack('A', 'X', [attack(10), damage(9), fortitude(die)]);
        (0..6).for_each(|_| play.next_turn('A', []));
        assert!(play.is('X', "Unconscious"));
        play.set_pools('X', [0, 10]);
        assert!(play.fighter('X').is_active());
    }
}

#[test]
fn pain_missed_by_20_bleeds_with_one_stabilization_check() {
    let mut play = separate("hit_points: 1");
    play.set_pools('X', [-3, 10]);
    play.attack('A', 'X', [attack(10), damage(9), fortitude(2)]);
    play.next_turn('A', [stabilization(11)]);
    play.next_turn('A', []);
    assert_eq!(play.pools('X'), [-12, 8]);
    play.set_pools('X', [-1, 8]);
    assert!(!play.fighter('X').is_active());
    play.set_pools('X', [0, 8]);
    assert!(play.fighter('X').is_active());
}

#[test]
fn massive_damage_is_a_wound_for_each_full_10_from_one_source() {
    let mut play = duel("hit_points: 99");
    play.attack('A', 'X', [attack(10), damage(9)]);
    play.attack('B', 'X', [attack(10), damage(9)]);
    assert_eq!(play.pools('X'), [81, 10]);
    play.attack('A', 'X', [attack(10), damage(10), strength(20)]);
    assert_eq!(play.pools('X'), [71, 9]);
    // The SRD's save against death at 50 is gone.
    play.attack('B', 'X', [attack(10), damage(59), strength(20)]);
    assert_eq!(play.pools('X'), [12, 4]);
}

#[test]
fn massive_damage_leaves_out_what_overflowed() {
    let mut play = duel("hit_points: 15, abilities: (con: 50)");
    play.attack('A', 'X', [attack(10), damage(27), strength(20)]);
    assert_eq!(play.pools('X'), [0, 50 - 12 - 1]);
}

#[test]
fn stabilization_failed_once_bleeds_to_death() {
    let mut play = duel("");
    play.set_pools('X', [0, -7]);
    play.next_turn('A', [stabilization(11)]);
    assert_eq!(play.pools('X'), [0, -8]);
    play.next_turn('A', []);
    assert!(play.is('X', "Dying"));
    play.next_turn('A', []);
    assert!(play.is('X', "Dead"));
    play.next_turn('A', []);
    assert_eq!(play.pools('X'), [0, -10]);
}

#[test]
fn stabilization_passes_on_10_and_comes_again_only_after_dying_anew() {
    let mut play = duel("");
    play.set_pools('X', [0, -2]);
    play.next_turn('A', [stabilization(10)]);
    play.next_turn('A', []);
    assert!(play.is('X', "Stable") && play.pools('X') == [0, -2]);
    play.attack('A', 'X', [attack(10), damage(1), strength(20)]);
    play.next_turn('A', [stabilization(50)]);
    play.attack('A', 'X', [attack(10), damage(1), strength(20)]);
    play.next_turn('A', []);
    assert_eq!(play.pools('X'), [0, -6]);
}

const CONSTRUCT: &str = r#"kind: "animated-object", special_qualities: []"#;
const UNDEAD: &str = "abilities: (con: None)";

#[test]
fn no_wisdom_makes_all_of_a_constructs_damage_wounds() {
    let mut play = separate(CONSTRUCT);
    assert!(play.fighter('X').pools().outer.is_none() && play.line('X', "Wisdom").number.is_none());
    assert_eq!(play.stat('X', "Intelligence"), 1);
    play.attack('A', 'X', [attack(14), damage(12), strength(20)]);
    assert_eq!((play.pools('X'), play.dc("Strength")), ([0, 19], 17));
    play.attack('B', 'X', [attack(14), damage(19), strength(20)]);
    assert!(play.is('X', "Destroyed"));
}

#[test]
fn no_wisdom_needs_no_concentration() {
    let mut play = duel(CONSTRUCT);
    play.does('A', Verb::Guard);
    play.walk('X', "C1 D1", [yes('A'), attack(14), damage(2), strength(20)]);
    assert_eq!(play.square('X'), "D1");
}

#[test]
fn no_constitution_means_no_wounds_no_knockback_and_destruction_at_0() {
    for mut play in [duel(UNDEAD), separate(UNDEAD)] {
        assert!(play.fighter('X').pools().inner.is_none());
        play.attack('A', 'X', [attack(10), damage(39)]);
        assert!(play.fighter('X').is_active());
        play.attack('B', 'X', [attack(10), damage(5)]);
        assert!(play.is('X', "Destroyed"));
    }
}

#[test]
fn no_constitution_leaves_the_unkillable_inert_until_healed() {
    let mut play = duel("abilities: (con: None), unkillable: true");
    play.attack('A', 'X', [attack(10), damage(90)]);
    play.next_turn('A', []);
    assert!(play.is('X', "Inert"));
    play.set_pools('X', [1, 0]);
    assert!(play.fighter('X').is_active());
}

#[test]
fn no_constitution_takes_a_critical_hit_as_an_ordinary_one() {
    for (keys, then, left) in [(UNDEAD, None, [34, 0]), (CONSTRUCT, Some(strength(20)), [0, 25])] {
        let scene = Scene::new("AX").with('A', r#"weapons: ["heavy-pick"], base_attack: 30"#);
        let mut play = scene.with('X', keys).begin();
        play.attack('A', 'X', [attack(20), damage(6)].into_iter().chain(then));
        assert_eq!(play.pools('X'), left);
    }
}
