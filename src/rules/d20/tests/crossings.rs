//! Where one rule meets another.

use super::*;
use crate::battle::Maneuver::*;

#[test]
fn pools_the_disabled_pay_for_a_cure_unless_it_is_their_own() {
    for (patient, left) in [('A', [24, 0]), ('B', [20, -1])] {
        let mut play = Scene::new("AB..X").with('A', &knows("cure-light-wounds", 1)).begin();
        play.set_pools('A', [20, 0]);
        play.aim('A', SPELL, patient, [healing(4)]);
        assert_eq!(play.pools('A'), left);
    }
}

#[test]
fn pools_the_disabled_pay_for_first_aid_but_not_for_a_move_action() {
    let mut play = Scene::new("ABC..X").begin();
    play.set_pools('A', [20, 0]);
    play.does('A', Verb::DropProne);
    play.does('A', Verb::StandUp);
    assert_eq!(play.pools('A'), [20, 0]);
    play.next_turn('A', []);
    play.set_pools('B', [0, -2]);
    play.aim('A', by(FirstAid), 'B', [roll("Heal", 15)]);
    assert_eq!(play.pools('A'), [20, -1]);
}

#[test]
fn casting_is_lost_by_a_caster_who_is_grabbed_in_the_middle_of_it() {
    let scene = Scene::new("AX. ...").with('A', &knows("magic-missile", 1));
    let mut play = on_guard(scene.with('X', r#"size: "large""#).with('X', GRABBER), 'X');
    play.aim('A', SPELL, 'X', [no('A'), yes('X'), attack(15), damage(2), concentration(20), yes('X'), lead(0)]);
    assert!(play.is('A', "Grappling X") && play.line('A', "Magic missile").derivation.contains("Uses left: 2."));
}

#[test]
fn climbing_ends_in_a_fall_for_a_climber_who_is_held() {
    let mut play = Scene::new("XA.").heights("008").with('X', &knows("hold-person", 3)).begin();
    for _ in 0..2 {
        play.act('A', Gait::Climb.along(squares("C1")), [roll("Climb", 15)]);
    }
    play.aim('X', SPELL, 'A', [will(2), falling(3)]);
    assert!(play.is('A', "Prone") && play.pools('A')[0] == 37);
}

#[test]
fn fear_charm_a_bull_rush_breaks_a_charm() {
    let mut play = Scene::new("ABX..Y").with('A', &knows("charm-person", 1)).begin();
    play.aim('A', SPELL, 'X', [will(5)]);
    assert!(play.is('X', "Charmed"));
    play.aim('B', by(BullRush), 'X', [lead(-10)]);
    assert!(!play.is('X', "Charmed"));
}

#[test]
fn fear_charm_one_frightened_while_it_delays_flees_when_its_turn_comes() {
    let mut play = Scene::new("X.A...............").with('X', &knows("cause-fear", 1)).begin();
    play.aim('A', Verb::Delay, 'X', []);
    play.aim('X', SPELL, 'A', [will(2), roll("Rounds", 2)]);
    play.next_turn('A', []);
    assert_eq!(play.square('A'), "O1");
}

#[test]
fn aid_another_is_used_up_by_a_ray() {
    let mut play = Scene::new("ABC .X.").with('C', &knows("ray-of-frost", 1)).begin();
    play.aim('A', by(AidAttack), 'X', [attack(10)]);
    play.aim('C', SPELL, 'X', [MISS]);
    assert!(!play.is('X', "Distracted by A"));
}

#[test]
fn ledge_takes_a_creature_out_of_the_way_of_a_second_ray() {
    let scene = Scene::new("A.Xv ...v Y..v").keys("chasm_depth: 3000").with('A', &knows("scorching-ray", 7));
    let mut play = scene.with('X', TOUGH).begin();
    play.aim('A', SPELL, 'X', [attack(15), damage(20), strength(1), no('X'), no('X')]);
    assert!(play.fighter('X').is_gone() && play.blows().len() == 1);
}

#[test]
fn first_aid_is_beyond_an_animal() {
    let mut play = Scene::new("ABC..X").with('A', "abilities: (int: 2)").begin();
    play.set_pools('B', [0, -2]);
    assert!(!play.can('A', by(FirstAid)));
}

#[test]
fn improved_grab_at_the_end_of_a_charge_interrupts_nothing() {
    let mut play = Scene::new("A......X ........").with('A', r#"size: "large""#).with('A', GRABBER).begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [attack(15), damage(2), yes('A'), lead(0)]);
    assert!(play.is('X', "Grappling A"));
    assert!(!play.happenings().any(|what| matches!(what, Happening::Interrupted { .. })));
}
