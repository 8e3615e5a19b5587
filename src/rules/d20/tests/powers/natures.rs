//! The rules that only a few monsters need.

use super::afflictions::abilities;
use super::*;
use crate::content::Ability;
use crate::rules::d20::{defense::defense, scores};

const GHOST: &str = r#"type: "undead", subtypes: ["incorporeal"], abilities: (str: None, con: None), speed: 0,
    fly: 30, maneuverability: "perfect", wingless: true"#;
const SECOND: Verb = Verb::Cast(SpellId(1));

fn nature(keys: &str, effects: &str) -> String {
    format!(r#"special_qualities: [(name: "Nature", when: "always", {keys} effects: [{effects}])]"#)
}

fn quality(word: &str) -> String {
    nature("", &format!("(quality: {word:?})"))
}

fn duel(attacker: &str, victim: &str) -> Play {
    Scene::new("AX").with('A', attacker).with('X', victim).begin()
}

#[test]
fn through_walls_a_ghost_crosses_one_square_and_cannot_stop_in_it() {
    let mut play = Scene::new("A#.##.X").with('A', GHOST).begin();
    assert_eq!(play.turn(), Some('A'));
    assert_eq!(["B1", "C1", "F1"].map(|to| play.fare('A', to, 0)), [None, Some(10), None]);
    play.fly('A', "C1", 0, []);
    assert_eq!(play.square('A'), "C1");
    let bird = Scene::new("A#.##.X").with('A', r#"fly: 30, maneuverability: "perfect""#).begin();
    assert_eq!(bird.fare('A', "C1", 0), None);
}

#[test]
fn through_walls_a_glider_burrows_under_any() {
    let way = |keys: &str| Scene::new("A##..X").with('A', &format!("{keys}burrow: 30")).begin();
    let mut play = way(&(quality("earth glide") + ", "));
    assert!(way("").flight('A', Gait::Burrow, "D1", 0).is_err() && play.flight('A', Gait::Burrow, "C1", -5).is_err());
    play.act('A', play.flight('A', Gait::Burrow, "D1", 0).unwrap(), []);
    assert_eq!(play.square('A'), "D1");
}

#[test]
fn blending_in_takes_a_spot_check_of_its_dc_and_catches_whoever_walks_up() {
    let ooze = r#"special_qualities: [(name: "Clear", when: "always", dc: 15, effects: [(quality: "blends in")]),
        (name: "Underfoot", when: "stumbled on", effects: [(damage: 4)])]"#;
    // At 20 ft its Spot is at -2.
    for (die, is_hidden) in [(14, true), (17, false)] {
        let rolls = [roll("Move Silently", 20), roll("Its enemies' Spot die", die)];
        let scene = Scene::new("A...X.Y").with('X', ooze);
        let mut play = scene.roll_initiative(rolls.into_iter().chain([20, 10, 5].map(initiative)));
        assert_eq!(play.fighter('X').is_hidden(), is_hidden);
        play.walk('A', "B1 C1 D1", []);
        assert_eq!(play.pools('A')[0], if is_hidden { 36 } else { 40 });
    }
}

#[test]
fn hive_mind_is_flanked_only_when_all_are() {
    let hive = quality("hive mind");
    for (other, bonus) in [(&*hive, 0), ("", 2)] {
        let mut play = Scene::new("AXB..Y").with('X', &hive).with('Y', other).begin();
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.blow().bonus, bonus);
    }
}

#[test]
fn hive_mind_is_not_flat_footed_once_one_has_acted() {
    let hive = quality("hive mind");
    let scene = Scene::new("AX.Y").with('X', &hive).with('Y', &hive);
    let mut play = scene.roll_initiative([10, 5, 20].map(initiative));
    assert_eq!(play.turn(), Some('Y'));
    assert!(!defense::is_flat_footed(play.fighter('X'), None) && defense::is_flat_footed(play.fighter('A'), None));
}

