//! The commands under the `fifth` rules.

use super::*;

#[test]
fn show_gives_each_pool_its_own_name() {
    let fighter = json(&["show", "fighter-5", "--rules", "fifth"]);
    let figures = [&fighter["pools"]["hit points"], &fighter["vitality"], &fighter["defense"]];
    assert_eq!(figures, [44, 14, 18]);
    assert!(fighter["wounds"].is_null() && json(&["show", "troll", "--rules", "fifth"])["vitality"].is_null());
}

#[test]
fn odds_follow_the_option_that_has_the_players_roll() {
    // A goblin's +4 against the rogue's armor class 16.
    for (option, hit) in [("off", 0.45), ("as_written", 0.4), ("same_odds", 0.45)] {
        let odds = json(&["odds", "thunder-pass", "Goblin 1", "Rogue", "--option", &format!("players_roll={option}")]);
        assert_eq!((odds["hit"].as_f64(), odds["critical"].as_f64()), (Some(hit), Some(0.05)), "{option}");
    }
}

#[test]
fn reach_is_the_ring_round_a_fighter() {
    assert_eq!(json(&["reach", "cinder-shrine", "Fighter"])["squares"].as_array().unwrap().len(), 8);
}

#[test]
fn simulate_counts_every_fight() {
    let result = json(&["simulate", "cinder-shrine", "--runs", "3", "--seed", "1"]);
    let wins: u64 = result["wins"].as_object().unwrap().values().map(|wins| wins.as_u64().unwrap()).sum();
    assert_eq!(wins + result["draws"].as_u64().unwrap(), 3);
}
