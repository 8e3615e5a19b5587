//! `simulate`.

use super::*;

#[test]
fn every_fight_is_counted_and_the_threads_make_no_difference() {
    let batch = |threads| json(&["simulate", FOUR_A_SIDE, "--runs", "12", "--seed", "5", "--threads", threads]);
    let alone = batch("1");
    assert_eq!(alone, batch("3"));
    let counts = [&alone["wins"]["orcs"], &alone["wins"]["hobgoblins"], &alone["draws"]];
    assert_eq!(counts.map(|count| count.as_u64().unwrap()).iter().sum::<u64>(), 12);
    assert_eq!(alone["runs"], 12);
}

#[test]
fn the_first_fight_of_a_batch_is_the_one_that_run_prints() {
    let end = json_lines(&["run", FOUR_A_SIDE, "--seed", "9"]).pop().unwrap();
    let batch = json(&["simulate", FOUR_A_SIDE, "--runs", "1", "--seed", "9"]);
    assert_eq!(batch["wins"][end["winner"].as_str().unwrap()], 1);
    assert_eq!(batch["mean_rounds"].as_f64(), end["rounds"].as_f64());
}

#[test]
fn the_table_has_a_row_for_each_side_and_no_progress_bar_goes_down_a_pipe() {
    let (table, progress) = exits(0, &["simulate", LEDGE, "--runs", "4", "--seed", "1"]);
    for row in ["giants", "orcs", "(draw)"] {
        assert!(table.lines().any(|line| line.starts_with(row) && line.contains("% to ")), "{table}");
    }
    assert_eq!(progress, "");
}

#[test]
fn what_one_creature_deals_the_other_takes() {
    let batch = json(&["simulate", LEDGE, "--runs", "20", "--seed", "2"]);
    let [giant, grak] = [0, 1].map(|place| &batch["creatures"][place]);
    assert_eq!((&grak["name"], &grak["side"], &batch["partial"]), (&"Grak".into(), &"orcs".into(), &false.into()));
    assert_eq!((&grak["deals"], &grak["opportunities"]), (&giant["takes"], &giant["provokes"]));
    // The giants win only by putting Grak out, and he may bleed besides what he is dealt.
    assert_eq!(grak["drops"].as_f64(), batch["wins"]["giants"].as_f64().map(|wins| wins / 20.0));
    assert!(giant["deals"].as_f64() > Some(5.0) && giant["deals"].as_f64() <= grak["takes"].as_f64());
    assert_eq!(batch["rounds"].as_object().unwrap().values().map(|it| it.as_u64().unwrap()).sum::<u64>(), 20);
}

#[test]
fn run_plays_a_sample_again_under_the_same_opponents() {
    let batch = json(&["simulate", FOUR_A_SIDE, "--runs", "3", "--seed", "4", "--ai", "Orcs=BRUTE"]);
    assert_eq!(batch["ai"], serde_json::json!({ "orcs": "brute", "hobgoblins": "quick" }));
    let worst = &batch["samples"]["worst"];
    let again = ["run", FOUR_A_SIDE, "--ai", "orcs=brute", "--seed", worst["seed"].as_str().unwrap()];
    let end = json_lines(&again).pop().unwrap();
    assert_eq!((&end["winner"], &end["rounds"]), (&worst["winner"], &worst["rounds"]));
}

#[test]
fn a_slip_in_a_side_or_an_opponent_gets_the_nearest_word() {
    for command in ["simulate", "run", "play"] {
        refuses(&[command, LEDGE, "--ai", "orks=brute"], &["--ai", "Did you mean \"orcs\""]);
        refuses(&[command, LEDGE, "--ai", "orcs=tactican"], &["--ai", "Did you mean \"tactician\""]);
        assert!(exits(2, &[command, LEDGE, "--ai", "brute"]).1.contains("SIDE=NAME"));
    }
}

#[test]
fn each_half_of_a_comparison_is_the_batch_that_its_option_gives() {
    let batch = |more: &[&str]| json(&[&["simulate", LEDGE, "--runs", "8", "--seed", "3"], more].concat());
    let both = batch(&["--compare", "health=overflow,separate"]);
    let (halves, separate) = (&both["compare"]["results"], batch(&["--option", "health=separate"]));
    assert_eq!((&halves[0]["creatures"], &halves[1]["creatures"]), (&both["creatures"], &separate["creatures"]));
    assert_ne!(halves[0]["creatures"], halves[1]["creatures"]);
}

#[test]
fn a_comparison_of_numbers_gives_the_difference_with_its_interval() {
    // With no giant the orcs win at once, and with one they hardly ever do.
    let arguments = ["simulate", LEDGE, "--runs", "12", "--seed", "1", "--compare", "hill giant=0,1"];
    let difference = &json(&arguments)["compare"]["difference"]["wins"]["orcs"];
    assert!(difference["change"].as_f64() < Some(-0.8) && difference["interval"][1].as_f64() < Some(0.0));
    let table = text(&arguments);
    let row = table.lines().rfind(|line| line.starts_with("giants")).unwrap();
    assert!(row.contains(" 0.0% ") && row.contains(" points ") && row.ends_with("yes"), "{table}");
}

