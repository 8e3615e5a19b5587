//! What particular monsters of the SRD do, each on a small creature of its own.

use super::*;
use crate::rules::common::bodies::stanching::STANCH;
use crate::rules::fifth::verbs::rescues::{HEW, RESCUE, WAKE};

const DEVIL: &str = r#"weapons: [(kind: "stick", specials: [(name: "Wound", effects: [
    (grant: (when: "turn starts", effects: [(damage: "1d10")]), stanch: 12, stacks: true)])])]"#;
const CUBE: &str = r#"size: "large", special_attacks: [(name: "Engulf", shape: "target", effects: [
    (damage: "3d6", type: "acid"), (swallow: true, escape: 12, rescue: true)])]"#;

fn at_creature(play: &Play, verb: Verb, who: char) -> Action {
    verb.at(play.id(who))
}

#[test]
fn a_stirge_makes_no_attack_while_it_feeds_and_lets_go_at_10() {
    let stirge = r#"size: "tiny", reach: 5,
        weapons: [(kind: "bite", specials: [(name: "Attach", effects: [(hold: "attach", escape: 1, fill: 10)])])],
        special_attacks: [(name: "Drain", when: "turn starts", shape: "held", effects: [(damage: "1d4+3")])]"#;
    let mut play = scene("AX").with('A', stirge).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.next_turn('A', [damage(5)]);
    assert!(play.fighter('A').berth().is_some() && !play.can('A', Verb::Attack(MAIN)));
    play.next_turn('A', [damage(5)]);
    assert_eq!((play.fighter('A').berth(), play.pools('X')[0]), (None, 89));
}

#[test]
fn infernal_wounds_add_up_and_a_friend_stanches_them_at_dc_12() {
    let mut play = scene("AXY").with('A', &format!("attacks: 2, {DEVIL}")).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.next_turn('X', [damage(3), damage(4)]);
    assert_eq!(play.pools('X')[0], 91);
    play.act('X', at_creature(&play, Verb::Own(STANCH, 0), 'X'), [roll("Medicine", 11)]);
    play.act('Y', at_creature(&play, Verb::Own(STANCH, 0), 'X'), [roll("Medicine", 12)]);
    assert_logs(&play, "tries to stanch X's wound");
    play.next_turn('X', []);
    assert_eq!(play.pools('X')[0], 91);
}

#[test]
fn pulling_a_friend_out_of_a_cube_takes_a_check_and_costs_its_acid() {
    let mut play = scene("A.XY  ..Z.").with('A', CUBE).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), [damage(3)]);
    let pull = at_creature(&play, Verb::Own(RESCUE, 0), 'X');
    assert!(!play.may('Y', pull.clone()), "10 ft from the cube");
    play.act('Z', pull, [roll("Strength", 12), damage(10)]);
    assert_eq!((play.fighter('X').berth(), play.pools('Z')[0]), (None, 90));
}

#[test]
fn the_opponent_pulls_its_friend_out() {
    let strong = "abilities: (str: 20), weapons: [(kind: \"stick\", damage: \"1\")]";
    let mut play = scene("A.X  ..Y").with('A', CUBE).with('Y', strong).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), [damage(3)]);
    play.next_turn('Y', []);
    let question = play.battle.advance_rolling(&mut crate::dice::Generator::new(1)).unwrap();
    let answer = crate::ai::decide(&play.battle, &question);
    assert_eq!(answer, Answer::Act(at_creature(&play, Verb::Own(RESCUE, 0), 'X')));
}

#[test]
fn a_tendril_has_its_own_armor_class_and_hit_points() {
    let roper = r#"weapons: [(kind: "stick", damage: "0", reach: 50, specials: [
        (name: "Grip", effects: [(hold: "grapple", escape: 15, cut_out: 10, defense: 20)])])]"#;
    let mut play = scene("A...XY").with('A', roper).with('X', "attacks: 2").begin();
    play.attack('A', 'X', [attack(15)]);
    let hew = at_creature(&play, Verb::Own(HEW, 0), 'X');
    play.act('X', hew.clone(), [attack(17)]);
    play.act('X', hew.clone(), [attack(18), damage(9)]);
    assert!(play.is('X', "Grappled by A"));
    play.act('Y', hew, [attack(18), damage(1)]);
    assert!(!play.is('X', "Grappled by A") && play.pools('A')[0] == 100);
}

