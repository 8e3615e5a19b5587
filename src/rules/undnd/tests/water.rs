//! Deep water, climb speeds and burrowing.

use super::*;
use crate::battle::water::DIVE;

const IN_PLATE: &str = r#"class: "fighter", level: 1, armor: "plate-mail", weapons: ["sword"], abilities: (con: 6)"#;

fn fare(play: &Play, gait: Gait, path: &str) -> Option<i32> {
    let (one, action) = (play.fighter('A'), gait.along(squares(path)));
    one.legal(&action).ok().map(|()| one.rules().distance(one, &action).0)
}

#[test]
fn undnd_swimming_is_a_fifth_of_speed_without_a_swim_speed() {
    let start = |keys| scene("Awwww.X").with('A', keys).begin();
    let play = start("speed: 40");
    assert_eq!(["B1", "B1 C1 D1", "B1 C1 D1 E1"].map(|it| fare(&play, Gait::Walk, it)), [Some(25), Some(75), None]);
    for (path, keeps_its_action) in [("B1 C1 D1 E1", true), ("B1 C1 D1 E1 F1", false)] {
        let mut play = start("speed: 20, swim: 30");
        play.walk('A', path, []);
        assert_eq!(play.can('A', Verb::Attack(MAIN)), keeps_its_action);
    }
}

#[test]
fn undnd_underwater_combat() {
    for (keys, bonus) in [("", -4), ("swim: 30", 0)] {
        let mut play = scene("wX").place('A', at("A1")).with('A', keys).begin();
        play.attack('A', 'X', [WIDE]);
        assert_eq!(play.blow().bonus, bonus);
    }
    let mut play =
        scene("w.X").place('A', at("A1")).with('A', "swim: 30").with('X', r#"weapons: ["short-bow"]"#).begin();
    play.does('A', Verb::Own(DIVE, 0));
    assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('A'))));
}

#[test]
fn undnd_drowning_takes_one_who_is_too_heavy_to_stay_up() {
    let mut play = scene("wwXB").place('A', at("A1")).with('A', IN_PLATE).begin();
    play.next_turn('A', in_order(3));
    assert_eq!(play.fighter('A').breath_left(), Some(5));
    play.walk('A', "B1", []);
    play.next_turn('A', in_order(3));
    assert_eq!(play.fighter('A').breath_left(), Some(3));
    (0..3).for_each(|_| play.next_turn('A', in_order(3)));
    let check = Beat::Roll("Constitution", 6);
    play.next_turn('A', [check].into_iter().chain(in_order(3)));
    play.next_turn('B', [check]);
    assert_eq!(play.fighter('A').life(), Life::Unconscious);
    // A third of its Constitution is two rounds, and the fallen come last in each.
    for life in [Life::Unconscious, Life::Unconscious, Life::Dead] {
        play.next_turn('B', in_order(2));
        assert_eq!(play.fighter('A').life(), life);
    }
}

#[test]
fn undnd_climb_burrow() {
    let climb = |keys| fare(&scene("A.X").heights("044").with('A', keys).begin(), Gait::Climb, "B1");
    assert_eq!(["speed: 30", "speed: 30, climb: 30"].map(climb), [Some(45), Some(25)]);
    let mut play = scene("A..X...").with('A', "burrow: 30").begin();
    play.act('A', play.flight('A', Gait::Burrow, "C1", -5).unwrap(), []);
    assert!(play.is('A', "Under ground") && !play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    play.act('A', play.flight('A', Gait::Burrow, "C1", 0).unwrap(), []);
    assert!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
}
