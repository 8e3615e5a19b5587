//! What can be done about a monster's ways, and the feats of overrunning and shooting.

use super::*;
use crate::rules::common::bodies::stanching::STANCH;

#[test]
fn a_heal_check_stanches_a_bat_swarms_wound() {
    let bats = r#"special_attacks: [(name: "Wounding", shape: "target",
        effects: [(grant: (when: "turn starts", effects: [(damage: "1")]), stanch: 10)])]"#;
    let mut play = Scene::new("A..XY").with('A', bats).begin();
    play.act('A', SPELL.at(play.id('X')), []);
    let stanch = Verb::Own(STANCH, 0).at(play.id('X'));
    assert!(!play.can('X', Verb::SlipBonds) && !play.may('A', stanch.clone()));
    play.act('X', stanch.clone(), [roll("Heal", 9)]);
    assert!(play.may('Y', stanch.clone()));
    play.act('Y', stanch.clone(), [roll("Heal", 10)]);
    assert!(!play.may('X', stanch));
}

#[test]
fn the_confused_strike_back_without_a_roll() {
    let mouther = r#"special_attacks: [(name: "Gibber", shape: "target", effects: [(condition: "confused")])]"#;
    let mut play = Scene::new("A..XB").with('A', mouther).begin();
    play.act('A', SPELL.at(play.id('X')), []);
    play.attack('B', 'X', [MISS]);
    play.next_turn('A', [MISS]);
    let strikes = |it: &Event| matches!(it.what, Happening::Attacks { who, target, .. } if [who, target] == ['X', 'B'].map(|it| play.id(it)));
    assert!(play.events.iter().any(strikes));
    play.next_turn('A', [roll("Confusion", 30)]);
}

#[test]
fn turning_breaks_when_the_cleric_closes_to_10_ft() {
    let cleric = r#"caster_level: 1, special_attacks: [(name: "Turn", shape: "burst", feet: 60, range: 0, effects: [(turn: "undead")])]"#;
    let mut play = Scene::new("A...X").with('A', cleric).with('X', r#"type: "undead", hit_dice: 1"#).begin();
    play.act('A', SPELL.unaimed(), [roll("Turning check", 20), roll("Turning damage", 10)]);
    play.walk('A', "B1", []);
    assert!(play.is('X', "Turned"));
    play.next_turn('A', []);

    play.walk('A', "C1", []);
    assert!(!play.is('X', "Turned"));
}

#[test]
fn a_tentacle_of_10_points_is_severed_for_5_damage_and_an_attack() {
    let octopus = r#"weapons: [(kind: "tentacle", count: 2, limb: 10)]"#;
    let mut play = Scene::new("AX").with('A', r#"weapons: ["greataxe"]"#).with('X', octopus).begin();
    let (before, hew) = (play.pools('X')[0], by(Maneuver::Sunder).at(play.id('X')));
    play.act('A', hew.clone(), [lead(10), damage(9)]);
    assert_eq!(play.pools('X')[0], before);
    play.next_turn('A', []);
    play.act('A', hew, [lead(10), damage(1)]);
    assert_eq!(play.pools('X')[0], before - 5);
    assert_eq!(crate::rules::d20::attacks::weapons::routine(play.fighter('X'), MAIN).len(), 1);
}

#[test]
fn an_overrun_knocks_down_and_passes_or_is_stopped_and_answered() {
    let overrun = |play: &Play| by(Maneuver::Overrun).at(play.id('X'));
    let mut play = Scene::new("AX.").with('A', r#"feats: ["Improved Overrun"]"#).begin();
    play.act('A', overrun(&play), [lead(-3)]);
    assert_eq!(modifiers(&play, "Overrun"), (4, 0));
    assert!(play.is('X', "Prone") && play.square('A') == "C1");
    let mut play = Scene::new("AX.").begin();
    play.act('A', overrun(&play), [yes('X'), lead(-1), lead(1)]);
    assert!(play.is('A', "Prone") && play.square('A') == "A1");
    let mut play = Scene::new("AX#").begin();
    assert!(!play.may('A', overrun(&play)));
}

#[test]
fn one_that_is_let_by_keeps_its_standard_action() {
    let mut play = Scene::new("AX.").begin();
    play.act('A', by(Maneuver::Overrun).at(play.id('X')), [no('X')]);
    assert!(play.square('A') == "C1" && !play.is('X', "Prone"));
    play.attack('A', 'X', [MISS]);
}

#[test]
fn a_declared_ability_is_wasted_on_a_miss() {
    let monk =
        r#"special_attacks: [(name: "Stun", when: "hits", declared: true, uses: 1, effects: [(condition: "shaken")])]"#;
    let mut play = Scene::new("AX").with('A', monk).begin();
    play.attack('A', 'X', [MISS]);
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(1)]);
    assert!(!play.is('X', "Shaken"));
}

#[test]
fn rapid_reload_gives_a_light_crossbow_a_full_attack() {
    let archer = r#"base_attack: 6, weapons: ["light-crossbow"], feats: ["Rapid Reload (light-crossbow)"]"#;
    let mut play = Scene::new("A...X").with('A', archer).begin();
    play.act('A', Verb::FullAttack(MAIN).at(play.id('X')), [MISS]);
    play.act('A', Verb::NextAttack.at(play.id('X')), [MISS]);
}

#[test]
fn improved_precise_shot_ignores_cover_and_a_blur() {
    let blurred =
        r#"special_qualities: [(name: "Blur", when: "always", effects: [(modifier: 20, to: ["miss chance"])])]"#;
    let archer = format!(r#"{BOW}, feats: ["Improved Precise Shot"]"#);
    let mut play = Scene::new("A.Y.X").with('A', &archer).with('X', blurred).begin();
    play.attack('A', 'X', [attack(10), damage(1)]);
}

#[test]
fn a_hold_by_one_limb_is_at_minus_20_and_leaves_the_rest_free() {
    let roc = r#"size: "large", grapple_bonus: 20, weapons: [(kind: "claw", grabs: true), "bite"]"#;
    let mut play = Scene::new("A.X  ..Y").with('A', roc).begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(15), damage(1), yes('A'), yes('A'), lead(0)]);
    assert_eq!(modifiers(&play, "Grapple"), (4, 0));
    assert!(play.is('A', "Holding X") && play.is('X', "Grappling A"));
    play.aim('A', Verb::NextAttack, 'Y', [MISS]);
    play.act('X', by(Maneuver::Escape).unaimed(), [lead(-1)]);
    assert_eq!(modifiers(&play, "Grapple"), (0, 4));
    play.next_turn('A', []);
    assert!(!play.can('A', Verb::Attack(MAIN)) && play.can('A', by(Maneuver::Release)));
}

