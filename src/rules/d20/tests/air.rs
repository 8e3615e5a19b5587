//! `altitude`, `flight`, `stalling`, `air-push`, `dive` and `flyby-attack`, with worked cases 24 and 25.

use super::*;
use crate::analysis::odds::{Cause, Oddsmaker};

const FLY: Verb = Verb::Move(Gait::Fly);
const AVERAGE: &str = "fly: 60";

/// Of good maneuverability, so that it need not keep moving.
fn hovering(altitude: i32) -> String {
    format!(r#"fly: 60, maneuverability: "good", altitude: {altitude}"#)
}

const LANE: &str = "A............. .............. .............X";

#[test]
fn case_24_a_flier_over_the_square_next_to_an_ogre() {
    for (altitude, is_in_reach) in [(15, true), (20, false)] {
        let mut play = Scene::new("A.X ...").with('A', r#"kind: "ogre""#).with('X', &hovering(altitude)).begin();
        assert_eq!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))), is_in_reach, "at {altitude}");
    }
}

#[test]
fn case_25_climbing_15_while_crossing_30_is_a_whole_move_and_10_ft_is_a_stall() {
    let mut play = Scene::new(LANE).with('A', AVERAGE).begin();
    assert_eq!([play.fare('A', "G1", 15), play.fare('A', "H1", 15)], [Some(60), Some(65)]);
    play.fly('A', "G1", 15, []);
    play.assert_told("A flies to G1, climbing to 15 ft.");
    assert!(play.can('A', Verb::Attack(MAIN)), "one move action paid for it");
    play.next_turn('A', []);
    play.fly('A', "I1", 15, []);
    assert_eq!((play.aloft('A'), play.fighter('A').owed()), (Some(15), Feet(20)));
    // 15 ft leaves no time for a save.
    play.next_turn('X', [falling(4)]);
    play.assert_told("stalls");
    assert_eq!((play.aloft('A'), play.pools('A')[0], play.fighter('A').posture()), (None, 36, Posture::Prone));
}

