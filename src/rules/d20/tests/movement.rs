//! Moving, running, withdrawing and charging.

use super::*;

/// The farthest that A can go along an empty row, in feet.
fn farthest(gait: Gait, keys: &str) -> i16 {
    let mut play = Scene::field(40, 2).place('A', at("A1")).place('X', at("AN2")).with('A', keys).begin();
    let path = |length| (1..=length).map(|x| at("A1").offset(x, 0)).collect::<Vec<_>>();
    5 * (1..40).rev().find(|&length| play.may('A', gait.along(path(length)))).unwrap()
}

#[test]
fn move_goes_its_speed_for_each_move_action() {
    assert_eq!(["", r#"armor: "chainmail""#].map(|keys| farthest(Gait::Walk, keys)), [60, 40]);
    for (path, attacks) in [("B1 C1 D1 E1 F1 G1", true), ("B1 C1 D1 E1 F1 G1 H1", false)] {
        let mut play = Scene::new("A.......X").begin();
        play.walk('A', path, []);
        assert_eq!(play.can('A', Verb::Attack(MAIN)), attacks);
    }
}

#[test]
fn move_over_difficult_ground_costs_double() {
    let mut play = Scene::new("A,~,.X").begin();
    play.does('A', Verb::TotalDefense);
    assert!(play.may('A', Gait::Walk.along(squares("B1 C1 D1"))));
    assert!(!play.may('A', Gait::Walk.along(squares("B1 C1 D1 E1"))));
}

#[test]
fn move_passes_allies_and_bodies_and_stops_only_on_bodies() {
    let mut play = Scene::new("AB.X.Y").begin();
    let may = |play: &mut Play| {
        ["B1", "B1 C1", "B1 C1 D1", "B1 C1 D1 E1"].map(|path| play.may('A', Gait::Walk.along(squares(path))))
    };
    assert_eq!(may(&mut play), [false, true, false, false]);
    play.set_pools('X', [0, -1]);
    assert_eq!(may(&mut play), [false, true, true, true]);
}

#[test]
fn move_stopped_in_an_allys_square_goes_back_to_the_last_free_one() {
    let mut play = on_guard(Scene::new("X.YZ. ....A"), 'A');
    play.walk('X', "B1 C1 D1 E1", [yes('A'), attack(10), damage(5), concentration(2)]);
    assert_eq!(play.square('X'), "B1");
}

#[test]
fn move_lost_in_the_first_half_of_a_double_move_keeps_the_second() {
    let mut play = on_guard(Scene::new("AX........"), 'A');
    play.walk('X', "C1 D1 E1 F1 G1 H1 I1 J1", [yes('A'), attack(10), damage(5), concentration(2)]);
    play.attack('X', 'A', [MISS]);
}

#[test]
fn move_by_the_suggested_route_goes_round_a_guard() {
    let mut play = on_guard(Scene::new("..A.. X.... ....."), 'A');
    play.next_turn('X', []);
    let path = play.battle.rules().route(play.fighter('X'), Gait::Walk, &[], at("E2")).unwrap();
    play.act('X', Gait::Walk.along(path), []);
    assert_eq!(play.square('X'), "E2");
}

#[test]
fn run_is_four_times_speed_three_in_heavy_armor_and_one_more_with_the_feat() {
    let keys = ["", r#"armor: "full-plate""#, r#"feats: ["Run"]"#, r#"armor: "full-plate", feats: ["Run"]"#];
    assert_eq!(keys.map(|keys| farthest(Gait::Run, keys)), [120, 60, 150, 80]);
}

#[test]
fn run_is_straight_and_avoids_difficult_ground() {
    let mut play = Scene::new("A..,. ..... ....X").begin();
    let paths = ["B1 C1", "B2 C3", "B1 C1 C2", "B1 C1 D1"];
    assert_eq!(paths.map(|path| play.may('A', Gait::Run.along(squares(path)))), [true, true, false, false]);
}

#[test]
fn run_provokes_and_loses_dexterity_without_the_feat() {
    for (feats, defense) in [("feats: []", 10), (r#"feats: ["Run"]"#, 13)] {
        let mut play = on_guard(Scene::new("AX..").with('X', "abilities: (dex: 16)").with('X', feats), 'A');
        play.act('X', Gait::Run.along(squares("C1 D1")), [yes('A'), MISS]);
        assert_eq!(play.blow().defense, defense);
    }
}

#[test]
fn withdraw_is_a_double_move_that_is_safe_from_its_first_square_only() {
    assert_eq!(farthest(Gait::Withdraw, ""), 60);
    for (path, script) in [("C1 D1", vec![]), ("B2 C2", vec![yes('A'), MISS])] {
        let mut play = on_guard(Scene::new("AX.. ...."), 'A');
        play.act('X', Gait::Withdraw.along(squares(path)), script);
        assert!(!play.can('X', Verb::Attack(MAIN)));
    }
}

#[test]
fn charge_is_plus_2_to_hit_and_minus_2_to_defense_until_the_next_turn() {
    let mut play = Scene::new("A....X").with('A', "base_attack: 6").begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert_eq!((play.blow().bonus, &*play.square('A')), (8, "E1"));
    assert!(!play.can('A', Verb::NextAttack) && !play.can('A', Verb::Move(Gait::Adjust)));
    play.attack('X', 'A', [MISS]);
    assert_eq!(play.blow().defense, 8);
    play.next_turn('A', []);
    assert_eq!(play.stat('A', "Defense"), 10);
}

#[test]
fn charge_runs_from_10_ft_to_double_speed() {
    for (run, legal) in [(0, false), (1, false), (2, true), (12, true), (13, false)] {
        let mut play = Scene::new(&format!("A{}X", ".".repeat(run))).begin();
        assert_eq!(play.may('A', Verb::Charge(MAIN).at(play.id('X'))), legal, "{run} squares");
    }
}

#[test]
fn move_keeps_its_count_of_diagonals_for_the_turn() {
    let mut play = Scene::field(9, 9).place('A', at("A1")).place('X', at("A9")).begin();
    let next = |play: &Play, to| play.battle.rules().distance(play.fighter('A'), &Gait::Walk.along(squares(to)));
    play.walk('A', "B2", []);
    assert_eq!(next(&play, "C3"), Feet(10));
    assert!(play.may('A', Gait::Walk.along(squares("C3 D3 E3 F3 G3"))));
    assert!(!play.may('A', Gait::Walk.along(squares("C3 D3 E3 F3 G3 H3"))));
    play.next_turn('A', []);
    assert_eq!(next(&play, "C3"), Feet(5));
}

#[test]
fn stand_up_is_lost_to_a_knockback() {
    for (die, stands) in [(20, true), (6, false), (1, false)] {
        let scene = Scene::new("..AX").with('A', r#"hit_points: 1, posture: "prone""#).with('A', TOUGH);
        let mut play = scene.with('X', r#"feats: ["Combat Reflexes"]"#).begin();
        // Two wounds make it DC 7, and it is fatigued.
        play.act(
            'A',
            Verb::StandUp.unaimed(),
            [yes('X'), no('A'), attack(15), damage(3), concentration(20), strength(die)],
        );
        assert_eq!(play.is('A', "Prone"), !stands, "{die}");
    }
}

#[test]
fn reach_counts_a_creature_as_tall_as_its_space() {
    for (height, ogre_reaches, is_reached) in [(2, true, true), (3, true, false), (4, false, false)] {
        let scene = Scene::new("A.X ...").heights(&format!("00{height} 00{height}"));
        let mut play = scene.with('A', r#"size: "large""#).begin();
        assert_eq!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))), ogre_reaches, "{height}");
        assert_eq!(play.may('X', Verb::Attack(MAIN).at(play.id('A'))), is_reached, "{height}");
    }
}
