//! Holds, gullets, swarms, heads, and weapons that reach, run out or are spare.

use super::*;
use crate::ai::decide;
use crate::dice::Generator;

const ESCAPE: Verb = Verb::Maneuver(Maneuver::Escape);
const CRAB: &str = r#"multiattack: ["claw", "claw"], weapons: [(kind: "claw", damage: "1d6", reach: 10, specials: [
    (name: "Grip", effects: [(hold: "grapple", escape: 13), (condition: "restrained", until: ["released"])])])]"#;
const WORM: &str = r#"size: "large", weapons: [(kind: "bite", damage: "1d6", specials: [(name: "Swallow", effects: [
    (swallow: true, cut_out: 30, defense: 10, disgorge: 15, inside: [(damage: "2d6", type: "acid")])])])]"#;
const HYDRA: &str = r#"heads: 2, weapons: [(kind: "bite", damage: "1d10")], multiattack: ["bite", "bite"]"#;
const SWARM: &str = r#"subtypes: ["swarm"], reach: 0, weapons: [(kind: "bite", damage: "1d6")]"#;

#[test]
fn two_claws_hold_two_and_let_go_of_one_for_a_third() {
    let mut play = scene("A.X YZ.").with('A', CRAB).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.attack('A', 'Y', [attack(15), damage(1)]);
    assert!(['X', 'Y'].iter().all(|&it| play.is(it, "Grappled by A") && play.is(it, "Restrained")));
    play.next_turn('A', []);
    play.attack('A', 'Z', [attack(15), damage(1)]);
    assert!(!play.is('X', "Grappled by A") && !play.is('X', "Restrained") && play.is('Z', "Grappled by A"));

    play.act('Y', ESCAPE.unaimed(), [roll("Athletics", 12)]);
    play.act('Z', ESCAPE.unaimed(), [roll("Athletics", 13)]);
    assert!(play.is('Y', "Restrained") && !play.is('Z', "Restrained"));
}

#[test]
fn a_swallower_disgorges_after_enough_damage_in_one_turn() {
    let mut play = scene("AX. ...").with('X', WORM).begin();
    play.attack('X', 'A', [attack(15), damage(1)]);
    play.attack('A', 'X', [attack(15), roll(LOWER, 15), damage(29)]);
    play.next_turn('A', [damage(7)]);
    assert_eq!(play.pools('A')[0], 92);
    play.attack('A', 'X', [attack(15), roll(LOWER, 15), damage(1)]);
    play.next_turn('A', [damage(2)]);
    play.attack('A', 'X', [attack(15), roll(LOWER, 15), damage(30), roll("Constitution save", 14)]);
    assert!(play.fighter('A').berth().is_none() && play.is('A', "Prone"));
}

#[test]
fn a_cube_engulfs_by_moving() {
    let cube = r#"size: "large", speed: 15, special_attacks: [(name: "Engulf", shape: "trample", save: "dex", dc: 12,
        effects: [(swallow: true, escape: 12, room: 4)])]"#;
    let mut play = scene("A.X.. .....").with('A', cube).begin();
    play.act('A', FIRST.toward(at("C1")), [roll("Dexterity save", 11)]);
    assert!(play.is('X', "Swallowed by A"));
    play.act('X', ESCAPE.unaimed(), [roll("Athletics", 12)]);
    assert!(play.fighter('X').berth().is_none() && !play.is('X', "Prone"));
}

#[test]
fn a_stirge_rides_until_it_is_pulled_off() {
    let stirge = r#"size: "tiny", weapons: [(kind: "bite", specials: [(name: "Attach", effects: [(hold: "attach", escape: 1)])])]"#;
    let mut play = scene("AX..").with('A', stirge).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.walk('X', "C1 D1", []);
    assert_eq!(play.square('A'), "D1");
    play.does('X', ESCAPE);
    assert!(play.fighter('A').berth().is_none());
}

#[test]
fn a_hydra_loses_a_head_to_25_damage_in_a_turn_and_grows_two() {
    let mut play = scene("AX").with('X', HYDRA).begin();
    play.attack('A', 'X', [attack(15), damage(25)]);
    play.attack('X', 'A', [MISS]);
    assert!(!play.can('X', Verb::NextAttack), "one head, one bite");
    play.next_turn('A', []);
    assert_eq!((play.fighter('X').heads(), play.pools('X')[0]), (Some(3), 95));
}

#[test]
fn fire_keeps_heads_from_growing_and_a_hydra_dies_with_its_last() {
    let brand = r#"weapons: [(kind: "stick", type: "fire")]"#;
    let mut play = scene("AX").with('A', brand).with('X', HYDRA).begin();
    play.attack('A', 'X', [attack(15), damage(25)]);
    play.next_turn('A', []);
    assert_eq!(play.fighter('X').heads(), Some(1));
    play.attack('A', 'X', [attack(15), damage(25)]);
    assert_eq!(play.fighter('X').life(), Life::Dead);
}

#[test]
fn a_swarm_bites_only_in_its_own_space_and_the_opponent_gets_it_there() {
    let mut play = scene("AX..").with('A', SWARM).begin();
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    let mut dice = Generator::new(1);
    while let Some(question) = play.battle.advance_rolling(&mut dice).ok().filter(|it| it.who() == CreatureId(0)) {
        play.battle.answer(decide(&play.battle, &question)).unwrap();
    }
    assert!(play.battle.take_events().any(|event| matches!(event.what, Happening::Attacks { who: CreatureId(0), .. })));
}

#[test]
fn a_spare_weapon_is_not_offered_and_ammunition_runs_out() {
    let arms = r#"weapons: [(kind: "shortbow", ammunition: 1), (kind: "bite", spare: true)]"#;
    let mut play = scene("A...X").with('A', arms).begin();
    assert!(!play.can('A', Verb::Attack(WeaponId(1))));
    play.attack('A', 'X', [MISS]);
    play.next_turn('A', []);
    assert!(play.is('A', "Shortbow · 0 left") && !play.can('A', Verb::Attack(MAIN)));
}
