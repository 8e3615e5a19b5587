//! Saved games on the command line.

use std::fs;

use super::*;

const SAVE: &str = "tests/fixtures/format-1/fight-d20.json";

#[test]
fn a_damaged_save_is_refused_with_its_cause_before_any_window_opens() {
    let (folder, good) = (tempfile::tempdir().unwrap(), fs::read_to_string(SAVE).unwrap());
    let path = folder.path().join("mine.json");
    let name = path.to_str().unwrap();
    for (bad, cause) in [
        (good[..300].to_owned(), "damaged"),
        (good.replacen("\"real_dice\":false", "\"real_dice\":true", 1), "checksum"),
        (good.replacen("\"format\":1", "\"format\":7", 1), "newer"),
    ] {
        fs::write(&path, &bad).unwrap();
        refuses(&["play", name], &["mine.json", cause]);
        assert!(exits(1, &["check", name]).1.contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), bad);
    }
}

#[test]
fn a_save_is_no_level_and_takes_no_seed() {
    refuses(&["run", SAVE], &["saved game"]);
    refuses(&["play", SAVE, "--seed", "3"], &["keeps its own seed"]);
}
