//! The Simulate screen, the editor's win rate, and hints.

use serde_json::{Value, json};

use super::driver::{Game, tap};
use super::{SPARRING, turn_of};

/// Each fight is over in a round or two. The ogre cannot miss much, and the chasm is right behind the orc.
const BRINK: &str = r#"(
    format: 1,
    name: "Brink",
    map: ["....v", "....v", "....v"],
    chasm_depth: 60,
    creatures: [
        (kind: "ogre", side: "giants", at: "A1"),
        (kind: "orc", side: "orcs", at: "D2", behaviour: "hold"),
    ],
)"#;

fn is_done(state: &Value, versions: usize) -> bool {
    let simulation = &state["simulation"];
    simulation["running"] == false
        && simulation["runs"] == 100
        && simulation["versions"].as_array().unwrap().len() == versions
}

fn replay_log(state: &Value) -> &str {
    state["simulation"]["replay"]["log"].as_str().unwrap_or_default()
}

#[test]
fn the_menus_level_is_simulated_compared_and_replayed() {
    let mut game = Game::open(BRINK, &[]);
    for button in ["Your levels", "Brink", "Simulate", "Fights: 100", "Heat: Falls"] {
        game.press(button);
    }
    game.wait("falls at the chasm alone", |state| {
        let squares = state["simulation"]["heat"].as_array();
        is_done(state, 1) && squares.is_some_and(|all| !all.is_empty() && all.iter().all(|it| it.as_str() > Some("E")))
    });

    game.press("Compare: Number");
    let simulation = game.wait("the comparison", |state| is_done(state, 2))["simulation"].take();
    assert_eq!([0, 1].map(|version| &simulation["versions"][version]["creatures"]), [2, 3]);

    for button in ["Typical", "Speed: Instant", "Start"] {
        game.press(button);
    }
    let start = game.wait("the start", |state| {
        state["simulation"]["replay"]["playing"] == false && state["simulation"]["replay"]["rounds"].is_null()
    });
    tap(&["Right"]);
    let stepped = game.wait("a step", |state| replay_log(state).len() > replay_log(&start).len());
    tap(&["Left"]);
    game.wait("a step back", |state| replay_log(state).len() < replay_log(&stepped).len());
    game.press("End");
    game.wait("the end", |state| state["simulation"]["replay"]["rounds"].is_number());
    tap(&["Escape"]);
    game.wait("the same figures", |state| state["simulation"] == simulation);
}

#[test]
fn the_editor_follows_the_win_rate_and_finds_a_number_that_undo_takes_back() {
    let mut game = Game::open(&BRINK.replace(r#", behaviour: "hold""#, ""), &["edit", "levels/own.ron"]);
    let rate = |state: &Value| {
        state["editor"]["fairness"]["rate"].as_f64().filter(|_| state["editor"]["fairness"]["running"] == false)
    };
    let creatures = |state: &Value| state["editor"]["creatures"].as_array().unwrap().len() as u64;
    game.wait("an easy fight", |state| rate(state) > Some(0.85));

    for button in ["Balance", "Wanted +", "Wanted +", "Wanted +", "Wanted +", "Find it"] {
        game.press(button);
    }
    let found = game.wait("the search", |state| state["editor"]["fairness"]["found"].is_number());
    let number = found["editor"]["fairness"]["found"].as_u64().unwrap();
    game.press(&format!("Use {number}"));
    game.wait("a harder fight", |state| creatures(state) == 1 + number && rate(state).is_some_and(|rate| rate < 0.85));
    tap(&["ctrl+z"]);
    game.wait("the draft as it was", |state| creatures(state) == 2);
}

#[test]
fn a_hint_comes_with_its_reason_and_can_be_taken_or_left() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron", "--ai", "red=brute"]);
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.press("Hint");
    let hinted = game.fight("the hint", |fight| fight["hint"].is_array());
    assert!(hinted["log"] == start["log"] && !hinted["hint"].as_array().unwrap().contains(&json!("")));
    tap(&["Escape"]);
    game.fight("the hint to go", |fight| fight["hint"].is_null());
    tap(&["h"]);
    game.press("Do it");
    game.fight("the action", |fight| fight["hint"].is_null() && fight["log"] != start["log"]);
}
