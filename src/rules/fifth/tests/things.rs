//! Zones that move, strike, break and bar, where they differ from `d20`'s.

use super::*;
use crate::content::Light;
use crate::rules::places::breaking::HACK;

const HEW: Verb = Verb::Own(HACK, 0);
const DAGGER: &str = r#"weapons: ["dagger"]"#;
const THIRD: Verb = Verb::Cast(SpellId(2));
const WEB: &str = r#"special_attacks: [(name: "Web", shape: "target", range: 60, effects: [(condition: "restrained",
    escape: 12, breaks: (points: 5, defense: 10, weak: ["fire"], proof: ["bludgeoning"]))])]"#;

fn casts(drawing: &str, spell: &str) -> Scene {
    scene(drawing).with('A', &format!("spell_like: [{spell:?}]"))
}

fn is_filled(play: &Play, square: &str) -> bool {
    play.battle.areas().iter().any(|it| it.patch.covers(at(square)))
}

/// What the opponent does first for it.
fn idea(play: &mut Play, who: char) -> Action {
    play.can(who, Verb::EndTurn);
    match crate::ai::decide(&play.battle, &Question::Turn(play.id(who))) {
        Answer::Act(action) => action,
        other => panic!("{other:?}"),
    }
}

#[test]
fn things_a_spiritual_weapon_goes_20_ft_and_strikes_as_if_hand_to_hand() {
    let mut play = casts("ZA...X.....Y", "spiritual-weapon").begin();
    play.aim('A', FIRST, 'X', [attack(8), damage(5)]);
    assert!(is_filled(&play, "E1") && play.pools('X')[0] == 95);
    play.next_turn('A', []);
    assert!(!play.may('A', SECOND.at(play.id('Y'))));
    play.act('A', THIRD.toward(at("L1")), []);
    assert!(is_filled(&play, "I1"));
    play.next_turn('A', []);
    play.aim('A', SECOND, 'Y', [attack(8), damage(3)]);
    assert!(is_filled(&play, "K1") && play.pools('Y')[0] == 97);
}

#[test]
fn things_a_faithful_hound_bites_as_its_maker_s_turn_starts() {
    let mut play = casts("A....X", "faithful-hound").begin();
    play.act('A', FIRST.toward(at("E1")), []);
    play.next_turn('A', [attack(8), damage(18)]);
    assert_eq!(play.pools('X')[0], 82);
}

