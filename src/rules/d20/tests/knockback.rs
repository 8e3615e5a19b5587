//! Knockback, pushes, collisions and falls.

use super::*;

/// A wounds X so that it fails by `5 * steps`, and X does not try Balance.
#[track_caller]
fn shove(scene: Scene, steps: i32, then: impl Script) -> Play {
    let mut play = scene.with('X', TOUGH).begin();
    play.wound('A', 'X', 5 * steps - 4, [strength(1), no('X')].into_iter().chain(then));
    play
}

#[test]
fn knockback_is_prone_and_a_step_for_every_full_5() {
    for (die, square) in [(14, "B1"), (11, "B1"), (10, "C1"), (6, "C1"), (5, "D1")] {
        let mut play = Scene::new("AX...").with('X', TOUGH).begin();
        play.wound('A', 'X', 10, [strength(die), no('X')]);
        assert!(play.is('X', "Prone") && play.square('X') == square, "{die}");
    }
    let mut play = Scene::new("AX...").with('X', TOUGH).begin();
    play.wound('A', 'X', 10, [strength(15)]);
    assert!(!play.is('X', "Prone"));
}

#[test]
fn knockback_has_no_automatic_1_or_20_and_no_size_modifier() {
    Scene::new("AX").with('X', "abilities: (str: 20)").begin().wound('A', 'X', 1, [strength(1)]);
    Scene::new("AX").with('X', TOUGH).begin().wound('A', 'X', 16, [strength(20), no('X')]);
    let mut play = Scene::new("AX. ...").with('X', r#"size: "large""#).begin();
    play.wound('A', 'X', 2, [strength(6)]);
    assert_eq!(play.check("Strength").bonus.total(), 0);
}

#[test]
fn knockback_still_throws_a_creature_that_the_blow_drops() {
    for (wounds, square) in [(11, "E1"), (21, "G1")] {
        let mut play = Scene::new("AX......").begin();
        play.wound('A', 'X', wounds, [strength(1)]);
        assert_eq!(play.square('X'), square);
    }
}

#[test]
fn knockback_comes_after_pain_and_concentration_and_before_the_fall() {
    let scene = Scene::new("AX. ...").heights("220 222").option("health", "separate");
    let mut play = on_guard(scene.with('X', "hit_points: 9"), 'A');
    let blow = [yes('A'), attack(10), damage(10), fortitude(20), concentration(20), strength(1), no('X')];
    play.walk('X', "C2", blow.into_iter().chain([falling(3), fortitude(20)]));
    assert_eq!((play.pools('X'), &*play.square('X')), ([-4, 9], "C1"));
}

#[test]
fn balance_keeps_its_feet_for_one_more_step() {
    for (die, square, prone) in [(17, "D1", false), (16, "C1", true)] {
        let mut play = Scene::new("AX...").with('X', r#"armor: "chain-shirt""#).begin();
        play.wound('A', 'X', 5, [strength(5), yes('X'), balance(die)]);
        assert_eq!((play.dc("Balance"), &*play.square('X'), play.is('X', "Prone")), (15, square, prone));
    }
}

#[test]
fn balance_is_offered_with_both_outcomes_and_only_to_the_standing() {
    let mut play = Scene::new("AX.v").begin();
    play.wound('A', 'X', 2, [strength(2), no('X')]);
    let offer = PromptKind::KeepFeet { dc: 12, bonus: 0, fallen: Feet(5), standing: Feet(10), hazard: [false, true] };
    assert_eq!(play.prompts[0].kind, offer);
    play.wound('A', 'X', 2, [strength(6)]);
}

#[test]
fn push_goes_from_centre_to_centre_snapped_to_eight_directions() {
    for (source, to) in [("C4", "E4"), ("E5", "C3"), ("D1", "D5"), ("A3", "E4"), ("B3", "E5"), ("C7", "D3")] {
        assert_eq!(shove(Scene::field(7, 7).place('A', at(source)).place('X', at("D4")), 1, []).square('X'), to);
    }
    // The big one's top-left square is on a diagonal, and its centre is not.
    let scene = Scene::new("A.... ...X. .....").with('A', r#"size: "huge""#);
    assert_eq!(shove(scene, 1, []).square('X'), "E2");
}

#[test]
fn push_is_not_slowed_by_difficult_ground_and_does_not_provoke() {
    let mut play = on_guard(Scene::new("AX,~. ..B..").with('X', TOUGH), 'B');
    play.wound('A', 'X', 11, [strength(1), no('X')]);
    assert_eq!(play.square('X'), "E1");
}

#[test]
fn push_needs_room_for_the_whole_footprint() {
    let mut play = Scene::new("A.X.... .....#.").with('X', r#"size: "large""#).begin();
    play.wound('A', 'X', 2, [strength(1), no('X')]);
    assert_eq!((play.pushed(), &*play.square('X')), (Some(10), "D1"));
}

#[test]
fn push_from_a_shared_centre_only_knocks_down() {
    let play = shove(Scene::new("... .X. ...").place('A', at("B2")).with('A', r#"size: "tiny""#), 3, []);
    assert!(play.is('X', "Prone") && play.pushed().is_none());
}

#[test]
fn collision_with_anything_unmovable_deals_the_distance_left() {
    for scene in [
        Scene::new("AX#"),
        Scene::new("AX+"),
        Scene::new("AX.").keys(r#"walls: ["B1 east"]"#),
        Scene::new("AX.").keys(r#"doors: ["B1 east"]"#),
        Scene::new("AX.").heights("001"),
        Scene::new("A... .X#. ...."),
        Scene::new("AXY.. ..... .....").with('Y', r#"size: "huge""#),
    ] {
        let play = shove(scene, 4, [falling(7)]);
        assert_eq!(
            (play.fighter('X').footprint().at.x, play.pools('X')[0], &*play.dice("Falling damage")),
            (1, 33, "2d6")
        );
    }
}

#[test]
fn collision_with_a_smaller_creature_or_the_maps_edge_only_stops_the_push() {
    for scene in [Scene::new("AX."), Scene::new("AX.Y"), Scene::new("AX.Y. .....").with('Y', r#"size: "large""#)] {
        assert_eq!(shove(scene, 4, []).square('X'), "C1");
    }
}

#[test]
fn collision_is_no_matter_for_stairs_open_doors_and_bodies() {
    assert_eq!(shove(Scene::new("AXs.").heights("0012"), 2, []).square('X'), "D1");
    assert_eq!(shove(Scene::new("AX/."), 2, []).square('X'), "D1");
    let mut play = Scene::new("AXY.").begin();
    play.set_pools('Y', [0, -1]);
    play.wound('A', 'X', 6, [strength(1), no('X')]);
    assert_eq!(play.square('X'), "D1");
}

#[test]
fn collision_is_its_own_source_of_massive_damage_and_forces_no_knockback() {
    assert_eq!(shove(Scene::new("AX#"), 4, [falling(10)]).pools('X'), [30, 50 - 16 - 1]);
}

#[test]
fn collision_knocks_down_only_if_it_deals_damage() {
    for (die, impact) in [(6, None), (5, Some(falling(1)))] {
        let mut play = Scene::new("AX#").begin();
        play.wound('A', 'X', 5, [strength(die), yes('X'), balance(20)].into_iter().chain(impact));
        assert_eq!(play.is('X', "Prone"), impact.is_some());
    }
}

#[test]
fn ledge_of_10_ft_ends_the_push_and_one_of_5_does_not() {
    assert_eq!(shove(Scene::new("AX...").heights("22000"), 3, [falling(1)]).square('X'), "C1");
    assert_eq!(shove(Scene::new("AX...").heights("11000"), 3, []).square('X'), "E1");
}

#[test]
fn ledge_holds_a_creature_while_any_of_its_squares_is_supported() {
    for (drawing, fall) in [("A.X..vv .....vv", None), ("A.X.vvv ....vvv", Some(falling(5)))] {
        let mut play = Scene::new(drawing).with('X', r#"size: "large""#).begin();
        play.wound('A', 'X', 2, [strength(1), no('X')].into_iter().chain(fall));
        assert_eq!((&*play.square('X'), play.fighter('X').is_gone()), ("E1", fall.is_some()));
    }
}

#[test]
fn ledge_shifts_whoever_lands_on_another() {
    let play = shove(Scene::new("AXY.").heights("2200"), 1, [falling(1)]);
    assert_eq!([play.square('X'), play.square('Y')], ["D1", "C1"]);
}

#[test]
fn ledge_into_a_chasm_deals_the_damage_and_ends_its_part() {
    let mut play = shove(Scene::new("AXvY").keys("chasm_depth: 20"), 1, [falling(6)]);
    assert_eq!(play.pools('X'), [34, 49]);
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    play.does('A', Verb::EndTurn);
    assert_eq!(play.turn(), Some('Y'));
}

#[test]
fn falling_is_a_die_for_each_full_10_ft_at_every_size_and_ignores_armor() {
    for size in ["small", "medium", "large"] {
        let scene = Scene::new("A.X.vvv ....vvv").keys("chasm_depth: 35").with('X', &format!("size: {size:?}"));
        let mut play = scene.with('X', TOUGH).with('X', r#"armor: "full-plate""#).begin();
        let before = play.pools('X')[0];
        play.wound('A', 'X', 12, [strength(1), no('X'), falling(7)]);
        assert_eq!((&*play.dice("Falling damage"), play.pools('X')[0]), ("3d6", before - 7), "{size}");
    }
}

#[test]
fn falling_overflows_into_wounds_with_no_knockback() {
    let play = shove(Scene::new("AX.").heights("220").with('X', "hit_points: 2"), 1, [falling(6)]);
    assert_eq!(play.pools('X'), [0, 50 - 1 - 4]);
}
