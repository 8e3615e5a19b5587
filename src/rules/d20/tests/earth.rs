//! `climb-burrow`: climb speeds, and going through the earth.

use super::*;

const DIGGER: &str = "burrow: 30";

fn dig(play: &mut Play, square: &str, altitude: i32, script: impl Script) {
    assert!(play.can('A', Verb::Move(Gait::Burrow)));
    play.act('A', play.flight('A', Gait::Burrow, square, altitude).unwrap(), script);
}

/// `A` is 20 ft up a cliff of 30, and it is the turn of `X` at its foot.
fn on_the_cliff() -> Play {
    let mut play = Scene::new("XA.").heights("006").with('A', "climb: 20, abilities: (dex: 14)").begin();
    go(&mut play, 'A', Gait::Climb, "C1", []);
    play
}

#[test]
fn climb_burrow_a_climb_speed_takes_a_cliff_with_no_check_and_keeps_dexterity() {
    let mut play = on_the_cliff();
    assert!(play.is('A', "Climbing, 20 ft of 30 ft"));
    play.attack('X', 'A', [attack(15), damage(5)]);
    assert_eq!(play.blow().defense, 12);
    go(&mut play, 'A', Gait::Climb, "C1", []);
    assert_eq!(play.square('A'), "C1");
}

#[test]
fn climb_burrow_a_wound_that_knocks_a_climber_prone_makes_it_fall() {
    let mut play = on_the_cliff();
    play.wound('X', 'A', 1, [strength(20)]);
    assert!(play.is('A', "Climbing, 20 ft of 30 ft"));
    play.wound('X', 'A', 1, [strength(5), no('A'), falling(7)]);
    assert_eq!(
        (play.dice("Falling damage").as_str(), play.pools('A'), play.square('A').as_str()),
        ("2d6", [33, 8], "B1")
    );
}

#[test]
fn climb_burrow_a_burrower_passes_under_a_guard_and_comes_up() {
    let mut play = on_guard(Scene::new("A..X...").with('A', DIGGER), 'X');
    dig(&mut play, "E1", -5, []);
    assert!(play.is('A', "Under ground") && play.can('A', Verb::Guard));
    play.assert_told("burrows to E1");
    dig(&mut play, "E1", 0, []);
    assert_eq!((play.fighter('A').footprint().height, play.can('A', Verb::Attack(MAIN))), (None, false));
}

#[test]
fn climb_burrow_going_under_provokes_and_every_move_is_below_the_surface() {
    let mut play = on_guard(Scene::new("XA....").with('A', DIGGER), 'X');
    let action = play.flight('A', Gait::Burrow, "E1", 0).unwrap();
    let course = play.battle.rules().course_of(play.fighter('A'), &action);
    assert!(course.iter().any(|&there| play.battle.map().is_buried(there)));
    play.act('A', action, [yes('X'), MISS]);
    assert_eq!(play.square('A'), "E1");
}

#[test]
fn climb_burrow_under_ground_is_total_cover_both_ways() {
    let mut play = Scene::new("A.X.....")
        .with('A', DIGGER)
        .with('X', &knows("fireball", 5))
        .place('Y', at("H1"))
        .with('Y', BOW)
        .begin();
    dig(&mut play, "B1", -5, []);
    let (a, x) = (play.id('A'), play.id('X'));
    assert!(!play.may('A', Verb::Attack(MAIN).at(x)) && !play.can('A', Verb::Move(Gait::Walk)));
    assert!(!play.may('X', Verb::Attack(MAIN).at(a)) && play.may('X', Gait::Walk.along(squares("B1"))));
    assert!(!play.battle.rules().affected(play.fighter('X'), &SPELL.toward(at("B1"))).creatures.contains(&a));
    assert!(!play.may('Y', Verb::Attack(MAIN).at(a)));
}

#[test]
fn climb_burrow_no_tunnel_goes_through_a_wall_water_or_a_chasm_but_one_goes_up_a_cliff() {
    for row in ["A#.X", "Aw.X", "A~.X", "Av.X", "A=.X"] {
        assert!(Scene::new(row).with('A', DIGGER).begin().flight('A', Gait::Burrow, "C1", 0).is_err(), "{row}");
    }
    let mut play = Scene::new("A..X").heights("0333").with('A', DIGGER).begin();
    dig(&mut play, "C1", 0, []);
    assert_eq!(play.fighter('A').place().elevation, Feet(15));
}

#[test]
fn climb_burrow_one_that_is_helpless_below_stays_there() {
    let mut play = Scene::new("A.X.B").with('A', DIGGER).begin();
    dig(&mut play, "B1", -5, []);
    play.set_pools('A', [0, -1]);
    play.next_turn('B', [stabilization(5)]);
    play.next_turn('B', []);
    assert!(play.fighter('A').is_buried() && play.pools('A') == [0, -1]);
}
