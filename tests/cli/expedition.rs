//! The commands that take an expedition.

use super::*;

const ERRAND: &str = "tests/levels/errand.ron";

#[test]
fn run_tells_of_the_road_and_its_fights_and_ends_with_the_result() {
    let log = text(&["run", ERRAND, "--seed", "1"]);
    let lines = [
        "06:00  3 miles in 1 hour, at full speed.",
        "Toll: won in round",
        "09:00  The party arrives in time, with 1 of 1",
    ];
    assert!(lines.iter().all(|line| log.contains(line)), "{log}");
    let events = json_lines(&["run", ERRAND, "--seed", "1"]);
    assert!(events.iter().any(|event| event["event"] == "attacks" && event["who_name"] == "Ada"));
    let last = events.last().unwrap();
    assert!(last["end"] == "in-time" && last["survivors"] == 1 && last["hour"] == 9, "{last}");
}

#[test]
fn simulate_counts_the_parties_that_arrive() {
    let report = json(&["simulate", ERRAND, "--runs", "4", "--seed", "1", "--policy", "push"]);
    assert!(report["in_time"] == 4 && report["late"] == 0 && report["mean_hours"] == 3.0, "{report}");
    assert!(report["policy"] == "push" && report["party"][0]["arrived"] == 4);
    // Wilson's lower end for 4 of 4 is 4 / (4 + 1.96²).
    assert!((report["intervals"]["arrived"][0].as_f64().unwrap() - 0.5101).abs() < 1e-3);
}

#[test]
fn what_is_not_for_an_expedition_or_only_for_one_is_refused() {
    refuses(&["run", ERRAND, "--policy", "psuh"], &["--policy", "\"push\""]);
    refuses(&["run", LEDGE, "--policy", "push"], &["--policy", "expedition"]);
    refuses(&["simulate", ERRAND, "--csv"], &["--csv", "expedition"]);
    refuses(&["reach", ERRAND, "Ada"], &["this is an expedition"]);
}

#[test]
fn an_expedition_in_the_users_folder_is_found_by_name_and_the_manuals_is_sound() {
    let home = tempfile::tempdir().unwrap();
    let manual = std::fs::read_to_string("docs/expeditions.md").unwrap();
    let example = manual.split("```").find_map(|block| block.strip_prefix("ron")).unwrap();
    std::fs::create_dir(home.path().join("expeditions")).unwrap();
    std::fs::write(home.path().join("expeditions/tower.ron"), example).unwrap();
    let output = fivefoot(&["check", "tower", "fever-road"]).env("FIVEFOOT_HOME", home.path()).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "Checked 2 files: no errors, no warnings.\n");
}

#[test]
fn simulate_tells_of_stalls_deaths_and_what_is_not_played_on_the_way() {
    let file = file_with(
        r#"(format: 1, name: "Walled off", deadline: (day: 2, hour: 6), party: [(kind: "fighter-4")],
        legs: [(name: "Lane", terrain: "road", miles: 1, stops: [(name: "Tomb", map: [".#."], party: ["A1"],
            foes: [(kind: "wight", at: "C1", unmodelled: ["Soul theft"])])])])"#,
    );
    let arguments = ["simulate", file.to_str().unwrap(), "--runs", "2", "--seed", "1"];
    let report = json(&arguments);
    assert_eq!(["fights", "draws", "stalls", "deaths"].map(|key| &report[key]), [2, 2, 2, 0]);
    assert_eq!(report["not_played"]["Wight"][0], "Soul theft");
    let table = text(&arguments);
    assert!(table.contains("2 drawn (2 stalled)") && table.contains("Wight: Soul theft"), "{table}");
}
