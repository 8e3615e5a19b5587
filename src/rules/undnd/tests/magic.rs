//! Casting points, who knows which spell, and what spells do.

use super::*;
use crate::content::undnd::Calling;

const MAGE: &str = r#"kind: "mage-6""#;

#[track_caller]
pub fn spell(play: &Play, who: char, name: &str) -> Verb {
    Verb::Cast(play.fighter(who).powers().find(|(_, power)| power.spell.name == name).expect("that spell").0)
}

fn save(die: i32) -> Beat {
    Beat::Roll("Save vs spells", die)
}

fn known(keys: &str) -> Vec<&'static str> {
    creature(keys).magic.powers.iter().map(|power| power.spell.name).collect()
}

#[test]
fn casting_points_pay_a_spell_s_level_until_they_run_out() {
    let mut play = scene("A.X").with('A', r#"kind: "mage-3", points_spent: 10"#).begin();
    let [missile, web] = ["Magic missile", "Web"].map(|name| spell(&play, 'A', name));
    assert!(play.stat('A', "Casting pts") == 2 && play.can('A', web));
    play.aim('A', missile, 'X', [damage(3)]);
    play.next_turn('A', in_order(2));
    assert_eq!((play.stat('A', "Casting pts"), play.can('A', missile), play.can('A', web)), (1, true, false));
}

#[test]
fn casting_points_count_a_level_less_for_a_cleric_and_come_back_with_sleep() {
    let cleric = creature(r#"class: "cleric", level: 5, abilities: (int: 12), weapons: ["mace"]"#);
    assert_eq!(cleric.casting_points(), 12);
    assert_eq!([0, 2, 4, 8].map(|hours| cleric.points_after_sleep(1, hours)), [1, 4, 7, 12]);
}

#[test]
fn spell_access_follows_the_table_of_levels() {
    let column = |calling: Calling| (1..=12).map(|level| calling.highest_spell(level).to_string()).collect::<String>();
    assert_eq!([Calling::Cleric, Calling::Mage].map(column), ["011223334455", "112233445566"]);
}

#[test]
fn spell_access_a_cleric_knows_all_of_its_levels_less_those_barred() {
    let cleric = |more| known(&format!(r#"class: "cleric", weapons: ["mace"], {more}"#));
    assert_eq!(cleric("level: 1"), [""; 0]);
    assert_eq!(cleric("level: 3"), ["Cure light wounds", "Protection from evil"]);
    assert_eq!(cleric(r#"level: 4, barred: ["bless", "cure-light-wounds"]"#), ["Protection from evil", "Hold person"]);
}

#[test]
fn spell_access_a_mage_casts_only_what_it_has_memorized_within_its_points_and_level() {
    assert_eq!(known(r#"class: "mage", spells: ["sleep"]"#), ["Sleep"]);
    let four = r#"class: "mage", spells: ["sleep", "shield", "magic-missile", "charm-person"]"#;
    refused(&format!("{four}, abilities: (int: 13)"), "4 levels, and it has only 3 casting points");
    assert_eq!(known(&format!("{four}, abilities: (int: 14)")).len(), 4);
    refused(r#"class: "mage", level: 2, spells: ["web"]"#, "the highest is 1");
    refused(r#"class: "mage", spells: ["cure-light-wounds"]"#, "not a mage's spell");
    refused(r#"class: "fighter", spells: ["sleep"]"#, "only a mage or an elf");
}

#[test]
fn undnd_spells_roll_damage_once_ignore_armor_and_are_halved_by_a_save() {
    let tough = "hit_dice: 46, armor_class: 0";
    let mut play = scene("A......X.Y").with('A', MAGE).with('X', tough).with('Y', tough).begin();
    play.act('A', spell(&play, 'A', "Fireball").toward(at("J1")), [damage(19), save(20), save(1)]);
    assert_eq!((play.dice("Damage"), play.pools('X'), play.pools('Y')), ("6d6".into(), [31, 50], [21, 50]));
}

#[test]
fn undnd_spells_sleep_takes_the_weakest_and_a_blow_wakes() {
    let mut play = scene("A.....XYZ").with('A', MAGE).with('X', "hit_dice: 4").with('Z', r#"kind: "skeleton""#).begin();
    play.act('A', spell(&play, 'A', "Sleep").toward(at("H1")), [save(15), Beat::Roll("Rounds", 4)]);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Asleep")), [false, true, false]);
    play.wound('X', 'Y', 1, []);
    assert!(!play.is('Y', "Asleep"));
}

#[test]
fn undnd_conditions_last_their_rounds_and_cost_the_helpless_their_turns() {
    let mut play = scene("A.X").with('A', r#"kind: "cleric-4""#).begin();
    play.aim('A', spell(&play, 'A', "Hold person"), 'X', [save(17), Beat::Roll("Rounds", 2)]);
    play.next_turn('X', (0..3).flat_map(|_| in_order(2)));
    assert_eq!(play.battle.clock().round, 4);
}

#[test]
fn undnd_conditions_a_charm_ends_the_fight_and_a_modifier_counts() {
    let mut play = scene("AX").with('A', MAGE).begin();
    play.does('A', spell(&play, 'A', "Shield"));
    play.attack('X', 'A', [WIDE]);
    // 9, five levels, Dexterity 14 and the spell.
    assert_eq!(play.blow().defense, 9 + 5 + 1 + 4);
    play.next_turn('A', [6, 1].map(initiative));
    play.aim('A', spell(&play, 'A', "Charm person"), 'X', [save(3)]);
    assert_eq!(play.turn(), None);
}

#[test]
fn undnd_spells_that_these_rules_cannot_play_are_refused() {
    let text = r#"(format: 1, rules: "undnd", spells: [(kind: "grow", shape: "self", effects: [(size: "larger")])])"#;
    let why = Library::shipped().read_creatures("test.ron", text).unwrap_err().to_string();
    assert!(why.contains("do not play a spell with an effect other than"), "{why}");
}
