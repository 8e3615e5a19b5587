//! `fifth-flight` and `fifth-stalling`.

use super::*;

const LANE: &str = "A............. .............X";

#[test]
fn fifth_flight_costs_5_ft_a_step_and_shares_the_turn_with_a_walk() {
    let mut play = scene(LANE).with('A', "fly: 60").begin();
    assert_eq!([play.fare('A', "G1", 15), play.fare('A', "B1", 40)], [Some(30), Some(40)]);
    play.fly('A', "E1", 0, []);
    play.walk('A', "F1 G1", []);
    play.fly('A', "M1", 10, []);
    assert!(play.can('A', Verb::Attack(MAIN)), "20 flown, 10 walked and 30 flown take no Dash");
    play.fly('A', "M1", 15, []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
    play.next_turn('A', []);
    play.next_turn('A', []);
    assert_eq!(play.aloft('A'), Some(15), "it has no minimum speed");
}

#[test]
fn fifth_flight_provokes_as_it_leaves_reach_unless_it_has_flyby() {
    let scene = || scene("AX").with('A', "fly: 60, altitude: 5");
    scene().begin().fly('A', "A1", 10, [yes('X'), MISS]);
    scene().with('A', r#"traits: ["Flyby"]"#).begin().fly('A', "A1", 10, []);
}

#[test]
fn fifth_stalling_drops_a_prone_flier_unless_it_hovers() {
    let scene = || scene("A.X").with('A', "fly: 60, altitude: 30");
    let mut play = scene().begin();
    play.act('A', Verb::DropProne.unaimed(), [falling(7)]);
    assert_eq!((play.aloft('A'), &*play.dice("Falling damage"), play.pools('A')[0]), (None, "3d6", 93));
    let mut play = scene().with('A', "wingless: true").begin();
    play.does('A', Verb::DropProne);
    assert_eq!(play.aloft('A'), Some(30));
    play.wound('X', 'A', 100, []);
    assert_eq!((play.fighter('A').life(), play.aloft('A')), (Life::Dead, None));
}

#[test]
fn fifth_stalling_drops_a_flier_whose_speed_is_0() {
    let mut play = scene("A.X").with('A', "fly: 60, altitude: 20, bound: true").begin();
    play.next_turn('X', [falling(7)]);
    assert_eq!(play.aloft('A'), None);
}
