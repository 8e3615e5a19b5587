//! Zones, teleporting and dispelling. The spells are the SRD's, written out here.

use super::*;
use crate::content::Light;

const FOG: &str = r#"shape: "burst", feet: 20, range: 100, effects: [(zone: [], ground: ["fog"])]"#;
const DARKNESS: &str = r#"level: 2, shape: "burst", feet: 20, range: 100, effects: [(zone: [], ground: ["dark"])]"#;
const STONE: &str = r#"shape: "wall", feet: 45, range: 100, effects: [(zone: [], ground: ["solid"])]"#;
const GREASE: &str = r#"shape: "cube", feet: 10, range: 30, rounds: 3,
    effects: [(zone: [(save: "reflex", effects: [(prone: true)])], ground: ["difficult"])]"#;
const FIRE: &str = r#"shape: "wall", feet: 100, range: 100, rounds: 7,
    effects: [(zone: [(effects: [(damage: "2d6+7", type: "fire")])], ground: ["fog"])]"#;
const WEB: &str = r#"shape: "burst", feet: 10, range: 100, save: "reflex",
    effects: [(condition: "restrained", escape: 20), (zone: [], ground: ["web"])]"#;
const ENTANGLE: &str = r#"shape: "burst", feet: 10, range: 100,
    effects: [(zone: [(save: "reflex", effects: [(condition: "restrained", escape: 20)])], ground: ["difficult"])]"#;
const SECOND: Verb = Verb::Cast(SpellId(1));

/// At will, at caster level 5 and DC 12.
fn has(spells: &[&str]) -> String {
    let list = spells
        .iter()
        .enumerate()
        .map(|(place, keys)| format!(r#"(kind: "magic-missile", name: "Spell {place}", dc: 12, {keys}),"#));
    format!("caster_level: 5, spell_like: [{}]", list.collect::<String>())
}

fn cast(scene: Scene, spell: &str, aim: &str, script: impl Script) -> Play {
    let mut play = scene.with('A', &has(&[spell])).begin();
    play.act('A', SPELL.toward(at(aim)), script);
    play
}

fn filled(play: &Play) -> String {
    let squares = play.battle.areas().iter().flat_map(|area| area.patch.squares.iter());
    Vec::from_iter(squares.map(ToString::to_string)).join(" ")
}

fn sight(play: &Play, who: char, other: char) -> Light {
    let (who, other) = (play.fighter(who), play.fighter(other));
    who.sight_of(who.footprint(), other, other.footprint())
}

fn cost(play: &Play, who: char, path: &str) -> i32 {
    play.battle.rules().distance(play.fighter(who), &Gait::Walk.along(squares(path))).0
}

#[test]
fn a_fog_cloud_conceals_at_5_ft_and_hides_beyond() {
    let play = cast(Scene::new("A......BX.Y......Z"), FOG, "I1", []);
    assert_eq!(filled(&play), "E1 F1 G1 H1 I1 J1 K1 L1");
    assert_eq!([sight(&play, 'B', 'X'), sight(&play, 'B', 'Y')], [Light::Shadowy, Light::Dark]);
    assert_eq!([sight(&play, 'A', 'Z'), sight(&play, 'Z', 'A')], [Light::Dark; 2]);
}

#[test]
fn a_flier_above_a_fog_is_seen() {
    let flier = r#"fly: 60, maneuverability: "perfect", altitude: 60"#;
    let play = cast(Scene::new("A.......X").with('X', flier), FOG, "I1", []);
    assert_eq!(sight(&play, 'A', 'X'), Light::Bright);
}

#[test]
fn darkness_is_shadowy_to_darkvision_until_a_higher_light_meets_it() {
    let light = r#"level: 3, shape: "burst", feet: 20, range: 100, effects: [(zone: [], ground: ["light"])]"#;
    let mut play =
        cast(Scene::new("AB......X").with('B', &has(&[light])).with('B', "darkvision: 60"), DARKNESS, "I1", []);
    assert_eq!(sight(&play, 'B', 'X'), Light::Shadowy);
    play.act('B', SPELL.toward(at("I1")), []);
    assert_eq!(sight(&play, 'A', 'X'), Light::Bright);
}

#[test]
fn grease_fells_those_there_once_a_round_and_lasts_its_rounds() {
    let mut play = cast(Scene::new("A..X... ......."), GREASE, "D1", [reflex(12)]);
    assert_eq!(play.battle.areas()[0].patch.squares.len(), 4);
    play.next_turn('X', []);
    play.next_turn('X', [reflex(11)]);
    assert_eq!(play.fighter('X').posture(), Posture::Prone);
    play.next_turn('A', []);
    assert!(!play.battle.areas().is_empty());
    play.next_turn('A', []);
    assert!(play.battle.areas().is_empty() && play.battle.map() == &play.battle.encounter().map);
}

#[test]
fn knockback_into_grease_meets_it_where_the_push_ends() {
    let grease = GREASE.replace("feet: 10", "feet: 5");
    let mut play = cast(Scene::new("AX....").with('X', TOUGH), &grease, "D1", []);
    // DC 10, failed by 5 and balanced: two steps, on its feet.
    play.wound('A', 'X', 5, [strength(5), yes('X'), balance(15), reflex(1)]);
    assert_eq!((play.square('X').as_str(), play.fighter('X').posture()), ("D1", Posture::Prone));
}

#[test]
fn entangle_stops_whoever_walks_in() {
    let mut play = cast(Scene::new("A........X"), ENTANGLE, "G1", []);
    play.walk('X', "I1 H1 G1", [reflex(11)]);
    assert_eq!(play.square('X'), "H1");
}

#[test]
fn a_web_catches_and_slows_all_but_a_web_walker() {
    let walker = r#"special_qualities: [(name: "Spinner", when: "always", effects: [(quality: "web walker")])]"#;
    let play = cast(Scene::new("A...XY...Z").with('Y', walker), WEB, "G1", [reflex(11)]);
    assert!(play.is('X', "Restrained") && !play.is('Y', "Restrained"));
    assert_eq!([cost(&play, 'Y', "G1 H1"), cost(&play, 'Z', "I1 H1 G1")], [10, 25]);
}

#[test]
fn a_wall_of_fire_lies_across_the_way_and_burns_whoever_crosses() {
    let mut play = cast(Scene::new("...... A...X. ......"), FIRE, "D2", []);
    assert_eq!(filled(&play), "D1 D2 D3");
    play.walk('X', "D2 C2", [damage(9), concentration(19)]);
    assert_eq!((play.pools('X'), play.square('X').as_str()), ([31, 10], "C2"));
}

#[test]
fn a_wall_of_fire_burns_whoever_is_knocked_through_it() {
    let mut play = cast(Scene::new("AX....").with('X', TOUGH), FIRE, "C1", []);
    play.wound('A', 'X', 10, [strength(5), no('X'), damage(9)]);
    assert_eq!((play.pools('X')[0], play.square('X').as_str()), (31, "D1"));
}

#[test]
fn a_wall_of_stone_leaves_a_gap_for_a_body_and_is_a_collision() {
    let mut play = cast(Scene::new("..Y.. AX... .....").with('X', TOUGH), STONE, "C2", []);
    assert_eq!(filled(&play), "C2 C3");
    assert!(!play.may('X', Gait::Walk.along(squares("C2"))));
    play.wound('A', 'X', 10, [strength(5), no('X'), falling(3)]);
    assert_eq!((play.pools('X')[0], play.square('X').as_str()), (37, "B2"));
}

#[test]
fn a_wall_that_stops_sight_and_missiles_cannot_be_laid_on_a_body() {
    let wall = STONE.replace(r#""solid""#, r#""fog", "windy""#);
    assert_eq!(filled(&cast(Scene::new("..Y.. AX... ....."), &wall, "C2", [])), "C2 C3");
}

#[test]
fn a_clear_wall_stops_all_but_sight_and_a_wind_only_missiles() {
    let ray = r#"shape: "ray", range: 100, effects: [(damage: "1")]"#;
    for (ground, is_open_to_spells) in [("clear", false), ("windy", true)] {
        let scene = Scene::new("A...X").with('X', BOW).with('X', &has(&[ray]));
        let mut play = cast(scene, &STONE.replace("solid", ground), "C1", []);
        assert!(play.fighter('X').sees(play.fighter('A')));
        assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('A'))));
        assert_eq!(play.may('X', SPELL.at(play.id('A'))), is_open_to_spells);
    }
}

