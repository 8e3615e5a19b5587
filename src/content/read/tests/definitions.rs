//! Changing a creature, and defining new kinds.

use super::*;
use crate::content::{DamageKinds, Feat, Reduction, Size, Skill};
use crate::dice::Dice;
use crate::grid::Feet;

fn defined(lists: &str) -> Result<Vec<std::sync::Arc<Creature>>, Mistakes> {
    on_disk(format!("(format: 1, {lists})"), |path| {
        Library::shipped().find_creatures(path).map(|(creatures, _)| creatures)
    })
}

#[test]
fn a_placement_changes_only_what_it_names() {
    let changed =
        orc("abilities: (Strength: 20, con: None), hit_points: 9, skills: (balance: 4), armor: None").unwrap();
    let mut expected = Creature::clone(&Library::shipped().creature("orc").unwrap());
    (expected.abilities[0], expected.abilities[2], expected.d20_mut().hit_points) = (Some(20), None, 9);
    (expected.d20_mut().skills, expected.d20_mut().armor) =
        (vec![(Skill::Balance, 4), (Skill::Listen, 1), (Skill::Spot, 1)], None);
    assert_eq!(changed, expected);
}

#[test]
fn weapons_fit_their_wielder_unless_they_say_otherwise() {
    let weapons = r#"["greataxe", (kind: "greataxe", size: "small"), (kind: "bite", damage: "1d4")]"#;
    let orc = orc(&format!("weapons: {weapons}, size: Large")).unwrap();
    let dice: Vec<_> = orc.weapons.iter().map(|weapon| weapon.damage).collect();
    assert_eq!(dice, [Dice::new(3, 6), Dice::new(1, 10), Dice::new(1, 4)]);
    assert_eq!((orc.size, orc.reach, orc.d20().hit_points, orc.glyph.as_str()), (Size::Large, Feet(10), 10, "axe"));
}

