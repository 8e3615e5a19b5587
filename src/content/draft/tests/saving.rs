//! What is read from a file, and what is written back.

use super::*;

#[test]
fn every_key_reaches_the_encounter() {
    let level = odd().encounter(Library::shipped()).unwrap();
    assert_eq!(level.sides, ["heroes", "militia", "Wolves", "orcs"]);
    let stances = [0, 1, 2, 3].map(|side| level.stance(SideId(side)));
    assert_eq!(stances, [Stance::Enemy, Stance::Ally(SideId(0)), Stance::Neutral, Stance::Enemy]);
    assert_eq!(["G1", "H1", "F1"].map(|name| level.map.ground(at(name))), [Feet(-80), Feet(-20), Feet(0)]);
    assert_eq!((level.goal.description(), level.creatures[1].behaviour), ("Reach E3-F4".into(), Behaviour::Hold));
    assert_eq!(level.notes, [Note { at: at("A2"), text: "Mind the step".into(), secret: false }]);
    let background = level.background.unwrap();
    assert_eq!((background.square().get(), background.offset.0.get()), (70.5, -3.0));

    let (edge, hidden) = (Edge::NorthOf(at("B4")), level.map.without_secrets());
    assert_eq!([Door::In(at("C1")), Door::On(edge)].map(|door| level.map.is_open(door)), [Some(false); 2]);
    assert_eq!((hidden.terrain(at("C1")), hidden.barrier(edge)), (Terrain::Wall, Some(Barrier::Wall)));
}

#[test]
fn faulty_keys_are_refused() {
    for (old, new, words) in [
        ("art/odd.png", "../odd.png", "own folder"),
        ("art/odd.png", "/odd.png", "own folder"),
        ("art/odd.png", r"art\\..\\..\\odd.png", "own folder"),
        ("art/odd.png", "C:odd.png", "own folder"),
        ("70.5", "0", "pixels"),
        ("E3-F4", "E3-F9", "off the map"),
        ("\"E3-F4\"", "\"E3\", hold_out: 2", "a goal is one of"),
        ("stance: \"ally\"", "stance: \"ally\", of: \"wolfs\"", "Wolves"),
        ("\"militia\"", "\"Heroes\"", "twice"),
    ] {
        let mistakes = Draft::read("odd.ron", &ODD.replace(old, new)).unwrap_err().to_string();
        assert!(mistakes.contains(words), "{mistakes}");
    }
}

#[cfg(unix)]
#[test]
fn a_background_may_not_be_a_link_out_of_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    ["outside.png", "level/inside.png"]
        .iter()
        .for_each(|name| crate::platform::files::write(&path(name), b"").unwrap());
    std::os::unix::fs::symlink(path("outside.png"), path("level/link.png")).unwrap();
    let found = |name| Background::new(name, Default::default(), Pixels::new(9.0)).unwrap().path(&path("level/a.ron"));
    assert_eq!(found("inside.png").unwrap(), path("level/inside.png"));
    assert!(found("link.png").unwrap_err().cause.contains("leads out"));
}

#[test]
fn an_untouched_file_is_saved_as_it_was() {
    for text in [ODD.to_owned(), ODD.replace('\n', "\r\n")] {
        assert_eq!(Draft::read("odd.ron", &text).unwrap().to_ron(), text);
    }
    for name in shipped_levels() {
        let library = Library::shipped();
        assert_eq!(Draft::open(name).unwrap().encounter(library), Encounter::open(name, library));
    }
}

#[test]
fn an_edit_rewrites_only_what_it_changed() {
    let mut draft = odd();
    draft.move_creature(2, at("G4"));
    draft.paint(Brush::Terrain(Terrain::Water), [at("A1")]);
    draft.set_override(0, "hit_points", Some("12")).unwrap();
    let wanted = ODD.replace("\"H4\"", "\"G4\"").replace("..?", "~.?").replace("Some(30)", "12");
    // Between the two are depths and doors that later entries override, which go when the map changes.
    assert!(draft.to_ron().ends_with(wanted.split_once("notes").unwrap().1));
    assert!(draft.to_ron().starts_with(wanted.split_once("depths").unwrap().0));
}

#[test]
fn a_comment_stays_with_its_creature() {
    let mut draft = odd();
    draft.remove_creature(0);
    draft.move_creature(0, at("E2"));
    assert!(draft.to_ron().contains(r#""at": "E2", "behaviour": "hold" }, // c17"#), "{}", draft.to_ron());
}

#[test]
fn a_new_draft_is_written_readably_and_opens_even_with_a_creature_in_a_wall() {
    let mut draft = Draft::new("A \"cell\"", Map::new(3, 2));
    draft.paint(Brush::Terrain(Terrain::Wall), [at("A1")]);
    zone("A2", "C2").squares().for_each(|square| draft.set_edge(Edge::NorthOf(square), Some(Barrier::Wall), false));
    let side = draft.side("orcs");
    draft.add_creature(Figure::new("orc", side, at("A1")));
    let wanted = r##"(
    format: 1,
    name: "A \"cell\"",
    map: [
        "#..",
        "...",
    ],
    walls: [
        "A2-C2 north",
    ],
    creatures: [
        (kind: "orc", side: "orcs", at: "A1"),
    ],
)
"##;
    assert_eq!(draft.to_ron(), wanted);
    assert!(reopened(&draft).encounter(Library::shipped()).unwrap_err().to_string().contains("in a wall"));
}

#[test]
fn an_override_has_to_be_one_value() {
    for text in ["1, size: 2", "1), (kind: 2", "\"open", "", &format!("{}{}", "[".repeat(63), "]".repeat(63))] {
        assert!(odd().set_override(0, "speed", Some(text)).is_err(), "{text}");
    }
    assert!(odd().set_override(0, "a: 1, b", Some("2")).is_err());
}