#[test]
fn flight_costs_half_on_the_way_down_and_a_perfect_flier_climbs_at_full_speed() {
    let play = Scene::new(LANE).with('A', &hovering(40)).begin();
    assert_eq!([play.fare('A', "A1", 0), play.fare('A', "C1", 20), play.fare('A', "A1", 50)], [20, 20, 20].map(Some));
    let play = Scene::new(LANE).with('A', r#"fly: 60, maneuverability: "perfect""#).begin();
    assert_eq!([play.fare('A', "A1", 60), play.fare('A', "A1", 125)], [Some(60), None]);
}

#[test]
fn flight_keeps_the_count_of_diagonals_through_the_turn() {
    let mut play = Scene::new("A.. ... ..X").with('A', &hovering(20)).begin();
    play.fly('A', "B2", 20, []);
    assert_eq!(play.fare('A', "C1", 20), Some(10));
}

#[test]
fn flight_needs_no_minimum_of_one_that_lands_hovers_or_circles() {
    let scene = || Scene::new(LANE).with('A', "fly: 60, altitude: 10");
    let mut play = scene().begin();
    play.fly('A', "B1", 0, []);
    play.assert_told("A flies to B1, and lands.");
    play.next_turn('A', []);

    for keys in [r#"feats: ["Hover"]"#, "wingless: true"] {
        let mut play = scene().with('A', keys).begin();
        play.next_turn('A', []);
        assert_eq!(play.aloft('A'), Some(10), "{keys}");
    }

    let mut play = scene().begin();
    let short = play.flight('A', Gait::Fly, "B1", 10).unwrap();
    assert!(play.fighter('A').would_stall(&short));
    play.act('A', play.fighter('A').prolong(short).unwrap(), []);
    play.next_turn('A', []);
    play.act('A', play.fighter('A').circle().unwrap(), []);
    play.next_turn('A', []);
    assert_eq!((&*play.square('A'), play.aloft('A')), ("B1", Some(10)));
}

#[test]
fn flight_crosses_chasms_and_cliffs_and_goes_round_walls_and_under_the_ceiling() {
    assert_eq!(Scene::new("Avvv.X").with('A', AVERAGE).begin().fare('A', "E1", 0), Some(20));
    // Up 20 ft, across 20 and down 20.
    let ridge = || Scene::new("A....X").heights("004000").with('A', AVERAGE);
    assert_eq!(ridge().begin().fare('A', "E1", 0), Some(40 + 20 + 10));
    assert_eq!(ridge().keys("ceiling: 15").begin().fare('A', "A1", 15), None);
    assert_eq!(Scene::new("A#.X ....").with('A', &hovering(50)).begin().fare('A', "C1", 50), Some(20));
    assert_eq!(Scene::new("A#.X").with('A', &hovering(50)).begin().fare('A', "C1", 50), None);
}

#[test]
fn flight_takes_a_light_load_and_armor_slows_it() {
    let speed = |keys| Scene::new("AX").with('A', AVERAGE).with('A', keys).begin().fighter('A').fly_speed();
    assert_eq!([speed(r#"load: "medium""#), speed(r#"armor: "breastplate""#)], [Feet(0), Feet(40)]);
}

#[test]
fn a_flier_runs_and_withdraws_on_the_wing_and_cannot_walk() {
    let mut play =
        Scene::field(30, 2).place('A', at("A1")).place('X', at("A2")).with('A', "fly: 30, altitude: 10").begin();
    assert!(!play.may('A', Gait::Walk.along(squares("B1"))) && !play.may('A', Gait::Run.along(squares("B1"))));
    let goes = |gait, square| play.flight('A', gait, square, 10).is_ok();
    assert_eq!([goes(Gait::Run, "Y1"), goes(Gait::Run, "Z1")], [true, false]);
    assert_eq!(
        [goes(Gait::Withdraw, "M1"), goes(Gait::Withdraw, "N1"), goes(Gait::Adjust, "B1")],
        [true, false, false]
    );
}

#[test]
fn altitude_lets_a_flier_stop_over_another_and_a_walker_pass_under_it() {
    let mut play = Scene::new("A.X..").with('A', &hovering(0)).begin();
    assert!(play.flight('A', Gait::Fly, "C1", 0).is_err());
    play.fly('A', "C1", 5, []);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 1, "from above");
    let mut play = Scene::new("AX.").with('X', &hovering(5)).begin();
    play.walk('A', "B1 C1", []);
}

#[test]
fn altitude_keeps_a_flier_clear_of_a_guard_and_the_way_is_found_over_it() {
    let mut play = Scene::new("..A.. X....").with('X', &hovering(5)).keys("ceiling: 30").begin();
    play.does('A', Verb::Guard);
    play.next_turn('X', []);
    let over = play.flight('X', Gait::Fly, "E2", 5).unwrap();
    assert_eq!(play.battle.rules().provokes(play.fighter('X'), &over), []);
    let map = play.battle.map().clone();
    let low = squares("B2 C2 D2 E2").into_iter().map(|square| map.at_altitude(square.into(), Feet(5)));
    play.act('X', Gait::Fly.through(Vec::from_iter(low)), [yes('A'), MISS]);
}

#[test]
fn altitude_counts_in_flanking() {
    let bonus = |above: i32| {
        let scene = Scene::new("A...").place('X', at("A1")).place('B', at("A1"));
        let mut play = scene.with('X', &hovering(5)).with('B', &hovering(above)).begin();
        play.attack('A', 'X', [MISS]);
        play.blow().bonus
    };
    assert_eq!([bonus(10), bonus(15)], [2, 0]);
    let mut play = Scene::new("AXB").with('B', &hovering(5)).begin();
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 0, "the line leaves by the top, and not by the far side");
}

#[test]
fn altitude_lets_a_shot_pass_over_a_creature() {
    let defense = |altitude| {
        let scene = Scene::new("A.Y.X").with('A', r#"weapons: ["longbow"]"#);
        let mut play = scene.with('X', &hovering(altitude)).begin();
        play.attack('A', 'X', [MISS]);
        play.blow().defense
    };
    assert_eq!([defense(0), defense(20)], [14, 10]);
}

#[test]
fn stalling_follows_the_push_and_reflex_20_catches_it() {
    let scene = || Scene::new("AX...").with('A', &hovering(30)).with('X', &hovering(30)).with('X', TOUGH).begin();
    // DC 10, missed by 5.
    let mut play = scene();
    play.wound('A', 'X', 5, [strength(5), no('X'), reflex(19), falling(9)]);
    assert_eq!((play.dc("Reflex"), &*play.dice("Falling damage")), (20, "3d6"));
    assert_eq!((&*play.square('X'), play.aloft('X'), play.fighter('X').posture()), ("C1", None, Posture::Prone));
    let mut play = scene();
    play.wound('A', 'X', 5, [strength(5), no('X'), reflex(20)]);
    assert_eq!((&*play.square('X'), play.aloft('X'), play.fighter('X').posture()), ("C1", Some(30), Posture::Standing));
}

#[test]
fn stalling_gives_the_helpless_no_save_and_they_land_beside_whoever_is_beneath() {
    let mut play = Scene::new("A..").place('X', at("A1")).with('X', &hovering(30)).begin();
    play.wound('A', 'X', 12, [strength(20), falling(3)]);
    assert_eq!((play.fighter('X').life(), play.aloft('X')), (Life::Unconscious, None));
    let mut play = Scene::new("A..").place('X', at("A1")).with('X', &hovering(10)).begin();
    play.wound('A', 'X', 1, [strength(1), no('X'), falling(3)]);
    assert_eq!((&*play.square('A'), &*play.square('X')), ("A1", "B1"));
}

#[test]
fn stalling_spares_a_flier_that_needs_no_wings() {
    let mut play = Scene::new("AX...").with('X', &hovering(5)).with('X', "wingless: true").with('X', TOUGH).begin();
    play.wound('A', 'X', 5, [strength(5)]);
    assert_eq!((&*play.square('X'), play.aloft('X'), play.fighter('X').posture()), ("C1", Some(5), Posture::Standing));
}

#[test]
fn stalling_comes_of_a_trip_and_is_told_with_it() {
    let scene = || Scene::new("AX").with('A', r#"reach: 10, feats: ["Improved Trip"]"#).with('X', &hovering(10));
    let (mut play, trip) = (scene().begin(), Verb::Maneuver(Maneuver::Trip));
    play.aim('A', trip, 'X', [attack(15), lead(10), falling(2), no('X'), MISS]);
    play.assert_told("falls 10 ft for 2");
    assert_eq!(play.aloft('X'), None);
    let mut play = scene().with('X', "wingless: true").begin();
    assert!(!play.may('A', trip.at(play.id('X'))));
}

#[test]
fn stalling_from_a_great_height_is_a_long_fall() {
    let mut play = Scene::new("A.X").with('A', "fly: 60, altitude: 600, hit_points: 200").begin();
    assert!(play.is('A', "Flying, 600 ft up") && play.is('A', "Must fly 30 ft more, or land"));
    let remarks = play.battle.rules().remarks(play.fighter('A'), &Verb::EndTurn.unaimed());
    assert_eq!(remarks, ["It has not flown half its speed, and will stall"]);
    play.next_turn('X', [reflex(5), no('A'), falling(20)]);
    assert_eq!((&*play.dice("Falling damage"), play.aloft('A')), ("20d6", None));
}

#[test]
fn flight_needs_no_minimum_of_one_that_is_held() {
    let scene = Scene::new("AX").with('A', r#"feats: ["Improved Grapple"]"#);
    let mut play = scene.with('X', "fly: 60, altitude: 5").begin();
    let seize = [attack(15), lead(10), damage(1)];
    play.aim('A', Verb::Maneuver(Maneuver::Grapple), 'X', seize);
    play.next_turn('A', []);
    assert!(play.is('X', "Grappling A") && play.aloft('X') == Some(5));
}

#[test]
fn a_spell_can_be_aimed_at_a_flier_and_what_it_drops_lands_beneath() {
    let scene = Scene::new("A.......X").place('Y', at("I1")).with('A', &knows("fireball", 5));
    let play = scene.with('X', &hovering(40)).begin();
    let (wizard, rules) = (play.fighter('A'), play.battle.rules());
    let fireball = Verb::Cast(SpellId(0));
    let caught = |who| rules.affected(wizard, &fireball.onto(play.fighter(who).footprint())).creatures;
    assert_eq!([caught('X'), caught('Y')], [[play.id('X')], [play.id('Y')]]);

    let mut play = Scene::new("AX").with('X', &hovering(30)).begin();
    let flier = play.id('X');
    play.cause(|fight, flow| crate::rules::d20::prelude::disarm::drop_weapon(fight, flow, flier, flier, "disarm"), []);
    assert_eq!(play.battle.rules().dropped(play.fighter('X'), MAIN), Some(at("B1").into()));
    assert!(!play.may('X', Verb::Maneuver(Maneuver::PickUp(MAIN)).unaimed()));
}

#[test]
fn air_push_ends_against_the_face_of_a_cliff() {
    let scene = Scene::new("AX..").heights("0004").with('X', &hovering(5)).with('X', "wingless: true");
    let mut play = scene.with('X', TOUGH).begin();
    // DC 20, missed by 15: one square, and 10 ft left.
    play.wound('A', 'X', 15, [strength(5), falling(4)]);
    assert_eq!((&*play.square('X'), play.aloft('X'), &*play.dice("Falling damage")), ("C1", Some(5), "1d6"));
}

fn on_the_brink() -> Play {
    Scene::new("AXvvv").keys("chasm_depth: 40").with('X', AVERAGE).with('X', TOUGH).begin()
}

#[test]
fn air_push_lets_a_flier_on_its_feet_take_wing() {
    let mut play = on_the_brink();
    play.wound('A', 'X', 5, [strength(5), yes('X'), balance(20)]);
    play.assert_told("takes wing");
    assert_eq!((&*play.square('X'), play.aloft('X')), ("D1", Some(0)));
}

#[test]
fn air_push_lets_a_flier_that_survives_a_chasm_fly_back_up() {
    let mut play = on_the_brink();
    play.wound('A', 'X', 5, [strength(5), no('X'), reflex(2), falling(4)]);
    assert_eq!((&*play.square('X'), play.fighter('X').altitude(), play.turn()), ("C1", Feet(-40), Some('A')));
    play.does('X', Verb::StandUp);
    play.fly('X', "C1", -10, []);
    play.next_turn('X', []);
    play.fly('X', "B1", 0, []);
    assert_eq!((play.aloft('X'), play.fighter('X').altitude()), (None, Feet(0)));
}

#[test]
fn the_odds_of_knocking_a_flier_down_are_exact() {
    let play = Scene::new("AX...").with('X', &hovering(30)).with('X', TOUGH).begin();
    let odds = Oddsmaker::default().wounds(&play.battle, play.id('A'), play.id('X'), 1);
    // Strength fails on 1 to 5, and Reflex on anything but 20.
    let fate = odds.subject_fate();
    assert!((fate.falls - 0.25 * 0.95).abs() < 1e-9 && (fate.flying + fate.falls - 1.0).abs() < 1e-9, "{fate:?}");
    let falls: Vec<_> = fate.impacts.iter().map(|(it, _)| (it.cause, it.at, it.dice.unwrap().to_string())).collect();
    assert_eq!(falls, ["B1", "C1"].map(|it| (Cause::Fall { depth: Feet(30), chasm: false }, at(it), "3d6".into())));
}

#[test]
fn dive_doubles_a_claw_after_30_ft_with_10_of_descent() {
    let loss = |drawing: &str, altitude, weapon: &str| {
        let claws = format!(r#"weapons: [(kind: "{weapon}", damage: "1d6")]"#);
        let mut play = Scene::new(drawing).with('A', &hovering(altitude)).with('A', &claws).begin();
        play.aim('A', Verb::Charge(MAIN), 'X', [attack(10), damage(2)]);
        40 - play.pools('X')[0]
    };
    let (far, near) = ("A......X", "A....X");
    assert_eq!(
        [loss(far, 15, "claw"), loss(far, 15, "bite"), loss(far, 10, "claw"), loss(near, 15, "claw")],
        [4, 2, 2, 2]
    );
}

#[test]
fn a_charge_takes_off_to_cross_a_chasm() {
    let mut play = Scene::new("Avvv.X").with('A', AVERAGE).begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert_eq!((&*play.square('A'), play.aloft('A'), play.blow().bonus), ("E1", None, 2));
}

#[test]
fn flyby_attack_leaves_the_rest_of_the_move() {
    for (feats, flies_on) in [(r#"feats: ["Flyby Attack"]"#, true), ("", false)] {
        let mut play = Scene::new("A............. ....X.........").with('A', &hovering(5)).with('A', feats).begin();
        play.fly('A', "E1", 5, []);
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.can('A', FLY), flies_on);
        if flies_on {
            assert_eq!([play.fare('A', "M1", 5), play.fare('A', "N1", 5)], [Some(40), None]);
            play.fly('A', "M1", 5, []);
            assert!(!play.can('A', FLY));
        }
    }
}

#[test]
fn a_goal_is_reached_only_on_the_ground() {
    let mut play = Scene::new("A..X").keys(r#"goal: (reach: "B1")"#).with('A', &hovering(0)).begin();
    play.fly('A', "B1", 10, []);
    assert_eq!(play.turn(), Some('A'));
    play.fly('A', "B1", 0, []);
    assert_eq!(play.turn(), None);
}

#[test]
fn the_game_master_moves_a_flier_at_its_altitude_and_puts_nobody_else_in_the_air() {
    let mut play = Scene::new("A..X").heights("0020").with('A', &hovering(10)).begin();
    let (flier, walker) = (play.id('A'), play.id('X'));
    play.battle.put(flier, at("C1")).unwrap();
    assert_eq!((play.aloft('A'), play.fighter('A').place().elevation), (Some(10), Feet(20)));
    let high = play.fighter('X').footprint().at_height(Feet(10));
    assert_eq!(play.battle.place(walker, high), Err(Refusal("It cannot fly.")));
}
