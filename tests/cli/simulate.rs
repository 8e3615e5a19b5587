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
