//! `odds`, and the pictures that it and `reach` draw.

use super::*;

#[track_caller]
fn near(found: &Value, wanted: f64) {
    assert!((found.as_f64().unwrap() - wanted).abs() < 1e-6, "{found} is not {wanted}");
}

#[test]
fn the_giant_sends_the_orc_over_the_ledge() {
    let odds = json(&["odds", LEDGE, "B2", "Grak"]);
    assert_eq!([&odds["hit"], &odds["critical"]], [0.95, 0.35]);
    for (square, chance) in [("E3", 0.452734), ("F3", 0.230078), ("G3", 0.185664), ("H3", 0.131523)] {
        near(&odds["lands"][square], chance);
    }
    assert_eq!(odds["lands"].as_object().unwrap().len(), 4);
    let table = text(&["odds", LEDGE, "B2", "Grak"]);
    for words in ["+16 vs 10", "95.0%", "Falls 60 ft into the chasm at H3 (6d6)", "13.2%", "Grak declines Balance"] {
        assert!(table.contains(words), "{table}");
    }
    assert!(text(&["odds", LEDGE, "B2", "Grak", "--balance"]).contains("Grak tries Balance"));
}

#[test]
fn other_attacks_and_weapons_can_be_asked_for() {
    near(&json(&["odds", LEDGE, "B2", "Grak", "--full"])["hit"], 1.0 - 0.05 * 0.05);
    assert!(
        text(&["odds", LEDGE, "Grak", "B2", "--weapon", "JAVELIN"]).starts_with("Grak attacks Hill giant (javelin)")
    );
    // The falchion's +4 and the charge's +2, against an orc's 10.
    let level = level_with(r#"(kind: "orc", side: "a", at: "A1"), (kind: "orc", side: "b", at: "F1")"#);
    let charge = json(&["odds", level.to_str().unwrap(), "A1", "F1", "--charge"]);
    near(&charge["hit"], 0.85);
    assert_eq!(charge["move"]["path"], serde_json::json!(["A1", "B1", "C1", "D1", "E1"]));
}

#[test]
fn a_move_is_safe_until_someone_guards() {
    assert_eq!(json(&["odds", LEDGE, "Grak", "--move", "G3"])["move"]["arrives"], 1.0);
    let odds = json(&["odds", LEDGE, "Grak", "--move", "G3", "--guard", "B2"]);
    near(&odds["creatures"][0]["loses"]["wounds"]["amounts"]["0"], 0.05);
    assert!(odds["move"]["stops"]["E3"].as_f64().unwrap() > 0.9);
    assert_eq!(odds["assumed"][0], "Hill giant takes every attack of opportunity");
}

#[test]
fn what_cannot_be_done_says_why() {
    refuses(&["odds", LEDGE, "Grak", "B2"], &["Grak cannot attack Hill giant", "10 ft away", "Out of reach"]);
    refuses(&["odds", LEDGE, "B2", "B2"], &["another creature"]);
    refuses(&["odds", LEDGE, "B2", "Grak", "--charge"], &["Too close to charge"]);
    refuses(&["odds", LEDGE, "B2", "Grak", "--weapon", "greatclob"], &["Greatclub"]);
    refuses(&["odds", LEDGE, "Grak", "--move", "A1"], &["cannot move to A1"]);
    refuses(&["odds", LEDGE, "Grak", "--move", "Z99"], &["A1 to J5"]);
    refuses(&["odds", LEDGE, "Grak", "--move", "G3", "--guard", "Grak"], &["cannot guard"]);
    let folder = tempfile::Builder::new().suffix(".png").tempdir().unwrap();
    refuses(&["odds", LEDGE, "B2", "Grak", "--png", folder.path().to_str().unwrap()], &[".png", "folder"]);
    exits(2, &["odds", LEDGE, "Grak"]);
    exits(2, &["odds", LEDGE, "B2", "Grak", "--move", "G3"]);
}

#[test]
fn odds_and_reach_draw_pictures() {
    let folder = tempfile::tempdir().unwrap();
    for command in [&["odds", LEDGE, "B2", "Grak"][..], &["reach", LEDGE, "B2"]] {
        let file = folder.path().join(command[0]).with_extension("png");
        assert_eq!(text(&[command, &["--png", file.to_str().unwrap()]].concat()), text(command));
        assert!(tiny_skia::Pixmap::load_png(file).unwrap().width() >= 10 * 96);
    }
}

#[test]
fn an_elemental_between_two_enemies_is_not_flanked() {
    // 4 base attack, 3 Strength, Weapon Focus and a +1 sword, and nothing for the other fighter.
    assert!(text(&["odds", "tests/levels/flanked-elemental.ron", "Left", "C3"]).contains(": +9 vs 18"));
}

#[test]
fn one_who_arrives_later_has_the_odds_of_one_who_is_there() {
    let late = std::fs::read_to_string("tests/levels/ledge.ron").unwrap().replace(r#""Grak""#, r#""Grak", arrives: 3"#);
    let path = tempfile::Builder::new().suffix(".ron").tempfile().unwrap().into_temp_path();
    std::fs::write(&path, late).unwrap();
    let odds = |level| json(&["odds", level, "B2", "Grak"]);
    assert_eq!(odds(path.to_str().unwrap()), odds("tests/levels/ledge.ron"));
}