#[test]
fn a_comparison_that_cannot_be_made_says_why() {
    for (comparison, words) in [
        ("helth=overflow,separate", "Did you mean \"health\""),
        ("health=overflow,apart", "health=apart"),
        ("orc=1,many", "not a whole number"),
        ("orc=1,20", "room for only 14"),
        ("orc=1,99999999999", "the limit is 500"),
        ("Grak.side=1,2", "not a figure"),
        ("Grek.strength=14,18", "Did you mean \"Grak\""),
        ("Grak.strenght=14,18", "Did you mean \"strength\""),
        ("Grak.strength=14,500", "100"),
    ] {
        refuses(&["simulate", LEDGE, "--compare", comparison], &["--compare", words]);
    }
    assert!(exits(2, &["simulate", LEDGE, "--compare", "orc=1,2,3"]).1.contains("two values"));
    let mirror = level_with(r#"(kind: "orc", side: "red", at: "A1"), (kind: "orc", side: "blue", at: "C1")"#);
    refuses(&["simulate", mirror.to_str().unwrap(), "--compare", "orc=1,2"], &["red.orc"]);
}

#[test]
fn csv_has_a_row_for_each_creature_and_a_name_stays_text() {
    let level = level_with(
        r#"(kind: "orc", side: "@red", at: "A1", name: "=1+1,\"x\""), (kind: "orc", side: "blue", at: "C1")"#,
    );
    let csv = text(&["simulate", level.to_str().unwrap(), "--runs", "2", "--seed", "1", "--csv"]);
    let [headings, odd, plain] = csv.lines().collect::<Vec<_>>().try_into().unwrap();
    assert!(odd.starts_with(r#""'=1+1,""x""",orc,'@red,quick,2,"#), "{odd}");
    assert!(plain.starts_with("Orc,orc,blue,quick,2,") && plain.split(',').count() == headings.split(',').count());
}

#[test]
fn sides_that_are_walled_apart_stall_and_every_form_of_output_says_so_and_why() {
    for (rules, kind) in [("d20", "orc"), ("undnd", "wolf"), ("fifth", "orc")] {
        let level = file_with(&format!(
            r#"(format: 1, name: "Apart", rules: "{rules}", map: ["..#..."], creatures: [
                (kind: "{kind}", name: "Ada", side: "blue", at: "A1", unmodelled: ["Darkvision 60 ft", "Craft Wand"]),
                (kind: "{kind}", name: "Bo", side: "blur", at: "E1", unmodelled: ["Energy drain", "Scent"])])"#
        ));
        let level = level.to_str().unwrap();
        let with = |more: &[&'static str]| [&["simulate", level, "--runs", "3", "--seed", "1"], more].concat();
        let checked = json(&["check", level])["mistakes"].take();
        let warnings: Vec<_> = checked.as_array().unwrap().iter().map(|it| it["cause"].as_str().unwrap()).collect();
        assert_eq!(warnings.len(), 3, "the side's name, and no way for either: {warnings:?}");

        let both = json(&with(&["--compare", "Ada.speed=20,30"]));
        for batch in [&json(&with(&[])), &both["compare"]["results"][1]] {
            assert_eq!(
                [&batch["draws"], &batch["stalls"], &batch["losses"]["blue"], &batch["deaths"]["blue"]],
                [3, 3, 0, 0]
            );
            assert_eq!(batch["not_played"], serde_json::json!({ "Ada": [], "Bo": ["Energy drain"] }));
            assert_eq!(batch["warnings"], serde_json::json!(warnings));
        }
        let [table, csv] = [&[][..], &["--csv"]].map(|form| text(&with(form)));
        assert!(table.contains("Blue: 0% won, 0% lost, 100% drawn (100% stalled), a character dies in 0%."), "{table}");
        assert!(table.contains("Bo: Energy drain") && warnings.iter().all(|it| table.contains(it)), "{table}");
        assert!(csv.contains(",0,3,0,Energy drain,") && csv.contains(warnings[2]), "{csv}");
    }
}

#[test]
fn an_unplayed_attack_is_named_beside_the_rate_and_a_sense_only_in_the_dark() {
    let not_played = |level: &str| json(&["simulate", level, "--runs", "1", "--seed", "1"])["not_played"].take();
    assert_eq!(not_played("tests/levels/wight-party.ron")["Wight"][0], "Soul theft");
    let dark = file_with(
        r#"(format: 1, name: "Cellar", light: "dark", map: [".."], creatures: [
            (kind: "pikeman", name: "Ada", side: "blue", at: "A1", unmodelled: ["Darkvision 60 ft", "Craft Wand"]),
            (kind: "goblin", name: "Bo", side: "red", at: "B1")])"#,
    );
    assert_eq!(not_played(dark.to_str().unwrap()), serde_json::json!({ "Ada": ["Darkvision 60 ft"], "Bo": [] }));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_fights_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut command = fivefoot(&["simulate", LEDGE, "--runs", "1000000000", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It tells its seed once it is listening.
    let mut told = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(told.next().unwrap().starts_with("Seed "));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
    let output = child.wait_with_output().unwrap();
    let batch: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &batch["partial"]), (Some(130), &true.into()));
    assert_eq!(told.next().unwrap(), format!("Stopped after {} of 1000000000 fights.", batch["runs"]));
}