#[test]
fn enhancement_shows_in_the_name_and_the_numbers() {
    let orc = orc(r#"weapons: [(kind: club, enhancement: 2)], armor: (kind: "full-plate", enhancement: 1)"#).unwrap();
    assert_eq!(orc.weapons[0].name, "+2 Club");
    assert_eq!(orc.weapons[0].kinds.names().collect::<Vec<_>>(), ["bludgeoning", "magic"]);
    let armor = orc.d20().armor.clone().unwrap();
    assert_eq!((armor.name.as_str(), armor.bonus, armor.check_penalty), ("+1 Full plate", 9, -5));
}

#[test]
fn feats_stack_and_name_their_weapon_by_its_kind() {
    let feats =
        orc(r#"feats: ["dodge", "weapon focus ( Short Sword )"], extra_feats: [Dodge]"#).unwrap().d20().feats.clone();
    assert_eq!(feats, [Feat::Dodge, Feat::WeaponFocus("short-sword".into()), Feat::Dodge]);
    assert_eq!(feats[1].to_string(), "Weapon Focus (short-sword)");
}

#[test]
fn a_feat_that_is_not_played_has_to_be_owned_up_to() {
    says(orc(r#"feats: ["Mounted Combat"]"#), "list it under \"unmodelled\"");
    says(orc(r#"feats: ["Combat Reflex"]"#), "Did you mean \"Combat Reflexes\"?");
    says(orc(r#"feats: ["Weapon Focus"]"#), "needs its weapon");
    says(orc(r#"feats: ["Weapon Focus (falchoin)"]"#), "Did you mean \"falchion\"?");
    assert_eq!(orc(r#"feats: ["Mounted Combat"], unmodelled: ["mounted combat"]"#).unwrap().d20().feats, []);
}

#[test]
fn a_feat_or_a_metamagic_that_could_do_nothing_is_a_mistake() {
    says(orc(r#"feats: ["Spell Focus (evokation)"]"#), "Did you mean \"evocation\"?");
    says(orc(r#"feats: ["Ability Focus (gaze)"]"#), "something that this feat can be for");
    says(orc(r#"feats: ["Iron Will (2)"]"#), "takes nothing in brackets");
    says(orc(r#"spells: [(kind: "shield", metamagic: "empower")]"#), "changes nothing");
    says(orc(r#"slots: [4, 4], spells: [(kind: "magic-missile", metamagic: "empower")]"#), "slot of level 3");
}

#[test]
fn reduction_reads_as_stat_blocks_write_it() {
    for (text, except, needs_all) in
        [("5/-", 0, false), ("5/Magic and Cold Iron", 40, true), ("5/silver or good", 144, false)]
    {
        let expected = Reduction { amount: 5, except: DamageKinds(except), needs_all };
        assert_eq!(orc(&format!("reduction: {text:?}")).unwrap().d20().reduction, Some(expected));
    }
    says(orc(r#"reduction: "5/sliver""#), "Did you mean \"silver\"?");
    says(orc("reduction: 5"), "written like");
}

#[test]
fn numbers_and_weapons_that_cannot_be_played_are_refused() {
    for (keys, cause) in [
        ("hit_points: 0", "from 1 to 10000"),
        ("hit_points: 99999999999999999999999", "from 1 to 10000"),
        ("abilities: (str: 1.5)", "not a whole number"),
        ("speed: 32", "5-ft squares"),
        ("weapons: []", "at least one weapon"),
        ("weapons: [club, club, club, club, club, club, club, club, club]", "the limit is 8 weapons"),
        ("weapons: [(kind: club, damage: \"1001d6\")]", "the limit is 1,000 dice"),
        ("weapons: [(kind: club, missile: thrown)]", "needs \"range\""),
        ("weapons: [(kind: club, range: 10)]", "needs \"missile\""),
        ("weapons: [(kind: dagger, count: 2)]", "off_hand: true"),
        ("weapons: \"club\"", "a list of weapons"),
    ] {
        says(orc(keys), cause);
    }
}

#[test]
fn a_definition_may_start_from_a_later_one_or_from_the_kind_it_replaces() {
    let lists = r#"creatures: [(kind: "Orc King", like: "ORC", deflection: 1), (kind: orc, like: orc, speed: 40)]"#;
    let king = defined(lists).unwrap().pop().unwrap();
    assert_eq!((king.kind.as_str(), king.name.as_str()), ("orc-king", "Orc king"));
    assert_eq!((king.speed, king.d20().deflection, king.d20().hit_points), (Feet(40), 1, 5));
}

#[test]
fn faulty_definitions_are_named() {
    says(defined("creatures: [(kind: a, like: b), (kind: b, like: a)]"), "in a circle");
    says(defined("creatures: [(kind: a, like: orc), (kind: A, like: orc)]"), "\"a\" is defined twice");
    says(defined("creatures: [(kind: a, hit_points: 3, weapons: [club])]"), "\"abilities\" is required");
    says(defined("creatures: [(kind: a, like: ocr)]"), "Did you mean \"orc\"?");
    says(defined("shields: [(kind: lid, bonus: 1)]"), "no creatures");
}

#[test]
fn an_encounter_s_own_kinds_stay_in_it() {
    let define = r#"define: (weapons: [(kind: maul, damage: "2d6", type: bludgeoning)],
        creatures: [(kind: orc, like: orc, weapons: [maul])])"#;
    assert_eq!(with(define).unwrap().creatures[1].creature.weapons[0].name, "Maul");
    assert!(Library::shipped().weapons().all(|weapon| weapon.kind != "maul"));
}

#[test]
fn a_user_s_files_may_use_each_other_and_a_fault_names_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let save =
        |name: &str, text: &str| crate::platform::files::write(&folder.path().join(name), text.as_bytes()).unwrap();
    save("a.ron", "(format: 1, creatures: [(kind: cook, like: goblin, shield: lid)])");
    save("b.ron", "(format: 1, shields: [(kind: lid, bonus: 3)])");
    save("level.ron", LEDGE);
    let library = crate::content::Folder::read(folder.path()).library;
    assert_eq!(library.creature("cook").unwrap().d20().shield.as_ref().unwrap().bonus, 3);
    save("c.ron", "(format: 1,\narmours: [])");
    says(
        Err::<(), _>(crate::content::Folder::read(folder.path()).broken.remove(0).mistakes),
        "c.ron:2:1: \"armours\" is not a key of a content file. Did you mean \"armors\"?",
    );
}

#[test]
fn creatures_are_found_by_kind_or_in_an_encounter() {
    let find = |name: &str| Library::shipped().find_creatures(name).map(|(creatures, _)| creatures);
    assert_eq!(find("Dire Wolf").unwrap()[0].kind, "dire-wolf");
    assert_eq!(on_disk(LEDGE, find).unwrap().len(), 2);
    says(find("minotar"), "Did you mean \"minotaur\"?");
}
