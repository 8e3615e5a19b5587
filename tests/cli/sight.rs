//! `sight`, and what light does to `odds`.

use serde_json::json as value;

use super::*;

/// A corridor of 20 squares, with a fighter who has these keys at A1.
fn corridor(keys: &str, viewer: &str, others: &str) -> tempfile::TempPath {
    let (map, kind) = (".".repeat(20), r#"(kind: "man", hit_points: 9, abilities: (str: 10), weapons: ["club"])"#);
    file_with(&format!(
        r#"(format: 1, name: "Corridor", map: ["{map}"], {keys} define: (creatures: [{kind}]),
        creatures: [(kind: "man", name: "Eye", side: "a", at: "A1", {viewer}), {others}])"#
    ))
}

const NEAR_AND_FAR: &str =
    r#"(kind: "man", name: "Near", side: "b", at: "B1"), (kind: "man", name: "Far", side: "b", at: "N1")"#;

#[test]
fn in_the_dark_a_creature_sees_as_far_as_its_light_or_its_senses_go() {
    let cases = [
        ("", 0, value!([])),
        ("torch: true", 9, value!(["Near"])),
        ("torch: true, low_light: true", 17, value!(["Near", "Far"])),
        ("darkvision: 60", 13, value!(["Near"])),
        ("tremorsense: 65", 0, value!(["Near", "Far"])),
    ];
    for (viewer, squares, creatures) in cases {
        let level = corridor(r#"light: "dark","#, viewer, NEAR_AND_FAR);
        let seen = json(&["sight", level.to_str().unwrap(), "Eye"]);
        assert_eq!((seen["squares"].as_array().unwrap().len(), &seen["creatures"]), (squares, &creatures), "{viewer}");
    }
}

#[test]
fn a_lamp_shows_what_is_near_it_and_the_text_draws_that() {
    let level = corridor(r#"light: "dark", lights: [(at: "P1", feet: 5)],"#, "", NEAR_AND_FAR);
    let seen = json(&["sight", level.to_str().unwrap(), "A1"]);
    assert_eq!(seen["squares"], value!(["N1", "O1", "P1", "Q1", "R1"]));
    assert_eq!((&seen["shadowy"], &seen["perceived"]), (&value!(["N1", "R1"]), &value!({ "Far": "dim" })));
    let drawn = text(&["sight", level.to_str().unwrap(), "A1"]);
    assert!(drawn.contains("Far at N1, dimly") && drawn.contains("X  *  *  *  +  ."), "{drawn}");
}

#[test]
fn by_day_walls_hiding_and_invisibility_keep_a_creature_off_the_list() {
    let cases = [("", "", 1), (r#"walls: ["C1 east"],"#, "", 0), ("", "hidden: true", 0), ("", "invisible: true", 0)];
    for (keys, other, count) in cases {
        let level = corridor(keys, "", &format!(r#"(kind: "man", side: "b", at: "F1", {other})"#));
        let seen = json(&["sight", level.to_str().unwrap(), "Eye"]);
        assert_eq!(seen["creatures"].as_array().unwrap().len(), count, "{keys}{other}");
    }
    refuses(&["sight", LEDGE, "Grok"], &["Did you mean \"Grak\"?"]);
}

#[test]
fn the_odds_count_the_light() {
    // At +0 against 10 it hits 55% of the time, and 65% if it is unseen itself.
    for (light, hit, words) in [("shadowy", 0.55 * 0.8, "20% miss chance"), ("dark", 0.65 * 0.5, "50% miss chance")] {
        let level = corridor(&format!("light: {light:?},"), "", NEAR_AND_FAR);
        let arguments = ["odds", level.to_str().unwrap(), "Eye", "Near"];
        assert!((json(&arguments)["hit"].as_f64().unwrap() - hit).abs() < 1e-9, "{light}");
        assert!(text(&arguments).contains(words));
    }
}
