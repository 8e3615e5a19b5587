//! The `undnd` rules in the window.

use crate::driver::Game;

const DUEL: &str = include_str!("../levels/duel.ron");

#[test]
fn a_called_shot_is_tried_in_the_lab_and_then_another_ruleset() {
    let mut game = Game::open(DUEL, &["lab", "levels/own.ron"]);
    let hits = |state: &serde_json::Value, chance: f64| {
        state["lab"]["odds"]["hit"].as_f64().is_some_and(|hit| (hit - chance).abs() < 1e-9)
    };
    game.press("Put it back");
    game.wait("a 9 to hit", |state| hits(state, 0.6));
    game.press("Called shot −2");
    game.wait("an 11 to hit", |state| hits(state, 0.5));
    game.press("Rules: d20");
    game.wait("odds under the other rules", |state| state["lab"]["rules"] == "d20" && state["lab"]["odds"].is_object());
}

#[test]
fn the_sheet_editor_chooses_a_figure() {
    let mut game = Game::open(DUEL, &["edit", "levels/own.ron"]);
    game.press("Select");
    game.click("B2");
    for button in ["Sheet…", "Its figure", "With", "antlers"] {
        game.press(button);
    }
    game.wait("antlers on it", |state| state["buttons"]["Remove antlers"].is_array());
}

#[test]
fn the_sheet_editor_holds_a_character_to_its_class() {
    let mut game = Game::open(DUEL, &["edit", "levels/own.ron"]);
    game.press("Select");
    game.click("B2");
    game.press("Sheet…");
    game.press("Class");
    game.press("Berserker");
    game.press("Armor");
    let offered = game.wait("the list of armor", |state| state["buttons"]["Studded leather"].is_array());
    assert!(offered["buttons"]["Chain mail"].is_null() && offered["buttons"]["Shield"].is_null());
}