#[test]
fn a_wall_is_outwaited_in_place_of_a_draw() {
    let mut play = cast(Scene::new("A...X"), STONE, "C1", []);
    (0..10).for_each(|_| play.next_turn('A', []));
    assert!(!play.battle.areas().is_empty());
    play.next_turn('A', []);
    assert!(play.battle.areas().is_empty());
}

#[test]
fn silence_stops_spells_and_standing_effects_hold_within() {
    let hush = r#"shape: "burst", feet: 10, range: 100,
        effects: [(zone: [(when: "always", effects: [(modifier: -2, to: ["attack"])])], ground: ["silent"])]"#;
    let mut play = cast(Scene::new("A...BX").with('X', &knows("mage-armor", 1)), hush, "F1", []);
    assert!(!play.can('X', SPELL));
    play.attack('X', 'B', [MISS]);
    assert!(play.happenings().any(|it| matches!(it, Happening::Attacks { bonus, .. } if bonus.total() == -2)));
}

#[test]
fn zones_are_undone_saved_and_kept_from_those_who_have_not_seen_them() {
    let mut play = Scene::new("A.....#.X ......#..")
        .with('A', &has(&[GREASE]))
        .keys(SHADOWY)
        .roll_initiative([initiative(20), initiative(1)]);
    let before = play.battle.snapshot();
    play.act('A', SPELL.toward(at("D1")), []);
    let (state, after) = (play.battle.state(), play.battle.snapshot());
    let known = |side| play.battle.as_known_to(crate::content::SideId(side));
    assert_eq!([0, 1].map(|side| (known(side).areas().len(), known(side).map().patches().len())), [(1, 1), (0, 0)]);

    let text = serde_json::to_string(&state).unwrap();
    let recall = |text: &str| {
        let mut battle = crate::rules::start(play.battle.encounter().clone());
        crate::rules::resume(&mut battle, &serde_json::from_str(text).unwrap()).map(|()| battle)
    };
    let loaded = recall(&text).unwrap();
    assert_eq!((loaded.areas(), loaded.map(), loaded.state()), (play.battle.areas(), play.battle.map(), state));
    assert!(recall(&text.replace(r#""effect":0"#, r#""effect":9"#)).is_err_and(|why| why.contains("zones")));

    play.battle.restore(&before);
    assert!(play.battle.areas().is_empty() && play.battle.map().patches().is_empty());
    play.battle.restore(&after);
    assert_eq!(cost(&play, 'A', "B1 C1 D1 E1"), 30);
}

#[test]
fn a_teleport_goes_where_it_is_aimed_and_a_short_one_only_in_sight() {
    let [hop, door] = [30, 600].map(|feet| format!(r#"shape: "self", effects: [(teleport: {feet})]"#));
    let mut play = Scene::new("A.#..X.... ..#.......").with('A', &has(&[&hop, &door])).begin();
    let may = ["B2", "D1", "C1", "F1"].map(|to| [SPELL, SECOND].map(|it| play.may('A', it.toward(at(to)))));
    assert_eq!(may, [[true, true], [false, true], [false, false], [false, false]]);
    play.act('A', SECOND.toward(at("J2")), []);
    assert_eq!(play.square('A'), "J2");
}

#[test]
fn a_teleport_gets_out_of_a_web_but_not_out_of_a_dimensional_lock() {
    let lock = r#"shape: "burst", feet: 10, range: 100, effects: [(zone: [(when: "always", effects: [(quality: "anchored")])])]"#;
    let scene = || Scene::new("A....X......").with('X', &has(&[r#"shape: "self", effects: [(teleport: 600)]"#]));
    assert!(!cast(scene(), lock, "F1", []).may('X', SPELL.toward(at("L1"))));
    let mut play = cast(scene(), WEB, "F1", [reflex(1)]);
    play.act('X', SPELL.toward(at("L1")), []);
    assert!(play.square('X') == "L1" && !play.is('X', "Restrained"));
}

#[test]
fn an_extra_move_goes_half_its_speed_and_provokes_unless_it_says_not() {
    for (more, script) in [("", vec![yes('A'), MISS]), (", provokes: false", vec![])] {
        let dart = format!(r#"special_attacks: [(name: "Dart", shape: "self", effects: [(move: "half"{more})])]"#);
        let mut play = on_guard(Scene::new("AX.....").with('X', &dart), 'A');
        assert!(!play.may('X', SPELL.toward(at("F1"))));
        play.act('X', SPELL.toward(at("E1")), script);
        assert_eq!(play.square('X'), "E1");
    }
}

#[test]
fn a_targeted_dispel_tries_every_spell_against_11_plus_its_caster_level() {
    let (slow, daze) = (
        r#"shape: "target", effects: [(condition: "slowed")]"#,
        r#"shape: "target", effects: [(condition: "shaken")]"#,
    );
    let dispel = r#"shape: "target", effects: [(dispel: (max: 10))]"#;
    let mut play =
        Scene::new("AB.X.Y").with('A', &has(&[slow])).with('B', &has(&[daze])).with('Y', &has(&[dispel])).begin();
    play.aim('A', SPELL, 'X', []);
    play.aim('B', SPELL, 'X', []);
    play.aim('Y', SPELL, 'X', [roll("Dispel", 11), roll("Dispel", 10)]);
    assert_eq!((play.dc("Dispel"), play.is('X', "Slowed"), play.is('X', "Shaken")), (16, false, true));
}

#[test]
fn an_area_dispel_ends_a_zone_but_not_plain_stone() {
    let dispel = has(&[r#"shape: "burst", feet: 20, range: 100, effects: [(dispel: 5)]"#]);
    for (spell, script, left) in [(FIRE, vec![roll("Dispel", 11)], 0), (STONE, vec![], 1)] {
        let mut play = cast(Scene::new("A.......X").with('X', &dispel), spell, "D1", []);
        play.act('X', SPELL.toward(at("F1")), script);
        assert_eq!(play.battle.areas().len(), left);
    }
}

#[test]
fn a_drench_puts_out_a_torch_and_a_wall_of_fire() {
    let drench = r#"caster_level: 8, special_attacks: [(name: "Drench", shape: "burst", feet: 5, range: 0, effects: [(douse: true)])]"#;
    let mut play = cast(Scene::new("A..XB").keys(SHADOWY).with('B', "torch: true").with('X', drench), FIRE, "C1", []);
    play.act('X', SPELL.unaimed(), [roll("Dispel", 8)]);
    assert_eq!((play.battle.areas().len(), play.fighter('B').torch()), (0, Some(Torch { is_lit: false })));
}
