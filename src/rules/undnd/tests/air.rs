//! `undnd-flight` and `undnd-stalling`.

use super::*;

#[test]
fn undnd_flight_climbs_at_half_speed_and_may_stay_still() {
    let mut play = scene("A.......X").with('A', "fly: 60").begin();
    assert_eq!(play.fare('A', "G1", 15), Some(60));
    play.fly('A', "G1", 15, []);
    assert!(play.can('A', Verb::Attack(MAIN)));
    assert_eq!(play.fare('A', "G1", 5), Some(5));
    play.fly('A', "G1", 5, []);
    assert!(!play.can('A', Verb::Attack(MAIN)), "going past its speed takes the action");
    play.next_turn('X', []);
    assert_eq!(play.aloft('A'), Some(5));
}

#[test]
fn undnd_knockback_in_the_air_is_level_and_takes_a_flier_over_an_edge_on_the_wing() {
    // 7 is 2 more than its Wounds.
    let mut play = scene("AXvvv").with('X', "fly: 60").begin();
    play.wound('A', 'X', 7, []);
    assert_eq!((&*play.square('X'), play.aloft('X')), ("D1", Some(0)));
}

#[test]
fn undnd_stalling_drops_the_dead() {
    let mut play = scene("AX#").with('X', "fly: 60, altitude: 30").begin();
    play.wound('A', 'X', 45, []);
    assert_eq!((play.fighter('X').life(), play.aloft('X')), (Life::Dead, None));
}
