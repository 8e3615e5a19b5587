//! Zones that move, strike, break and bar. The spells are the SRD's.

use super::*;
use crate::content::Light;
use crate::rules::places::breaking::{BURN, HACK};

const SECOND: Verb = Verb::Cast(SpellId(1));
const HEW: Verb = Verb::Own(HACK, 0);

fn casts(drawing: &str, spell: &str, level: i32) -> Scene {
    Scene::new(drawing).with('A', &format!("caster_level: {level}, spell_like: [{spell:?}]"))
}

fn is_filled(play: &Play, square: &str) -> bool {
    play.battle.areas().iter().any(|it| it.patch.covers(at(square)))
}

#[test]
fn things_a_spiritual_weapon_strikes_each_turn_at_the_whole_defense_until_it_is_sent_on() {
    let scene = casts("A....X...Y", "spiritual-weapon", 3).with('A', "base_attack: 2, abilities: (cha: 14)");
    let mut play = scene.with('X', "abilities: (dex: 16)").begin();
    assert!(!play.can('A', SECOND));
    play.aim('A', SPELL, 'X', []);
    assert!(is_filled(&play, "E1"));
    play.next_turn('A', [attack(9), damage(3)]);
    assert_eq!((play.blow().bonus, play.blow().defense, play.pools('X')[0]), (4, 13, 37));
    play.aim('A', SECOND, 'Y', []);
    play.next_turn('A', [attack(6), damage(4)]);
    assert!(is_filled(&play, "I1") && play.pools('Y')[0] == 36);
    play.next_turn('A', [MISS]);
    assert!(play.battle.areas().is_empty());
}

#[test]
fn things_a_cloudkill_drifts_10_ft_a_round_away_from_its_maker() {
    let mut play = casts("A.........................X", "cloudkill", 9).begin();
    play.act('A', SPELL.toward(at("K1")), []);
    assert_eq!(["G1", "N1", "O1"].map(|it| is_filled(&play, it)), [true, true, false]);
    play.next_turn('A', []);
    assert_eq!(["H1", "I1", "P1", "Q1"].map(|it| is_filled(&play, it)), [false, true, true, false]);
}

#[test]
fn breaking_a_wall_of_ice_takes_3_points_a_level_and_leaves_frigid_air() {
    let mut play = casts("A...X", "wall-of-ice", 7).begin();
    play.act('A', SPELL.toward(at("D1")), []);
    play.act('X', HEW.toward(at("D1")), [damage(20)]);
    assert!(!play.may('X', Gait::Walk.along(squares("D1"))));
    play.next_turn('X', []);
    play.act('X', HEW.toward(at("D1")), [damage(1)]);
    play.walk('X', "D1", [damage(8), concentration(20)]);
    assert_eq!(play.pools('X')[0], 40 - 8);
}

#[test]
fn breaking_stone_turns_a_dagger_and_force_turns_all() {
    for (wall, weapon, can) in
        [("wall-of-stone", "dagger", false), ("wall-of-stone", "greataxe", true), ("wall-of-force", "greataxe", false)]
    {
        let mut play = casts("A...X", wall, 9).with('X', &format!("weapons: [{weapon:?}]")).begin();
        play.act('A', SPELL.toward(at("D1")), []);
        assert_eq!(play.may('X', HEW.toward(at("D1"))), can, "{wall}, {weapon}");
    }
}

#[test]
fn breaking_a_spider_s_web_is_harder_by_strength_and_takes_6_damage() {
    let scene = Scene::new("A..XY").with('A', r#"special_attacks: ["web"]"#).with('X', "abilities: (str: 16, dex: 4)");
    let mut play = scene.begin();
    play.aim('A', SPELL, 'X', [attack(19)]);
    // Entangled, its Dexterity is at -5 against DC 12, and its Strength at +3 against DC 16.
    play.act('X', Verb::SlipBonds.unaimed(), [strength(12)]);
    assert_eq!(play.dc("Strength"), 16);
    play.act('Y', HEW.toward(at("D1")), [damage(6)]);
    assert!(!play.is('X', "Entangled"));
}

#[test]
fn breaking_a_torch_burns_one_square_of_a_web() {
    let scene = casts("A.........XY", "web", 3).with('Y', "torch: true");
    let mut play = scene.keys(r#"light: "shadowy""#).begin();
    play.act('A', SPELL.toward(at("H1")), [reflex(1)]);
    play.act('Y', Verb::Own(BURN, 0).toward(at("K1")), [roll("Burning web", 3)]);
    assert!(!play.is('X', "Entangled") && !is_filled(&play, "K1") && is_filled(&play, "J1"));
    assert_eq!(play.pools('X')[0], 37);
}

#[test]
fn zones_5_ft_of_web_give_cover_and_20_ft_total_cover() {
    let mut play = casts("A..........XY.Z......", "web", 3).with('A', BOW).begin();
    play.act('A', SPELL.toward(at("O1")), [reflex(20), reflex(20), reflex(20)]);
    play.next_turn('A', []);
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('Z'))));
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().defense, 14);
}

#[test]
fn zones_solid_fog_stops_a_move_and_allows_5_ft() {
    let mut play = casts("A...............X", "solid-fog", 7).begin();
    play.act('A', SPELL.toward(at("K1")), []);
    play.walk('X', "P1 O1 N1 M1 L1", []);
    assert_eq!((play.square('X').as_str(), play.battle.rules().speed(play.fighter('X')).0), ("N1", 5));
}

