//! `run`.

use super::*;

#[test]
fn a_seed_repeats_its_fight_and_another_seed_does_not() {
    let fight = |seed| text(&["run", FOUR_A_SIDE, "--seed", seed]);
    let first = fight("1");
    assert_eq!(first, fight("1"));
    assert_ne!(first.split_once("Initiative").unwrap().1, fight("2").split_once("Initiative").unwrap().1);
    assert!(first.contains("\nRound 1\n") && first.contains("d20 ("), "{first}");
}

#[test]
fn an_unseeded_run_tells_the_seed_that_repeats_it() {
    let (fight, told) = exits(0, &["run", LEDGE]);
    assert_eq!(exits(0, &["run", LEDGE, "--seed", told.trim().strip_prefix("Seed ").unwrap()]), (fight, String::new()));
}

#[test]
fn a_brief_log_is_the_full_one_without_its_arithmetic() {
    let (full, brief) = (text(&["run", LEDGE, "--seed", "3"]), text(&["run", LEDGE, "--seed", "3", "--brief"]));
    assert!(full.lines().filter(|line| !line.trim_start().starts_with('·')).eq(brief.lines()));
    assert!(brief.len() < full.len());
}

#[test]
fn json_is_an_event_a_line_with_names_and_ends_with_the_winner() {
    let events = json_lines(&["run", LEDGE, "--seed", "1"]);
    for (place, event) in events.iter().enumerate() {
        assert!(event["event"].is_string() && event["id"] == place, "{event}");
        for key in ["who", "target"] {
            let name = event[key].as_u64().map(|id| ["Hill giant", "Grak"][id as usize]);
            assert_eq!(event[format!("{key}_name")].as_str(), name, "{event}");
        }
    }
    let last = events.last().unwrap();
    assert_eq!(last["winner"], "giants");
    assert_eq!(last["rounds"], events.iter().filter(|event| event["event"] == "round").count());
}

#[test]
fn an_option_changes_the_rules_of_the_fight() {
    // The giant's least blow, 12 less DR 3, is more than the orc's vitality of 5.
    let goes_below_zero = |health| {
        ["1", "2", "3"]
            .into_iter()
            .flat_map(|seed| json_lines(&["run", LEDGE, "--seed", seed, "--option", health]))
            .any(|event| event["event"] == "harmed" && event["left"][0].as_i64().unwrap() < 0)
    };
    assert!(goes_below_zero("health=separate"));
    assert!(!goes_below_zero("health=overflow"));
}

#[test]
fn a_level_with_nobody_in_it_says_so() {
    let level = level_with("");
    let file = level.to_str().unwrap();
    for command in ["run", "simulate"] {
        assert!(exits(0, &[command, file]).1.contains("warning: a fight needs creatures on two sides"));
    }
    refuses(&["reach", file, "A1"], &["no creatures"]);
}

#[test]
fn a_bull_rush_won_by_five_drives_a_large_creature_ten_feet() {
    let log = text(&["run", "tests/levels/rush-large.ron", "--seed", "4"]);
    assert!(log.contains("Bull rush 22 vs 17") && log.contains("Clay golem is pushed 10 ft east, to F2."), "{log}");
}