#[test]
fn things_dancing_lights_are_dim_and_go_60_ft() {
    let mut play = casts("A.............................X", "dancing-lights").keys(r#"light: "dark""#).begin();
    let light = |play: &Play, name| play.battle.illumination().light(at(name).into(), false);
    play.act('A', FIRST.toward(at("F1")), []);
    assert_eq!(["F1", "R1"].map(|it| light(&play, it)), [Light::Shadowy, Light::Dark]);
    play.act('A', SECOND.toward(at("X1")), []);
    assert_eq!(["F1", "U1", "V1"].map(|it| light(&play, it)), [Light::Dark, Light::Shadowy, Light::Dark]);
}

#[test]
fn breaking_webbing_has_armor_class_10_and_5_hit_points_and_no_club_harms_it() {
    let mut play = scene("A..XY ...Z.").with('A', WEB).with('X', DAGGER).with('Y', DAGGER).begin();
    play.aim('A', FIRST, 'X', []);
    play.act('X', HEW.toward(at("D1")), [attack(20), roll(LOWER, 8), damage(3)]);
    assert!(play.is('X', "Restrained") && !play.may('Z', HEW.toward(at("D1"))));
    play.act('Y', HEW.toward(at("D1")), [attack(7)]);
    play.next_turn('Y', []);
    play.act('Y', HEW.toward(at("D1")), [attack(8), damage(2)]);
    assert!(!play.is('X', "Restrained"));
}

#[test]
fn breaking_the_opponent_cuts_a_friend_free() {
    let scene = scene("A...................XY").with('A', &WEB.replace("60", "120")).with('Y', DAGGER);
    let mut play = scene.with('Y', r#"behaviour: "hold""#).begin();
    play.aim('A', FIRST, 'X', []);
    assert_eq!(idea(&mut play, 'Y'), HEW.toward(at("U1")));
}

#[test]
fn breaking_fire_burns_a_web_round_its_target() {
    let mut play = casts("AB.......X", "web").with('B', r#"spell_like: ["fire-bolt"]"#).begin();
    play.act('A', FIRST.toward(at("I1")), [roll("Dexterity save", 1)]);
    play.aim('B', FIRST, 'X', [attack(15), roll(HIGHER, 15), damage(4), roll("Burning web", 3)]);
    assert!(!play.is('X', "Restrained") && !is_filled(&play, "J1") && is_filled(&play, "I1"));
    assert_eq!(play.pools('X')[0], 93);
}

#[test]
fn breaking_a_wall_of_ice_takes_double_from_an_area_of_fire() {
    let mut play = casts("A.....X", "wall-of-ice").with('X', r#"spell_like: ["burning-hands"]"#).begin();
    play.act('A', FIRST.toward(at("E1")), []);
    play.act('X', FIRST.toward(at("F1")), [damage(15)]);
    assert!(play.battle.map().fits(at("E1").into()));
}

#[test]
fn zones_a_minor_illusion_hides_one_until_it_attacks() {
    let mut play = casts("A.....X", "minor-illusion").with('A', r#"weapons: ["shortbow"]"#).begin();
    play.act('A', FIRST.toward(at("A1")), []);
    assert!(!play.fighter('X').sees(play.fighter('A')));
    play.next_turn('A', []);
    play.attack('A', 'X', [MISS, roll(HIGHER, 1)]);
    assert!(play.battle.areas().is_empty());
}

#[test]
fn globes_keep_out_only_what_is_cast_from_outside() {
    let flame = r#"spell_like: ["sacred-flame"]"#;
    let mut play = casts("AY.....X", "globe-of-invulnerability").with('X', flame).with('Y', flame).begin();
    play.does('A', FIRST);
    play.aim('X', FIRST, 'A', []);
    assert_logs(&play, "keeps out such a spell");
    play.aim('Y', FIRST, 'A', [roll("Dexterity save", 20)]);
}

#[test]
fn barriers_an_antilife_shell_lets_only_the_lifeless_in() {
    let mut play = casts("A...X ....Y", "antilife-shell").with('Y', r#"type: "undead""#).begin();
    play.does('A', FIRST);
    assert!(!play.may('X', Gait::Walk.along(squares("D1 C1"))));
    assert!(play.may('Y', Gait::Walk.along(squares("D2 C2"))));
}

#[test]
fn from_afar_thaumaturgy_swings_a_door_within_30_ft() {
    let mut play = casts("A..+...+X", "thaumaturgy").begin();
    assert_eq!(["C1", "H1"].map(|it| play.may('A', FIRST.toward(at(it)))), [false; 2]);
    play.act('A', FIRST.toward(at("D1")), []);
    assert_eq!(play.battle.map().is_open(crate::grid::Door::In(at("D1"))), Some(true));
}

#[test]
fn from_afar_the_opponent_snuffs_a_torch_that_only_its_enemy_needs() {
    let scene = casts("A....X", "druidcraft").with('A', "darkvision: 60").with('A', DAGGER).with('X', "torch: true");
    let mut play = scene.keys(r#"light: "dark""#).begin();
    assert_eq!(idea(&mut play, 'A'), FIRST.toward(at("F1")));
    play.act('A', FIRST.toward(at("F1")), []);
    assert!(!play.fighter('X').sees(play.fighter('A')));
}

#[test]
fn a_higher_slot_widens_a_fog_and_calls_more_beasts() {
    let knows = |slots, spell| format!("slots: [{slots}], spells: [{spell:?}]");
    for (slots, is_wide) in [("1", false), ("0, 1", true)] {
        let mut play = scene("A..............X").with('A', &knows(slots, "fog-cloud")).begin();
        play.act('A', FIRST.toward(at("C1")), []);
        assert_eq!(is_filled(&play, "I1"), is_wide);
    }
    let pack =
        r#"slots: [0, 0, 0, 0, 1], spells: [(kind: "conjure-animals", effects: [(summon: "wolf", count: "2")])]"#;
    let mut play = scene("A......X ........").with('A', pack).begin();
    play.does('A', FIRST);
    assert_eq!(play.fighter('A').allies().count(), 4);
}

#[test]
fn locked_doors_an_arcane_lock_stops_enemies_and_lets_friends_through() {
    let door = crate::grid::Door::In(at("B1"));
    let open = Action { verb: Verb::UseDoor, aim: Aim::Door(door) };
    let mut play = casts("A+X B#.", "arcane-lock").begin();
    play.act('A', FIRST.toward(at("B1")), []);
    assert_eq!(crate::rules::doors::locks_against(play.fighter('B'), door).count(), 0);
    play.act('X', open.clone(), [roll("Strength", 20)]);
    assert!(play.battle.map().is_open(door) == Some(false) && !play.may('X', open));
}
