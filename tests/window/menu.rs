//! Best results, the next level, and a quick skirmish.

use std::fs;

use serde_json::{Value, json};

use super::driver::Game;
use super::{SPARRING, turn_of};

/// Ada always wins initiative, and one move wins the fight.
const DASH: &str = r#"(
    format: 1,
    name: "Dash",
    map: ["........"],
    goal: (reach: "A1"),
    creatures: [
        (kind: "orc", name: "Ada", side: "blue", at: "C1", abilities: (dex: 60), armor: None),
        (kind: "orc", side: "red", at: "H1"),
    ],
)"#;

#[test]
fn a_win_is_remembered_and_leads_to_the_next_level() {
    let mut game = Game::open(DASH, &["play", "levels/own.ron"]);
    fs::write(game.path("levels/second.ron"), SPARRING).unwrap();
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.click("A1");
    game.press("Next level");
    game.press("Start");
    game.fight("the other level", |fight| fight["creatures"][1]["name"] == "Bram");
    let kept: Value = serde_json::from_slice(&fs::read(game.path("best-results.json")).unwrap()).unwrap();
    assert_eq!(kept["levels"], json!({ "own.ron": { "opponent": "tactician", "fallen": 0, "rounds": 1 } }));
}

#[test]
fn a_skirmish_is_put_together_and_played() {
    let mut game = Game::open(SPARRING, &[]);
    let presses = [
        &[
            "Quick skirmish",
            "defenders: Band",
            "Nobody",
            "Add to the defenders…",
            "Achaierai",
            "defenders: achaierai +",
        ][..],
        &["Map", "Hills, generated", "defenders: Player", "Start"],
    ];
    for button in presses.concat() {
        game.press(button);
    }
    let fight = game.fight("a turn", |fight| fight["question"].is_object());
    let names: Vec<_> = fight["creatures"].as_array().unwrap().iter().map(|one| &one["name"]).collect();
    assert_eq!(names, ["Fighter", "Cleric", "Rogue", "Wizard", "Achaierai 1", "Achaierai 2"]);
}

#[test]
fn the_opponent_that_was_chosen_is_still_chosen_after_a_restart() {
    let mut game = Game::open(DASH, &[]);
    for button in ["Your levels", "red: Quick", "Start"] {
        game.press(button);
    }
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.restart(&["play", "levels/own.ron"]);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.click("A1");
    game.fight("the win", |fight| fight["over"] == true);
    let kept: Value = serde_json::from_slice(&fs::read(game.path("best-results.json")).unwrap()).unwrap();
    assert_eq!(kept["levels"]["own.ron"]["opponent"], "quick");
}
