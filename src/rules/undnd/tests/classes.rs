//! The classes, their limits, and the tables that a user can replace.

use super::*;
use crate::content::undnd::Save;

#[test]
fn undnd_classes_need_their_requisites() {
    for (class, ability) in [("tradesman", "Dexterity"), ("scholar", "Intelligence"), ("berserker", "Strength")] {
        refused(&format!("class: {class:?}, abilities: ({ability}: 8)"), &format!("needs {ability} 9"));
        creature(&format!("class: {class:?}, abilities: ({ability}: 9), level: 36"));
    }
    refused(r#"class: "scholar", level: 37"#, "from 1 to 36");
}

#[test]
fn undnd_classes_limit_armor_and_shields() {
    creature(r#"class: "tradesman", armor: "leather", shield: true"#);
    creature(r#"class: "berserker", armor: "studded-leather""#);
    refused(r#"class: "tradesman", armor: "studded-leather""#, "may not wear studded leather");
    refused(r#"class: "berserker", armor: "chain-mail""#, "may not wear chain mail");
    refused(r#"class: "scholar", shield: true"#, "may not carry a shield");
    refused(r#"class: "berserker", shield: true"#, "may not carry a shield");
}

#[test]
fn undnd_classes_limit_weapons() {
    creature(r#"class: "tradesman", weapons: ["sword", "mace", "sling", (kind: "club", mastery: "unskilled")]"#);
    refused(r#"class: "tradesman", weapons: ["sword", "mace", "sling", "club"]"#, "trained in 3 weapons at most");
    refused(r#"class: "tradesman", weapons: ["polearm"]"#, "weapons above 1d8");
    refused(r#"class: "scholar", weapons: ["sword"]"#, "weapons above 1d6");
    refused(r#"class: "scholar", weapons: ["mace", "sling", "club"]"#, "trained in 2 weapons at most");
    refused(r#"class: "berserker", weapons: ["javelin"]"#, "ranged weapons");
}

#[test]
fn undnd_classes_limit_magic_items() {
    creature(r#"class: "scholar", items: ["wand-of-missiles", "staff-of-healing"]"#);
    creature(r#"class: "tradesman", items: ["horn-of-valor"]"#);
    refused(r#"class: "scholar", items: ["horn-of-valor"]"#, "cannot use the horn");
    refused(r#"class: "berserker", items: ["wand-of-missiles"]"#, "cannot use the wand");
}

#[test]
fn undnd_classes_give_skill_slots() {
    let slots = |class, level| creature(&format!("class: {class:?}")).undnd().class.as_ref().unwrap().skills.at(level);
    assert_eq!([1, 2, 3, 5].map(|level| slots("tradesman", level)), [8, 8, 9, 10]);
    assert_eq!([1, 2, 3].map(|level| slots("scholar", level)), [16, 17, 18]);
    refused(&format!(r#"class: "tradesman", skills: {:?}"#, ["Lore"; 9]), "has 8 skill slots");
}

#[test]
fn undnd_classes_add_fixed_hits_past_the_ninth_level_without_constitution() {
    let hits = |class, level| creature(&format!("class: {class:?}, level: {level}, abilities: (con: 18)")).usual_hits();
    assert_eq!(["tradesman", "scholar", "berserker"].map(|class| hits(class, 10) - hits(class, 9)), [2, 1, 3]);
}

#[test]
fn undnd_saves_of_the_new_classes_are_those_of_older_ones() {
    let saves = |keys: &str| Save::ALL.map(|save| creature(&format!(r#"weapons: ["club"], {keys}"#)).save_needs(save));
    assert_eq!(saves(r#"class: "tradesman", level: 4"#), saves(r#"class: "fighter", level: 4"#));
    assert_eq!(saves(r#"class: "scholar", level: 5"#), saves(r#"class: "cleric", level: 5"#));
    assert_eq!(saves(r#"class: "berserker", level: 4"#), saves(r#"class: "fighter", level: 3"#));
    assert_ne!(saves(r#"class: "berserker", level: 4"#), saves(r#"class: "fighter", level: 4"#));
    assert_eq!(saves(r#"class: "berserker""#), saves(r#"hit_dice: "1/2""#));
}

#[test]
fn a_user_s_tables_replace_the_shipped_ones_for_shipped_creatures_too() {
    const TABLES: &str = r#"
        saves: [(table: "fighter", level: 1, poison: 2, wands: 3, paralysis: 4, breath: 5, spells: 6)],
        experience: [(table: "fighter", levels: [10, 30], then: 100)],
        mastery: [(rank: "skilled", bonus: 1)],
        fumbles: [(result: "fall prone", faces: 2)],
    "#;
    let cast = Scene::new("AX").under("undnd", TABLES).with('A', r#"kind: "fighter-4""#).with('X', r#"kind: "orc""#);
    let mut play = cast.begin();
    assert_eq!([play.stat('A', "Save vs breath"), play.stat('A', "Experience"), play.stat('A', "Sword")], [5, 130, 3]);
    play.attack('A', 'X', [attack(1), fumble(1)]);
    assert!(play.dice("Fumble") == "1d2" && play.is('A', "Prone"));
}

#[test]
fn the_shipped_content_is_enough_and_the_manual_s_example_loads() {
    let library = Library::shipped().of(Rules::Undnd);
    assert!(library.creatures().filter(|it| it.undnd().class.is_none()).count() >= 15);
    assert!(library.spells().filter(|it| !it.undnd().lists.is_empty()).count() >= 10);
    let manual = include_str!("../../../../docs/undnd-files.md");
    let example = manual.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(library.read_creatures("example.ron", example).unwrap().len(), 2);
}
