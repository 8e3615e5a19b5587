//! `reach`, and how a creature is named on the command line.

use super::*;

#[test]
fn a_medium_creature_threatens_the_eight_squares_around_it() {
    let around = ["D2", "E2", "F2", "D3", "F3", "D4", "E4", "F4"];
    assert_eq!(json(&["reach", LEDGE, "Grak"])["squares"], serde_json::json!(around));
    let drawn = text(&["reach", LEDGE, "Grak"]);
    assert!(drawn.contains("threatens 8 squares") && drawn.contains("\n  3  o  *  @  *  .\n"), "{drawn}");
}

#[test]
fn size_and_shape_set_the_squares_threatened_in_the_open() {
    for (kind, squares) in [("dire-wolf", 12), ("ogre", 32), ("cloud-giant", 60)] {
        let level =
            level_with(&format!(r#"(kind: "{kind}", side: "a", at: "J10"), (kind: "orc", side: "b", at: "A1")"#));
        assert_eq!(json(&["reach", level.to_str().unwrap(), "J10"])["squares"].as_array().unwrap().len(), squares);
    }
}

#[test]
fn a_creature_answers_to_its_name_its_kind_and_any_of_its_squares() {
    for (who, name) in [(" GRAK ", "Grak"), ("orc", "Grak"), ("hill-giant", "Hill giant"), ("c3", "Hill giant")] {
        assert_eq!(json(&["reach", LEDGE, who])["name"], name);
    }
}

#[test]
fn an_unknown_or_ambiguous_creature_gets_the_names_that_would_do() {
    refuses(&["reach", LEDGE, "Grok"], &["Did you mean \"Grak\"?"]);
    refuses(&["reach", LEDGE, "G4"], &["nobody is at G4", "Grak at E3"]);
    refuses(&["reach", FOUR_A_SIDE, "orc"], &["Orc 1 at C4", "Orc 4 at C9"]);
}

#[test]
fn a_picture_is_not_written_over_a_level() {
    let level = level_with(r#"(kind: "orc", side: "a", at: "A1"), (kind: "orc", side: "b", at: "B1")"#);
    let file = level.to_str().unwrap();
    for command in [&["reach", file, "A1"][..], &["odds", file, "A1", "B1"]] {
        assert!(exits(2, &[command, &["--png", file]].concat()).1.contains("end its name in .png"));
    }
    text(&["check", file]);
}

#[test]
fn a_file_name_in_an_error_is_made_safe_to_print() {
    refuses(&["reach", LEDGE, "Grak", "--png", &format!("{LEDGE}/\u{1b}[2J.png")], &["\u{fffd}[2J.png"]);
}