#[test]
fn bull_rush_by_one_that_pushes_freely_does_not_provoke_its_target() {
    let mut play = on_guard(Scene::new("AX..").with('A', &quality("pushes freely")), 'X');
    play.aim('A', by(Maneuver::BullRush), 'X', [lead(-5)]);
    assert!(play.blows().is_empty());
}

#[test]
fn against_makes_a_creature_proof_or_open_and_adds_to_a_save() {
    let bolts = r#"special_attacks: [
        (name: "Howl", shape: "target", spell_resistance: true, effects: [(damage: 5, type: "sonic")]),
        (name: "Spark", shape: "target", spell_resistance: true, effects: [(damage: 3, type: "fire")])]"#;
    let left = |victim: &str| {
        let mut play = duel(bolts, victim);
        play.aim('A', SPELL, 'X', []);
        play.next_turn('A', []);
        play.aim('A', SECOND, 'X', []);
        play.pools('X')[0]
    };
    assert_eq!(left(&nature(r#"against: ["sonic"],"#, r#"(quality: "proof")"#)), 37);
    assert_eq!(left(&nature(r#"against: ["not sonic"],"#, r#"(quality: "proof")"#)), 35);
    let wisp = nature(r#"against: ["sonic"],"#, r#"(quality: "open")"#) + r#", immunities: ["magic"]"#;
    assert_eq!(left(&wisp), 35);

    let howl = r#"special_attacks: [(name: "Howl", shape: "target", save: "will", dc: 15, effects: [(damage: 5, type: "sonic")])]"#;
    for (word, bonus) in [("sonic", 4), ("fire", 0)] {
        let mut play = duel(howl, &nature(&format!("against: [{word:?}],"), r#"(modifier: 4, to: ["saves"])"#));
        play.aim('A', SPELL, 'X', [will(12)]);
        assert_eq!(play.check("Will").bonus.total(), bonus);
    }
}

#[test]
fn against_an_allip_maddens_whoever_would_charm_it() {
    let allip = r#"type: "undead", abilities: (con: None), special_qualities: [
        (name: "Madness", when: "targeted", against: ["charmed"], effects: [(ability_damage: 3, to: "wis")])]"#;
    let mut play = duel(&abilities(&["(damage: 1)", r#"(condition: "charmed")"#]), allip);
    play.aim('A', SPELL, 'X', []);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', []);
    assert_eq!(scores::score(play.fighter('A'), Ability::Wisdom), Some(7));
}

#[test]
fn together_three_lizards_deal_6d8_at_dc_13() {
    let lizard = r#"special_attacks: [(name: "Shock", together: (least: 2, most: 6, feet: 20, dc: 1), shape: "target",
        save: "reflex", dc: 10, effects: [(damage: "2d8", times: (max: 6))])]"#;
    let pack = |drawing: &str| {
        let letters = drawing.chars().filter(|it| ('A'..='D').contains(it));
        letters.fold(Scene::new(drawing), |scene, it| scene.with(it, lizard)).begin()
    };
    assert!(!pack("B....AX").can('A', SPELL));
    let mut play = pack("D....CBAX");
    play.aim('A', SPELL, 'X', [reflex(2), damage(9)]);
    assert_eq!((play.dice("Damage").as_str(), play.dc("Reflex")), ("6d8", 13));
    assert_eq!(['B', 'C', 'D'].map(|it| scores::can_act(play.fighter(it))), [false, false, true]);
}

#[test]
fn sustained_gives_no_new_save_and_lapses_a_turn_after_it_stops() {
    let tune = r#"special_attacks: [(name: "Tune", shape: "target", sustained: true, save: "will", dc: 15,
        effects: [(condition: "shaken")])]"#;
    let mut play = duel(tune, "");
    play.aim('A', SPELL, 'X', [will(2)]);
    play.next_turn('A', []);
    play.aim('A', SPELL, 'X', []);
    play.next_turn('A', []);
    assert!(play.is('X', "Shaken"));
    play.next_turn('X', []);
    assert!(!play.is('X', "Shaken"));
}

#[test]
fn sustained_dancing_provokes_as_the_turn_starts() {
    let mut play = on_guard(Scene::new("AX").with('X', &quality("provokes")), 'A');
    play.next_turn('X', [yes('A'), MISS]);
    assert_eq!(play.blows().len(), 1);
}

#[test]
fn sharing_damage_gives_half_to_the_shield_or_the_one_held() {
    let mut play = Scene::new("ABX").with('A', &abilities(&[r#"(quality: "shares with source")"#])).begin();
    play.aim('A', SPELL, 'B', []);
    play.attack('X', 'B', [attack(15), damage(7)]);
    assert_eq!(['A', 'B'].map(|it| play.pools(it)[0]), [37, 36]);

    let cloak = abilities(&[r#"(hold: "grapple")"#]) + ", " + &quality("shares with held");
    let mut play = Scene::new("XAY").with('A', &cloak).begin();
    play.aim('A', SPELL, 'X', []);
    play.attack('Y', 'A', [attack(15), damage(6)]);
    assert_eq!(['A', 'X'].map(|it| play.pools(it)[0]), [37, 37]);
}

#[test]
fn departing_a_stirge_leaves_with_4_points() {
    let stirge = r#"special_attacks: [(name: "Drain", shape: "target", effects: [(ability_damage: 2, to: "con")]),
        (name: "Sated", when: "turn ends", while: ["not at most 3 drained"], effects: [(departs: true)])]"#;
    let mut play = Scene::new("BAX").with('A', stirge).begin();
    for is_gone in [false, true] {
        play.aim('A', SPELL, 'X', []);
        play.next_turn('X', []);
        assert_eq!(play.fighter('A').is_gone(), is_gone);
    }
}

#[test]
fn provisos_put_roars_in_order() {
    let sphinx = r#"special_attacks: [(name: "First", uses: 1, shape: "target", effects: [(damage: 1)]),
        (name: "Second", while: ["done with first"], shape: "target", effects: [(damage: 1)])]"#;
    let mut play = duel(sphinx, "");
    assert!(!play.can('A', SECOND));
    play.aim('A', SPELL, 'X', []);
    play.next_turn('A', []);
    assert!(play.can('A', SECOND));
}

#[test]
fn corrosion_spares_wood_and_acid_eats_a_blade() {
    let goo = r#"special_qualities: [(name: "Goo", when: "struck", only: ["with a metal weapon"],
        effects: [(corrodes: "weapon", points: 5)])]"#;
    // A longsword has 5 hit points.
    for (weapon, is_kept) in [("club", true), ("longsword", false)] {
        let mut play = duel(&format!("weapons: [{weapon:?}]"), goo);
        play.attack('A', 'X', [attack(15), damage(2)]);
        assert_eq!(play.fighter('A').rules().weapon(play.fighter('A')) == Some(MAIN), is_kept);
    }
}

#[test]
fn conditions_an_aura_of_menace_ends_with_a_hit_on_its_source() {
    let mut play = duel(&abilities(&[r#"(modifier: -2, to: ["defense"], until: ["hits source"])"#]), "");
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.stat('X', "Defense"), 8);
    play.attack('X', 'A', [attack(15), damage(1)]);
    assert_eq!(play.stat('X', "Defense"), 10);
}

#[test]
fn against_and_provisos_refuse_a_name_that_nothing_has() {
    let fault = |keys: &str| {
        let orc = format!(
            r#"(kind: "orc", side: "monsters", at: "A1", {})"#,
            nature(keys, r#"(modifier: 1, to: ["saves"])"#)
        );
        let text = format!(
            r#"(format: 1, name: "Odd", map: [".."], creatures: [{orc}, (kind: "orc", side: "heroes", at: "B1")])"#
        );
        crate::content::Encounter::read("odd", &text, crate::content::Library::shipped()).err().map(|it| it.to_string())
    };
    assert_eq!(fault(r#"against: ["magic-missile", "not charm"],"#), None);
    assert!(fault(r#"against: ["magic-misile"],"#).unwrap().contains("magic-misile"));
    assert!(fault(r#"while: ["done with roar"],"#).unwrap().contains("no ability so named"));
}
