//! `odds` and `reach`, with fliers.

use super::*;

const DRAGON: &str = "tests/levels/dragon-pushed.ron";

/// An ogre, and an orc with wings over the square next to it.
fn overhead(altitude: i32) -> tempfile::TempPath {
    let orc = format!(r#"(kind: "orc", side: "b", at: "E3", fly: 60, altitude: {altitude})"#);
    level_with(&format!(r#"(kind: "ogre", side: "a", at: "C3"), {orc}"#))
}

#[test]
fn a_dragon_that_is_pushed_over_the_brink_is_not_lost() {
    let odds = json(&["odds", DRAGON, "B2", "F3"]);
    let dragon = &odds["creatures"][0];
    let chance = |key: &str| dragon[key].as_f64().unwrap();
    assert!(chance("falls") > 0.0 && chance("flying") > 0.0, "{dragon}");
    assert!((chance("out") - chance("dead") - chance("unconscious")).abs() < 1e-9, "{dragon}");
    // Whoever goes over the edge falls or catches itself, and the edge is one square away.
    assert!((chance("pushed") - chance("falls") - chance("flying")).abs() < 1e-9, "{dragon}");
}

#[test]
fn knocking_a_flier_down_is_a_fall_like_any_other() {
    let table = text(&["odds", overhead(15).to_str().unwrap(), "ogre", "orc"]);
    for words in ["In the air", "Where Orc lands", "Falls 15 ft to E3 (1d6)"] {
        assert!(table.contains(words), "{table}");
    }
    refuses(&["odds", overhead(20).to_str().unwrap(), "ogre", "orc"], &["15 ft away", "Out of reach"]);
}

#[test]
fn a_move_can_be_a_flight() {
    let level = overhead(20);
    let level = level.to_str().unwrap();
    let title = |more: &[&str]| json(&[&["odds", level, "orc", "--move"], more].concat())["action"].clone();
    assert_eq!(title(&["K3"]), "Orc flies from E3 to K3 at an altitude of 20 ft");
    assert_eq!(title(&["F3", "--altitude", "0"]), "Orc flies from E3 to F3");
    assert_eq!(title(&["F3"]), "Orc flies from E3 to F3 at an altitude of 20 ft, and will stall unless it flies on");
    refuses(&["odds", level, "ogre", "--move", "A1", "--altitude", "10"], &["Ogre cannot fly to A1"]);
    assert!(exits(2, &["odds", level, "orc", "--move", "A1", "--altitude", "7"]).1.contains("a multiple of 5"));
}

#[test]
fn reach_counts_altitude() {
    for (altitude, squares, creatures) in [(15, 36, 1), (20, 0, 0)] {
        let level = overhead(altitude);
        let reach = json(&["reach", level.to_str().unwrap(), "ogre", "--altitude", &altitude.to_string()]);
        assert_eq!(["squares", "creatures"].map(|key| reach[key].as_array().unwrap().len()), [squares, creatures]);
    }
    let from_above = json(&["reach", overhead(5).to_str().unwrap(), "orc"]);
    assert_eq!((from_above["squares"].as_array().unwrap().len(), &from_above["altitude"]), (9, &5.into()));
}