#[test]
fn a_lured_creature_saves_again_when_another_hurts_it() {
    let harpy = r#"special_attacks: [(name: "Song", when: "free action", shape: "target", save: "wis", dc: 11, save_each_turn: true,
        effects: [(condition: "lured")])]"#;
    let mut play = scene("AXB").with('A', harpy).with('B', "attacks: 2").begin();
    play.act('A', at_creature(&play, FIRST, 'X'), [roll("Wisdom save", 10)]);
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.attack('B', 'X', [attack(15), damage(1), roll("Wisdom save", 10)]);
    assert!(play.is('X', "Lured"));
    play.attack('B', 'X', [attack(15), damage(1), roll("Wisdom save", 11)]);
    assert!(!play.is('X', "Lured"));
}

#[test]
fn steadfast_needs_an_ally_within_30_feet() {
    let devil = r#"special_qualities: [(name: "Steadfast", when: "always", while: ["seeing an ally within 30 feet"],
        effects: [(immune: ["fear"])])]"#;
    for (drawing, is_proof) in [("A.....B.X", true), ("A......BX", false)] {
        let play = scene(drawing).with('A', devil).begin();
        assert_eq!(play.fighter('A').is_made_immune(crate::content::Immunity::Fear, None), is_proof);
    }
}

#[test]
fn a_blindsense_can_be_for_the_armored_only() {
    let nose = r#"special_qualities: [(name: "Iron scent", when: "always", only: ["armored"],
        effects: [(modifier: 30, to: ["blindsense"])])]"#;
    let play =
        scene("A.XY").with('A', nose).with('X', "invisible: true, armored: true").with('Y', "invisible: true").begin();
    let senses = |it| play.fighter('A').perceives_unaided(play.fighter(it));
    assert_eq!([senses('X'), senses('Y')], [Perception::Located, Perception::Unaware]);
}

#[test]
fn one_that_is_flung_10_ft_into_another_hurts_both() {
    let wind = r#"special_attacks: [(name: "Whirl", shape: "target", dc: 13, effects: [(push: 20, flung: true)])]"#;
    let mut play = scene("AX..Y.").with('A', wind).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), [damage(6), roll("Dexterity save", 12)]);
    assert_eq!([play.pools('X')[0], play.pools('Y')[0]], [94, 94]);
    assert!(play.is('Y', "Prone"));
    let mut play = scene("AX.#").with('A', wind).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), []);
    assert_eq!(play.pools('X')[0], 100, "5 ft is too short a throw");
}

#[test]
fn a_wraith_raises_a_corpse_within_10_ft_once() {
    let wraith = r#"special_attacks: [(name: "Raise", shape: "self",
        effects: [(spawn: "dummy", corpse: ["at most 10 feet"])])]"#;
    let mut play = scene("ABX.Y").with('A', wraith).begin();
    assert!(!play.can('A', FIRST));
    play.attack('B', 'X', [attack(15), damage(100)]);
    play.does('A', FIRST);
    play.next_turn('A', []);
    assert_eq!(play.fighter('A').allies().count(), 2);
    assert!(!play.can('A', FIRST));
}

#[test]
fn split_attacks_fall_on_different_creatures() {
    let mut play = scene("XAY").with('A', r#"attacks: 2, traits: ["Split Attacks"]"#).begin();
    play.attack('A', 'X', [MISS]);
    assert!(!play.may('A', at_creature(&play, Verb::Attack(MAIN), 'X')));
    play.attack('A', 'Y', [MISS]);
    play.next_turn('A', []);
    play.attack('A', 'Y', [MISS]);
}

#[test]
fn one_that_cannot_breathe_air_has_a_minute_on_land() {
    let gills = r#"special_qualities: [(name: "Gills", when: "always", effects: [(quality: "cannot breathe air")])]"#;
    let mut play = scene("A.wX").with('A', gills).begin();
    play.does('A', Verb::EndTurn);
    assert_logs(&play, "holds its breath; rounds left: 9");
}

#[test]
fn a_second_charm_frees_the_first() {
    let dryad = r#"special_attacks: [(name: "Charm", shape: "target", effects: [(condition: "charmed", most: 1)])]"#;
    let mut play = scene("AXYZ").with('A', dryad).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), []);
    play.next_turn('A', []);
    play.act('A', at_creature(&play, FIRST, 'Y'), []);
    assert!(!play.is('X', "Charmed") && play.is('Y', "Charmed"));
}

