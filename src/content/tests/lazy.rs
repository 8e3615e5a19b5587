//! The shipped kinds are read one at a time, on trust. Here they are all read with care.

use std::sync::Arc;

use crate::content::read::content_file::content_files;
use crate::content::*;

#[test]
fn every_shipped_kind_is_sound_and_reads_alone_as_it_does_among_the_rest() {
    fn same<T: Kind + PartialEq + std::fmt::Debug>([lazy, full]: &[Library; 2]) {
        let [lazy, full] = [lazy, full].map(|library| T::catalog(library).entries().collect::<Vec<_>>());
        lazy.iter().zip(&full).for_each(|(lazy, full)| assert_eq!(lazy, full));
        assert_eq!(lazy.len(), full.len(), "{}", T::LIST);
    }
    let full = Library::shipped_in_full().unwrap_or_else(|mistakes| panic!("\n{mistakes}"));
    for rules in Rules::ALL {
        let both = [Library::shipped().of(rules), full.of(rules)];
        let lists = [same::<Creature>, same::<Weapon>, same::<Spell>, same::<Armor>, same::<Shield>];
        let of_undnd = [same::<undnd::Armor>, same::<undnd::Class>, same::<undnd::Item>];
        let abilities = [same::<Special>, same::<ListedFeat>, same::<MagicItem>];
        lists.iter().chain(&abilities).chain(&of_undnd).for_each(|same| same(&both));
        assert_eq!(both[0].encounter_table(), both[1].encounter_table());
    }
}

/// The shipped library with these lists too, as if they were shipped.
fn shipping(lists: &str) -> Library {
    let (mut library, source) = (Library::shipped().clone(), Source::shipped("", &format!("(format: 1, {lists})")));
    content_files(std::slice::from_ref(&source), &mut library);
    assert_eq!(source.mistakes().to_string(), "");
    library
}

#[test]
fn a_shipped_kind_is_read_once_and_only_when_it_is_wanted() {
    let library = shipping(
        r#"encounters: [(kind: nobody)], creatures: [
        // (kind: "hidden"),
        (like: orc, weapons: [(kind: club)], name: "kind: \"), (", /* ] */ Kind: "Orc Cook"),
        (kind: "botched", speed: 7),
    ]"#,
    );
    let cook = library.creature("orc-cook").unwrap();
    assert_eq!((&*cook.kind, &*cook.name, cook.d20().hit_points), ("orc-cook", "kind: \"), (", 5));
    assert!(Arc::ptr_eq(&cook, &library.of(Rules::D20).creature("OrcCook").unwrap()));
    assert!(library.creature("hidden").is_none() && library.creature("club").is_none());
    assert_eq!(library.known_creature("botchd").unwrap_err().nearest.unwrap(), "botched");
}

#[test]
#[should_panic = "7 ft is not a whole number of 5-ft squares"]
fn a_faulty_shipped_kind_is_never_played() {
    shipping("creatures: [(kind: botched, like: orc, speed: 7)]").creature("botched");
}

#[test]
fn changing_a_kind_leaves_the_shipped_ones_that_use_it_as_they_were_however_late_they_are_read() {
    let own =
        r#"(format: 1, weapons: [(kind: club, like: club, damage: "9d6")], creatures: [(kind: orc, like: ogre)])"#;
    let library = shipping("creatures: [(kind: cook, like: orc, weapons: [club])]");
    let cook = library.and_texts(&[(String::new(), own.to_owned())]).unwrap().creature("cook").unwrap();
    assert_eq!((cook.size, &*cook.weapons[0].damage.to_string()), (Size::Medium, "1d6"));
}
