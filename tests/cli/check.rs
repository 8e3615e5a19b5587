//! `check`.

use super::*;

const TWO_SLIPS: &str = r#"(kind: "ork", side: "a", at: "B2"), (kind: "orc", side: "b", at: "Z99")"#;

#[test]
fn sound_files_pass() {
    let said = exits(0, &["check", LEDGE, FOUR_A_SIDE, "bridge"]);
    assert_eq!(said, ("Checked 3 files: no errors, no warnings.\n".to_owned(), String::new()));
}

#[test]
fn every_mistake_in_every_file_is_told_at_once() {
    let level = level_with(TWO_SLIPS);
    let (summary, report) = exits(1, &["check", level.to_str().unwrap(), "absent.ron", LEDGE]);
    assert!(summary.starts_with("Checked 3 files: 3 errors"), "{summary}");
    assert!(["\"orc\"", "Z99", "absent.ron"].iter().all(|word| report.contains(word)), "{report}");
}

#[test]
fn json_gives_the_file_the_line_and_the_nearest_word() {
    let level = level_with(TWO_SLIPS);
    let report: Value = serde_json::from_str(&exits(1, &["check", level.to_str().unwrap(), "--json"]).0).unwrap();
    let first = &report["mistakes"][0];
    assert!(first["file"] == level.to_str().unwrap() && first["line"] == 2 && first["nearest"] == "orc", "{report}");
}

#[test]
fn a_broken_file_in_the_users_folder_is_told_once() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("content").join("mine.ron");
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    std::fs::write(&file, "(").unwrap();
    let checked = fivefoot(&["check", file.to_str().unwrap()]).env("FIVEFOOT_HOME", home.path()).assert();
    checked.code(1).stdout("Checked 1 file: 1 error, no warnings.\n");
}

#[test]
fn an_encounter_that_loads_is_reviewed() {
    let level =
        level_with(r#"(kind: "orc", side: "a", at: "A1"), (kind: "orc", side: "b", at: "B2", reduction: "99/-")"#);
    let (summary, report) = exits(0, &["check", level.to_str().unwrap()]);
    assert!(summary.contains("no errors, 1 warning") && report.contains("Orc 1 at A1 has no weapon"), "{report}");
}
