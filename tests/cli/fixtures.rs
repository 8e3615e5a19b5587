//! A file of each stored format, as an earlier version wrote it. Never write these anew: add a folder for a new format.
//!
//! Those that only the window reads are opened by the tests beside their readers, and `src/save/tests.rs` plays on
//! from the saves.

use super::*;

fn fixture(name: &str) -> String {
    format!("tests/fixtures/format-1/{name}")
}

#[test]
fn an_encounter_of_format_1_is_fought() {
    let level = fixture("encounter.ron");
    assert_eq!(json_lines(&["show", &level])[0]["vitality"], 14);
    assert!(json_lines(&["run", &level, "--seed", "1"]).last().unwrap()["rounds"].as_u64() > Some(0));
}

#[test]
fn a_creature_of_format_1_has_its_sheet() {
    let sheet = json(&["show", &fixture("creature.ron")]);
    assert_eq!([&sheet["vitality"], &sheet["wounds"]], [11, 14]);
}

#[test]
fn an_expedition_of_format_1_is_walked() {
    assert_eq!(json(&["simulate", &fixture("expedition.ron"), "--runs", "2", "--seed", "1"])["runs"], 2);
}

#[test]
fn a_map_exported_in_format_1_comes_back_with_its_chasm() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("gate.ron");
    text(&["import", &fixture("map.dd2vtt"), "-o", level.to_str().unwrap()]);
    assert!(std::fs::read_to_string(level).unwrap().contains("\"#..,.v#\""));
}

#[test]
fn the_saves_of_format_1_pass_a_check() {
    let saves = ["fight-d20.json", "fight-undnd.json", "fight-fifth.json", "expedition-save.json"].map(fixture);
    let arguments: Vec<&str> = ["check"].into_iter().chain(saves.iter().map(String::as_str)).collect();
    let (out, warnings) = exits(0, &arguments);
    assert!(out.starts_with("Checked 4 files: no errors") && warnings.is_empty(), "{out}{warnings}");
}