#[test]
fn a_whirlwind_provokes_nobody_and_a_spell_in_it_takes_a_check() {
    let air = r#"size: "large", special_attacks: [(name: "Whirlwind", shape: "trample", provokes: false,
        effects: [(swallow: true, rounds: 3, distracts: 15)])]"#;
    let mut play = on_guard(Scene::new("A.X..  .....").with('A', air).with('X', &knows("shield", 1)), 'X');
    play.act('A', SPELL.toward(at("C1")), []);
    play.act('X', SPELL.unaimed(), [roll("Concentration", 15)]);
    assert_eq!((play.dc("Concentration"), play.check("Concentration").passed), (16, false));
}

#[test]
fn a_spell_in_a_swarm_takes_a_check_at_20_and_its_level() {
    let mut play = Scene::new("AX.").with('A', r#"subtypes: ["swarm"]"#).with('X', &knows("shield", 1)).begin();
    play.walk('A', "B1", []);
    play.act('X', SPELL.unaimed(), [roll("Concentration", 20)]);
    assert_eq!(play.dc("Concentration"), 21);
}

#[test]
fn a_tail_sweeps_a_half_circle() {
    let dragon = r#"special_attacks: [(name: "Sweep", shape: "cone", wide: true, feet: 15, effects: [(prone: true)])]"#;
    let mut play = Scene::new("..X.  ....  ZA..  ....  ..Y.").with('A', dragon).begin();
    play.act('A', SPELL.toward(at("D3")), []);
    assert_eq!(['X', 'Y', 'Z'].map(|it| play.is(it, "Prone")), [true, true, false]);
}

#[test]
fn a_negative_level_takes_the_highest_spell() {
    let wight = r#"special_attacks: [(name: "Drain", shape: "target", effects: [(negative_levels: 1)])]"#;
    let mut play =
        Scene::new("A.X").with('A', wight).with('X', r#"hit_dice: 5, spells: ["fireball", "shield"]"#).begin();
    play.aim('A', SPELL, 'X', []);
    assert!(!play.can('X', SPELL) && play.can('X', Verb::Cast(SpellId(1))));
}

#[test]
fn a_belker_keeps_its_speed_as_smoke() {
    let smoke = r#"special_attacks: [(name: "Smoke", shape: "self", effects: [(condition: "gaseous"), (modifier: 50, to: ["fly"])])]"#;
    let mut play = Scene::new("A.X").with('A', smoke).begin();
    play.does('A', SPELL);
    assert_eq!(play.fighter('A').speeds().fly, Feet(50));
}

#[test]
fn a_treant_doubles_its_damage_before_a_weapons_hardness() {
    let treant =
        r#"weapons: ["slam"], special_qualities: [(name: "Wreck", when: "always", effects: [(quality: "wrecks")])]"#;
    // A club has hardness 5 and 5 points, and a lone slam's Strength adds nothing.
    let mut play = Scene::new("AX").with('A', treant).with('X', r#"weapons: ["club"]"#).begin();
    play.aim('A', by(Maneuver::Sunder), 'X', [lead(10), damage(4)]);
    play.assert_told("has its weapon damaged by 3");
}

#[test]
fn a_tojanida_tows_at_its_full_speed() {
    let tower = format!(
        r#"{GRABBER}, swim: 20, special_qualities: [(name: "Tow", when: "always", effects: [(quality: "tows")])]"#
    );
    let play = Scene::new("wwwwwwww").place('A', at("B1")).place('X', at("A1")).with('A', &tower).begin();
    let way = crate::rules::d20::grappling::haul::course(play.fighter('A'), Maneuver::Drag, play.fighter('X'));
    assert_eq!(way.map(|it| it.1), Ok(4));
}