#[test]
fn a_ghost_is_out_of_reach_in_its_host_until_that_drops() {
    let ghost = r#"special_attacks: [(name: "Possession", shape: "target",
        effects: [(hold: "possess"), (condition: "dominated", until: ["released"])])]"#;
    let mut play = scene("AXY").with('A', ghost).begin();
    play.act('A', at_creature(&play, FIRST, 'X'), []);
    assert!(play.fighter('X').is_enemy(play.fighter('Y')));
    assert!(!play.may('Y', at_creature(&play, Verb::Attack(MAIN), 'A')) && !play.can('A', Verb::Attack(MAIN)));
    play.attack('Y', 'X', [attack(15), damage(100)]);
    assert_eq!((play.fighter('A').berth(), play.pools('A')[0]), (None, 100));
}

#[test]
fn the_victim_takes_the_better_of_two_saves() {
    let leap = r#"special_attacks: [(name: "Leap", shape: "target", save: "dex", or_save: "str", dc: 16,
        effects: [(prone: true)])]"#;
    let mut play = scene("AX").with('A', leap).with('X', "abilities: (str: 14)").begin();
    play.act('A', at_creature(&play, FIRST, 'X'), [roll("Strength save", 14)]);
    assert!(!play.is('X', "Prone"));
}

#[test]
fn a_guardian_takes_the_larger_half_for_its_master_and_shields_it_once_a_round() {
    let guardian = r#"kind: "hero", special_qualities: [
        (name: "Bound", when: "always", shape: "burst", feet: 60, whom: "allies", targets: 1,
            effects: [(quality: "shares with source")]),
        (name: "Shield", when: "attacked", reaction: true, shape: "burst", feet: 5, whom: "allies", targets: 1,
            effects: [(modifier: 2, to: ["defense"], one_attack: true)])]"#;
    let mut play = scene("AB  CX").with('A', guardian).with('X', "attacks: 3").begin();
    play.attack('X', 'C', [attack(8), damage(7)]);
    play.attack('X', 'B', [attack(9), yes('A')]);
    play.attack('X', 'B', [attack(8), damage(7)]);
    assert_eq!(['A', 'B', 'C'].map(|it| play.pools(it)[0]), [96, 97, 93]);
}

#[test]
fn a_sleeper_is_shaken_awake() {
    let sprite = r#"special_attacks: [(name: "Doze", shape: "target", effects: [(condition: "asleep")])]"#;
    let mut play = scene("A.XY").with('A', sprite).begin();
    play.aim('A', FIRST, 'X', []);
    play.aim('Y', Verb::Own(WAKE, 0), 'X', []);
    assert!(!play.is('X', "Asleep") && play.is('X', "Prone"));
}

#[test]
fn what_flows_goes_through_a_gap_at_its_full_speed() {
    let air = r#"size: "large", speed: 0, fly: 20, wingless: true,
        special_qualities: [(name: "Air form", when: "always", effects: [(quality: "flows")])]"#;
    let mut play = scene("A.....X  ..###..").with('A', air).begin();
    play.act('A', Gait::Squeeze.along(squares("C1 D1 E1 F1")), []);
    play.attack('A', 'X', [MISS]);
}

#[test]
fn two_heads_save_against_blindness_with_advantage() {
    let flash = r#"special_attacks: [(name: "Flash", shape: "target", save: "con", dc: 12, effects: [(condition: "blinded")])]"#;
    let mut play = scene("AX").with('A', flash).with('X', r#"condition_advantages: ["blinded"]"#).begin();
    play.aim('A', FIRST, 'X', [roll("Constitution save", 2), roll(HIGHER, 12)]);
    assert!(!play.is('X', "Blinded"));
}

#[test]
fn a_crocodiles_tail_is_not_for_the_one_in_its_jaws() {
    let crocodile = r#"multiattack: ["bite", "tail"], weapons: [
        (kind: "bite", specials: [(name: "Grip", effects: [(hold: "grapple", escape: 16)])]), (kind: "tail", only: ["not held"])]"#;
    let mut play = scene("XAY").with('A', crocodile).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    let tail = ['X', 'Y'].map(|it| play.may('A', Verb::Attack(WeaponId(1)).at(play.id(it))));
    assert_eq!(tail, [false, true]);
}

#[test]
fn only_magic_heals_one_that_is_hard_to_heal() {
    let sick = r#"spells: ["cure-wounds"], slots: [1], special_attacks: [(name: "Wind", shape: "self", effects: [(heal: "1d10")])],
        special_qualities: [(name: "Disease", when: "always", effects: [(quality: "hard to heal")])]"#;
    let mut play = scene("AX").with('A', sick).begin();
    play.attack('X', 'A', [attack(15), damage(20)]);
    play.does('A', SECOND);
    play.next_turn('A', []);
    play.aim('A', FIRST, 'A', [roll("Healing", 5)]);
    assert_eq!(play.pools('A')[0], 85);
}
