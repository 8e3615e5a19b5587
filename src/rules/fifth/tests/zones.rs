//! Zones, teleporting and dispelling, where they differ from `d20`'s.

use super::*;
use crate::content::Light;

const FOG: &str =
    r#"shape: "burst", feet: 20, range: 120, concentration: true, effects: [(zone: [], ground: ["fog"])]"#;
const FIRE: &str = r#"level: 4, shape: "wall", feet: 60, range: 120, save: "dex", half: true,
    effects: [(damage: "5d8", type: "fire"), (zone: [(effects: [(damage: "5d8", type: "fire")])], ground: ["fog"])]"#;

/// At will, and at DC 12.
fn has(spells: &[&str]) -> String {
    let list = spells.iter().map(|keys| format!(r#"(kind: "fire-bolt", dc: 12, {keys}),"#));
    format!("spell_like: [{}]", list.collect::<String>())
}

fn sight(play: &Play, who: char, other: char) -> Light {
    let (who, other) = (play.fighter(who), play.fighter(other));
    who.sight_of(who.footprint(), other, other.footprint())
}

#[test]
fn a_fog_cloud_blinds_even_at_5_ft_until_its_caster_loses_its_concentration() {
    let mut play = scene("AY.....BX").with('A', &has(&[FOG])).begin();
    play.act('A', FIRST.toward(at("I1")), []);
    assert_eq!(sight(&play, 'B', 'X'), Light::Dark);
    play.attack('Y', 'A', [attack(15), damage(5), roll("Constitution save", 9)]);
    assert_eq!((sight(&play, 'B', 'X'), play.battle.areas().len()), (Light::Bright, 0));
    assert_logs(&play, "is gone");
}

#[test]
fn a_second_zone_that_takes_concentration_ends_the_first() {
    let mut play = scene("A..................X").with('A', &has(&[FOG])).begin();
    play.act('A', FIRST.toward(at("T1")), []);
    play.next_turn('A', []);
    play.act('A', FIRST.toward(at("H1")), []);
    assert!(play.battle.areas().len() == 1 && play.fighter('X').areas_here().next().is_none());
}

#[test]
fn darkness_hides_what_lies_beyond_it() {
    let mut play =
        scene("A..............X").with('A', &has(&[&FOG.replace("fog", "dark")])).with('A', "darkvision: 120").begin();
    play.act('A', FIRST.toward(at("I1")), []);
    assert_eq!(sight(&play, 'A', 'X'), Light::Dark);
}

#[test]
fn a_wall_of_fire_burns_once_as_it_rises_and_again_on_entering() {
    let mut play = scene("A..X.Y").with('A', &has(&[FIRE])).begin();
    play.act('A', FIRST.toward(at("D1")), [damage(20), roll("Dexterity save", 12)]);
    play.walk('X', "C1", []);
    play.walk('Y', "E1 D1", [damage(22)]);
    assert_eq!(['X', 'Y'].map(|who| play.pools(who)[0]), [90, 78]);
}

#[test]
fn a_dispel_needs_a_check_only_against_a_higher_level() {
    let dispel = has(&[r#"level: 3, shape: "burst", feet: 10, range: 120, save: None, effects: [(dispel: 0)]"#]);
    for (spell, script, left) in
        [(FOG, vec![], 0), (FIRE, vec![roll("Dispel", 13)], 1), (FIRE, vec![roll("Dispel", 14)], 0)]
    {
        let mut play = scene("A................X").with('A', &has(&[spell])).with('X', &dispel).begin();
        play.act('A', FIRST.toward(at("I1")), (spell == FIRE).then(|| damage(20)).into_iter().collect::<Vec<_>>());
        play.act('X', FIRST.toward(at("J1")), script);
        assert_eq!(play.battle.areas().len(), left);
    }
}

#[test]
fn a_misty_step_provokes_nobody() {
    let step = has(&[r#"shape: "self", save: None, bonus_action: true, effects: [(teleport: 30)]"#]);
    let mut play = scene("XA.......").with('A', &step).begin();
    assert!(!play.may('A', FIRST.toward(at("I1"))));
    play.act('A', FIRST.toward(at("H1")), []);
    assert_logs(&play, "A vanishes, and appears at H1");
}

#[test]
fn a_legendary_move_takes_it_up_to_its_enemy() {
    let moves = r#"legendary_actions: 3, special_attacks: [(name: "Move", when: "legendary action", shape: "self",
        effects: [(move: "half", provokes: false)])]"#;
    let mut play = scene("A.....X").with('X', moves).begin();
    play.next_turn('X', [yes('X')]);
    assert_eq!(play.square('X'), "D1");
}

#[test]
fn a_wing_attack_ends_in_one_flight_of_half_its_speed_when_it_is_bloodied() {
    let wings = r#"fly: 40, special_attacks: [(name: "Wings", shape: "burst", feet: 10, range: 0, save: "dex", dc: 12,
        effects: [(prone: true), (move: "half", on_self: true)])]"#;
    let mut play = scene("AX.......... B...........").with('X', wings).begin();
    play.set_pools('X', [50, 0]);
    let saves = [roll("Dexterity save", 12), roll("Dexterity save", 12)];
    play.act('X', FIRST.unaimed(), saves.into_iter().chain([no('A'), no('B')]).collect::<Vec<_>>());
    assert_eq!(play.fighter('X').footprint().at.x, 5);
}
