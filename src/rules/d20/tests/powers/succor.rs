//! Spells that end, share, carry or keep off other magic, with the SRD's own figures.

use super::magic::caster;
use super::*;

const SECOND: Verb = Verb::Cast(SpellId(1));
const THIRD: Verb = Verb::Cast(SpellId(2));

#[test]
fn shared_cures_free_one_outright_and_give_two_a_save_at_4() {
    let numb = r#"special_attacks: [(name: "Numb", dc: 15, shape: "burst", feet: 10, range: 0, whom: "enemies",
        save: "fortitude", effects: [(condition: "paralyzed")])]"#;
    let held = || {
        let mut play = caster("A...B.X ....C..", "remove-paralysis", 3).with('X', numb).begin();
        play.act('X', SPELL.unaimed(), [fortitude(2), fortitude(2)]);
        play
    };
    let still = |play: &Play| ['B', 'C'].map(|who| play.is(who, "Paralyzed"));
    let mut play = held();
    play.aim('A', SPELL, 'B', []);
    assert_eq!(still(&play), [false, true]);
    let mut play = held();
    let both = Action { verb: SPELL, aim: Aim::among(&[play.id('B'), play.id('C')]) };
    play.act('A', both, [fortitude(10), fortitude(11)]);
    assert_eq!(still(&play), [false, true]);
}

#[test]
fn spell_immunity_at_level_7_names_the_highest_spell_of_an_enemy() {
    let mage = r#"spells: ["ray-of-frost", "magic-missile"]"#;
    let mut play = caster("A..X", "spell-immunity", 7).with('X', mage).begin();
    play.aim('A', SPELL, 'A', []);
    play.aim('X', SECOND, 'A', []);
    play.next_turn('X', []);
    play.aim('X', SPELL, 'A', [attack(15), damage(2)]);
    assert_eq!(play.pools('A')[0], 38);
}

#[test]
fn spectral_hand_carries_a_shocking_grasp_at_2_and_metal_adds_3() {
    let scene = Scene::new("A.....X").with('A', r#"spells: ["spectral-hand", "shocking-grasp"]"#);
    let mut play = scene.with('X', r#"weapons: ["longsword"]"#).begin();
    assert!(!play.may('A', SECOND.at(play.id('X'))));
    play.does('A', SPELL);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [attack(5), damage(3)]);
    assert_eq!((play.blow().bonus, play.pools('X')[0]), (5, 37));
}

#[test]
fn dispelling_evil_ends_only_an_evil_enchantment_and_is_discharged() {
    let hexer = |alignment: &str| {
        let keys = format!(r#"subtypes: ["{alignment}"], caster_level: 5, spells: ["hideous-laughter"]"#);
        let mut play = caster("AB...X", "dispel-evil", 9).with('X', &keys).begin();
        play.does('A', SPELL);
        play.aim('X', SPELL, 'B', [will(2)]);
        play.aim('A', THIRD, 'B', (alignment == "evil").then(|| roll("Dispel", 1)));
        let is_free = play.battle.rules().spells_on(play.fighter('B')).is_empty();
        (is_free, play.battle.rules().spells_on(play.fighter('A')).len())
    };
    assert_eq!(["evil", "good"].map(hexer), [(true, 0), (false, 0)]);
}

#[test]
fn sharing_damage_by_shield_other_ends_out_of_range() {
    // At caster level 3 the range is 30 ft.
    let mut play = caster("A.....B.. ........X", "shield-other", 3).with('X', &knows("magic-missile", 1)).begin();
    play.aim('A', SPELL, 'B', []);
    play.aim('X', SPELL, 'B', [damage(4)]);
    assert_eq!(['A', 'B'].map(|who| play.pools(who)[0]), [38, 38]);
    play.walk('B', "H1", []);
    play.next_turn('A', []);
    assert_eq!(play.battle.rules().spells_on(play.fighter('B')), []);
}

#[test]
fn invisibility_sphere_is_lost_by_leaving_it_and_by_all_when_its_caster_attacks() {
    let mut play = caster("XAB... ..C...", "invisibility-sphere", 5).begin();
    play.act('A', SPELL.unaimed(), []);
    play.walk('B', "D1 E1", []);
    play.next_turn('A', []);
    assert_eq!(['B', 'C'].map(|who| play.fighter(who).is_invisible()), [false, true]);
    play.attack('A', 'X', [MISS]);
    play.next_turn('B', []);
    assert!(!play.fighter('C').is_invisible());
}

#[test]
fn righteous_might_reduces_by_5_10_and_15() {
    let left = |level| {
        let mut play = caster("A.. ... ..X", "righteous-might", level).with('X', "reach: 10").begin();
        play.does('A', SPELL);
        let before = play.pools('A')[0];
        play.attack('X', 'A', [attack(19), damage(14)]);
        before - play.pools('A')[0]
    };
    assert_eq!([11, 12, 15].map(left), [9, 4, 0]);
}

#[test]
fn rusting_grasp_deals_3d6_and_the_caster_level_to_iron_each_round() {
    let mut play =
        caster("A.X", "rusting-grasp", 3).with('A', "reach: 10").with('X', r#"subtypes: ["metallic"]"#).begin();
    play.aim('A', SPELL, 'X', [attack(15), damage(6)]);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [attack(15), damage(6)]);
    assert_eq!((&*play.dice("Damage"), play.pools('X')[0]), ("3d6+3", 28));
}

#[test]
fn a_chill_shield_takes_nothing_from_fire_on_a_save() {
    let mut play = caster("A.X", "chill-shield", 7).with('X', &knows("burning-hands", 5)).begin();
    play.does('A', SPELL);
    play.act('X', SPELL.toward(at("A1")), [damage(16), reflex(19)]);
    assert_eq!(play.pools('A')[0], 40);
}

#[test]
fn dulled_mind_loses_the_spells_that_need_a_higher_score() {
    let sage = r#"abilities: (cha: 14), spells: ["magic-missile", "fireball"]"#;
    let mut play = caster("A.X", "touch-of-idiocy", 3).with('A', "reach: 10").with('X', sage).begin();
    play.aim('A', SPELL, 'X', [attack(15), roll("Modifier", -2)]);
    assert_eq!([SPELL, SECOND].map(|spell| play.can('X', spell)), [true, false]);
}
