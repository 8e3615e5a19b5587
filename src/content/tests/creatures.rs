//! What lists, forms and the rules ask of a creature.

use crate::content::*;
use crate::dice::Dice;
use crate::grid::Feet;
fn resized(kind: &str, size: Size) -> Creature {
    Library::shipped().creature(kind).unwrap().resized(size)
}

#[test]
fn dice_follow_the_table_of_tiny_and_large_weapons() {
    let table = [
        ["1d3", "1", "1d4"],
        ["1d4", "1d2", "1d6"],
        ["1d6", "1d3", "1d8"],
        ["1d8", "1d4", "2d6"],
        ["1d10", "1d6", "2d8"],
        ["1d12", "1d8", "3d6"],
        ["2d4", "1d4", "2d6"],
        ["2d6", "1d8", "3d6"],
        ["2d8", "1d10", "3d8"],
        ["2d10", "2d6", "4d8"],
    ];
    let club = Library::shipped().weapons().next().unwrap();
    for [medium, tiny, large] in table.map(|row| row.map(|dice| dice.parse::<Dice>().unwrap())) {
        let at = |steps| Weapon { damage: medium, ..club.clone() }.resized(steps).damage;
        assert_eq!((at(-2), at(1)), (tiny, large), "{medium}");
    }
}

#[test]
fn a_medium_ogre_has_a_medium_greatclub_and_half_the_hit_points() {
    let ogre = resized("ogre", Size::Medium);
    assert_eq!((ogre.weapons[0].damage, ogre.reach, ogre.d20().hit_points), (Dice::new(1, 10), Feet(5), 14));
    assert_eq!(ogre.abilities[0], Some(21));
}

#[test]
fn a_large_hero_keeps_its_hit_points_for_the_rules_to_multiply() {
    let (medium, large) = (resized("barbarian-4", Size::Medium), resized("barbarian-4", Size::Large));
    assert_eq!((large.weapons[0].damage, large.reach), (Dice::new(3, 6), Feet(10)));
    assert_eq!(large.d20().hit_points, medium.d20().hit_points);
}

#[test]
fn a_creature_at_its_own_size_is_unchanged() {
    for creature in Library::shipped().creatures() {
        assert_eq!(creature.resized(creature.size), **creature);
    }
}

#[test]
fn a_creature_of_any_ruleset_wears_what_it_is_given() {
    for library in Rules::ALL.map(|rules| Library::shipped().of(rules)) {
        let orc = library.creature("orc").unwrap();
        for name in orc.armor_names(&library) {
            assert_eq!(orc.wearing(&name, &library).armor_name(), name);
        }
    }
}

#[test]
fn only_what_is_known_to_be_idle_is_left_off() {
    let orc = Library::shipped().creature("orc").unwrap();
    let noting = |note: &str| Creature { unmodelled: vec![note.to_owned()], ..Creature::clone(&orc) };
    let is_idle = |note: &str| noting(note).not_played(Surroundings::default()).is_empty();
    for note in ["Darkvision 60 ft", "CRAFT WAND", "Craft (traps) +2", "Languages: Orc, Giant", "Skill Focus (Hide)"] {
        assert!(is_idle(note), "{note}");
    }
    let could_matter = ["Fly 60 ft", "Energy drain", "Strength damage", "Skill Focus (Concentration)"];
    for note in could_matter.into_iter().chain(["Crafty strike", "Scent, petrifying gaze", "Scent (60 ft) and bite"]) {
        assert!(!is_idle(note), "{note}");
    }
    let notes = ["Darkvision 60 ft", "Keen Hearing and Smell", "Endurance", "Craft Wand"];
    let listed = |has_unseen, has_deep_water| {
        notes.map(|note| noting(note).not_played(Surroundings { has_unseen, has_deep_water }).len())
    };
    assert_eq!([listed(false, false), listed(true, false), listed(false, true)], [[0; 4], [1, 1, 0, 0], [0, 0, 1, 0]]);
}

#[test]
fn a_note_about_what_is_now_played_is_dropped() {
    let notes = r#"["Alertness", "Darkvision 60 ft", "Fly 30 ft", "Scent"]"#;
    let text = format!(r#"(format: 1, creatures: [(kind: "old", like: "orc", unmodelled: {notes})])"#);
    assert_eq!(Library::shipped().read_creatures("old.ron", &text).unwrap()[0].unmodelled, ["Fly 30 ft", "Scent"]);
}

#[test]
fn a_class_brings_its_infravision_and_takes_it_away() {
    let library = Library::shipped().of(Rules::Undnd);
    for (keys, feet) in [("", 60), (r#"class: "fighter""#, 0), ("infravision: 90", 90)] {
        let text = format!(r#"(format: 1, rules: "undnd", creatures: [(kind: "odd", like: "dwarf-3", {keys})])"#);
        assert_eq!(library.read_creatures("odd.ron", &text).unwrap()[0].senses.darkvision, Feet(feet), "{keys}");
    }
}

#[test]
fn asking_for_the_sheet_of_another_ruleset_is_an_error() {
    let library = Library::shipped().of(Rules::Fifth);
    let (orc, spell) = (library.creature("orc").unwrap(), library.spells().next().unwrap());
    let asks: [&(dyn Fn() + std::panic::RefUnwindSafe); 4] =
        [&|| _ = orc.d20(), &|| _ = orc.weapon(u8::MAX).d20(), &|| _ = spell.undnd(), &|| {
            _ = Options::of(Rules::Fifth).d20()
        }];
    assert!(asks.into_iter().all(|ask| std::panic::catch_unwind(ask).is_err()));
    assert_eq!(orc.weapon(u8::MAX).fifth().damage_type, DamageType::Bludgeoning);
}