#[test]
fn zones_a_tiny_hut_is_seen_out_of_and_not_into() {
    let mut play = casts("A.........X", "tiny-hut", 5).begin();
    play.does('A', SPELL);
    let sight = |one, other| {
        let (one, other) = (play.fighter(one), play.fighter(other));
        one.sight_of(one.footprint(), other, other.footprint())
    };
    assert_eq!((sight('A', 'X'), sight('X', 'A')), (Light::Bright, Light::Dark));
}

#[test]
fn barriers_an_antiplant_shell_keeps_plants_10_ft_off_until_it_is_forced() {
    let mut play = casts("A....X .....Y", "antiplant-shell", 7).with('X', r#"type: "plant""#).begin();
    play.does('A', SPELL);
    assert!(!play.may('X', Gait::Walk.along(squares("E1 D1 C1"))));
    play.walk('X', "E1 D1", []);
    assert!(play.may('Y', Gait::Walk.along(squares("E2 D2 C2"))));
    play.walk('A', "B1", []);
    assert!(play.may('X', Gait::Walk.along(squares("C1"))));
}

#[test]
fn barriers_one_that_is_repelled_comes_no_nearer() {
    let mut play = casts("A...X.", "repulsion", 11).begin();
    play.act('A', SPELL.unaimed(), [will(1)]);
    assert_eq!(["D1", "F1"].map(|to| play.may('X', Gait::Walk.along(squares(to)))), [false, true]);
}

#[test]
fn barriers_a_wind_wall_stops_a_small_flier_and_a_gas() {
    let breath = |gas| format!(r#"breath: (shape: "cone", feet: 30, gas: {gas}, effects: [(condition: "shaken")])"#);
    for (size, gas) in [("small", true), ("medium", false)] {
        let scene = casts("A...X", "wind-wall", 5).with('X', &format!("size: {size:?}, fly: 30, {}", breath(gas)));
        let mut play = scene.begin();
        play.act('A', SPELL.toward(at("C1")), []);
        let ground = crate::grid::Footprint::single(at("C1"));
        let barred = [ground, ground.at_height(crate::grid::Feet(5))].map(|it| play.fighter('X').is_barred(it));
        assert_eq!(barred, [false, gas]);
        let caught = play.battle.rules().affected(play.fighter('X'), &SPELL.toward(at("A1"))).creatures;
        assert_eq!(caught.is_empty(), gas);
    }
}

#[test]
fn globes_a_lesser_one_keeps_out_spells_of_up_to_3rd_level() {
    let bolt = |level| format!(r#"(kind: "magic-missile", name: "Bolt {level}", level: {level})"#);
    let scene = casts("A......X", "lesser-globe-of-invulnerability", 7);
    let mut play = scene.with('X', &format!("caster_level: 1, spell_like: [{}, {}]", bolt(3), bolt(4))).begin();
    play.does('A', SPELL);
    play.aim('X', SPELL, 'A', []);
    play.next_turn('X', []);
    play.aim('X', SECOND, 'A', [damage(3)]);
    assert_eq!(play.pools('A')[0], 37);
}

#[test]
fn one_that_leaves_an_invisibility_sphere_shows_again() {
    let mut play = casts("CAB.........X", "invisibility-sphere", 5).begin();
    play.does('A', SPELL);
    play.walk('B', "D1 E1", []);
    play.next_turn('C', []);
    assert_eq!(['A', 'B', 'C'].map(|it| play.fighter(it).is_invisible()), [true, false, true]);
}

#[test]
fn zones_a_glyph_of_warding_lies_round_its_maker_and_goes_off_once() {
    let mut play = Scene::new("B....X A.....").with('B', r#"caster_level: 6, spells: ["glyph-of-warding"]"#).begin();
    play.walk('X', "E1 D1 C1", [damage(4), reflex(20), concentration(20)]);
    assert_eq!(play.dice("Damage"), "3d8");
    play.next_turn('X', []);
    assert!(play.battle.areas().is_empty() && play.pools('X')[0] == 38);
}

#[test]
fn zones_a_wall_of_fire_is_shown_with_its_hot_side() {
    let play = casts("A....X...Y", "wall-of-fire", 7).begin();
    let shown = play.battle.rules().affected(play.fighter('A'), &SPELL.toward(at("D1")));
    assert_eq!((shown.creatures, shown.squares.len()), (vec![play.id('X')], 5));
}

#[test]
fn a_mist_seeps_past_a_shut_door_and_no_wall() {
    for (drawing, passes) in [("A+.X", true), ("A#.X", false)] {
        let mut play = casts(drawing, "gaseous-form", 5).begin();
        play.aim('A', SPELL, 'A', []);
        play.next_turn('A', []);
        assert_eq!(play.fighter('A').course_to(Gait::Fly, &[], at("C1").into()).is_ok(), passes);
    }
}

#[test]
fn breaking_the_opponent_hacks_at_a_wall_that_it_cannot_go_round() {
    let mut play = casts("A....X", "wall-of-ice", 7).begin();
    play.act('A', SPELL.toward(at("E1")), []);
    play.next_turn('X', []);
    let idea = crate::ai::decide(&play.battle, &Question::Turn(play.id('X')));
    assert_eq!(idea, Answer::Act(HEW.toward(at("E1"))));
}
