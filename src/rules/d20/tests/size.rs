//! What size does to pools, checks and distances.

use super::*;

fn sized(size: &str, keys: &str) -> Play {
    let scene = Scene::field(20, 8).place('A', at("A1")).place('X', at("B1"));
    scene.with('X', &format!("size: {size:?}")).with('X', keys).begin()
}

#[test]
fn size_multiplier_scales_both_pools_and_rounds_down() {
    let sizes = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];
    let pools = [[5, 1], [10, 2], [20, 5], [30, 7], [40, 10], [80, 20], [160, 40], [320, 80], [640, 160]];
    assert_eq!(sizes.map(|size| sized(size, "").pools('X')), pools);
    assert_eq!(sized("fine", "hit_points: 3, abilities: (con: 4)").pools('X'), [1, 1]);
}

#[test]
fn size_checks_divide_wounds_for_knockback_and_balance() {
    for (size, felt) in [("tiny", 14), ("small", 9), ("large", 3), ("huge", 1)] {
        let mut play = sized(size, TOUGH);
        play.wound('A', 'X', 7, [strength(4 + felt), yes('X'), balance(1)]);
        assert_eq!([play.dc("Strength"), play.dc("Balance")], [5 + felt, 10 + felt], "{size}");
    }
}

#[test]
fn size_checks_divide_damage_for_pain_and_concentration() {
    let scene = Scene::new("AX.. ....").option("health", "separate");
    let mut play = on_guard(scene.with('X', r#"size: "large", hit_points: 1"#), 'A');
    play.walk('X', "C1", [yes('A'), attack(10), damage(9), fortitude(20), concentration(20)]);
    assert_eq!([play.dc("Fortitude"), play.dc("Concentration")], [10 + 3, 10 + 4]);
}

#[test]
fn size_checks_are_still_made_when_the_damage_divides_to_0() {
    let mut play = sized("huge", "");
    play.wound('A', 'X', 3, [strength(5)]);
    assert_eq!(play.dc("Strength"), 5);
    play.does('A', Verb::Guard);
    play.walk('X', "C1", [yes('A'), attack(10), damage(3), concentration(10)]);
    assert_eq!(play.dc("Concentration"), 10);
}

#[test]
fn stock_monsters_keep_their_hit_points_and_count_fewer_hit_dice() {
    let play = Scene::new("AX.. .... ....").with('X', r#"kind: "cloud-giant""#).begin();
    assert_eq!((play.pools('X'), &*play.line('X', "Hit Dice").text), ([178, 23 * 4], "4"));
}

#[test]
fn space_scaling_sets_the_length_of_a_knockback_step() {
    // Each fails DC 13 by 10, which is two steps.
    for (size, wounds, feet) in
        [("tiny", 4, 5), ("small", 6, 10), ("medium", 8, 10), ("large", 16, 20), ("huge", 32, 30)]
    {
        let mut play = sized(size, TOUGH);
        play.wound('A', 'X', wounds, [strength(3), no('X')]);
        assert_eq!(play.pushed(), Some(feet), "{size}");
    }
}

#[test]
fn space_scaling_sets_a_charges_shortest_run_but_not_speed() {
    // A Large creature at A1 reaches column D, and needs a run of 20 ft.
    for (target, legal) in [("G1", false), ("H1", true)] {
        let mut play =
            Scene::field(9, 2).place('A', at("A1")).place('X', at(target)).with('A', r#"size: "large""#).begin();
        assert_eq!(play.may('A', Verb::Charge(MAIN).at(play.id('X'))), legal);
        assert_eq!(play.line('A', "Speed").text, Feet(30).to_string());
    }
}

/// The squares that it adjusts in each of four turns, going as far as it can.
fn adjustments(speed: i32) -> [i16; 4] {
    let mut play = Scene::new("A............X").with('A', &format!("speed: {speed}")).begin();
    [(); 4].map(|()| {
        let from = play.fighter('A').footprint().at;
        let step = |squares| Gait::Adjust.along((1..=squares).map(|x| from.offset(x, 0)).collect::<Vec<_>>());
        let farthest = (1..=5).rev().find(|&squares| play.may('A', step(squares)));
        farthest.into_iter().for_each(|squares| play.act('A', step(squares), []));
        play.next_turn('A', []);
        farthest.unwrap_or(0)
    })
}

#[test]
fn adjustment_is_a_sixth_of_speed_with_half_a_square_in_hand() {
    assert_eq!([15, 20].map(adjustments), [[1, 0, 1, 0]; 2]);
    assert_eq!([30, 40, 45, 60, 90].map(adjustments), [[1; 4], [1; 4], [2, 1, 2, 1], [2; 4], [3; 4]]);
}

#[test]
fn adjustment_cannot_be_saved_up() {
    let mut play = Scene::new("A...X").with('A', "speed: 20").begin();
    (0..4).for_each(|_| play.next_turn('A', []));
    assert!(!play.may('A', Gait::Adjust.along(squares("B1 C1"))));
}

#[test]
fn adjustment_is_free_never_provokes_and_excludes_other_movement() {
    let mut play = on_guard(Scene::new("AX.. .,.."), 'A');
    assert!(!play.may('X', Gait::Adjust.along(squares("B2"))), "difficult ground");
    play.act('X', Gait::Adjust.along(squares("C1")), []);
    assert!(!play.can('X', Verb::Move(Gait::Walk)) && !play.can('X', Verb::Move(Gait::Adjust)));
    play.does('X', Verb::Guard);
    assert!(play.can('X', Verb::Attack(MAIN)));
    play.walk('A', "A2", []);
    assert!(!play.can('A', Verb::Move(Gait::Adjust)));
}

fn reaches(scene: Scene, keys: &str) -> bool {
    let mut play = scene.with('A', keys).begin();
    play.may('A', Verb::Attack(MAIN).at(play.id('X')))
}

#[test]
fn reach_of_exactly_10_ft_covers_the_second_diagonal() {
    let apart = |square| Scene::field(5, 5).place('A', at("A1")).place('X', at(square));
    assert!(reaches(apart("C3"), "reach: 10") && !reaches(apart("D1"), "reach: 10"));
    assert!(reaches(apart("D2"), "reach: 15") && !reaches(apart("D4"), "reach: 15"));
}

#[test]
fn reach_counts_height() {
    assert!(reaches(Scene::new("AX").heights("01"), ""));
    assert!(!reaches(Scene::new("AX").heights("02"), ""));
    assert!(reaches(Scene::new("AX").heights("02"), "reach: 10"));
}

#[test]
fn reach_weapons_double_reach_and_lose_the_natural_one() {
    let glaive = |drawing| reaches(Scene::new(drawing), r#"weapons: ["glaive"]"#);
    assert_eq!(["AX", "A.X", "A..X"].map(glaive), [false, true, false]);
}
