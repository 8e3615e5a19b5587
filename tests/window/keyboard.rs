//! A whole fight, from the menu and back to it, with no mouse.

use serde_json::{Value, json};

use super::driver::{Game, tap};
use super::{ADA, blows, is_at, turn_of};

/// Ada wins initiative, misses only on a 1, and fells Bram with any blow. He cannot get through her vitality.
const MISMATCH: &str = r#"(
    format: 1,
    name: "Mismatch",
    map: ["......", "......", "......"],
    options: {"skillful_criticals": "off"},
    define: (creatures: [(kind: "champion", like: "orc", hit_points: 500, abilities: (str: 90, dex: 60, con: 90))]),
    creatures: [
        (kind: "champion", name: "Ada", side: "blue", at: "A1"),
        (kind: "kobold", name: "Bram", side: "red", at: "D2"),
    ],
)"#;

/// Goes from button to button as far as this one, and presses it.
fn press(game: &mut Game, label: &str) {
    let mut state = game.wait(label, |state| state["buttons"].is_object());
    for _ in 0..80 {
        if state["focus"].as_array().is_some_and(|under| under.contains(&json!(label))) {
            return tap(&["Return"]);
        }
        tap(&["Tab"]);
        state = game.wait("the focus to move", |now| now["ring"] != state["ring"]);
    }
    panic!("Tab never comes to {label}: {state:#}");
}

fn is_open(fight: &Value) -> bool {
    fight["over"] == true || !fight["question"].is_null()
}

#[test]
fn a_fight_is_chosen_played_and_left_with_keys_alone() {
    let mut game = Game::open(MISMATCH, &[]);
    press(&mut game, "Your levels");
    press(&mut game, "Mismatch");
    press(&mut game, "Start");
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));

    tap(&["Right", "Down", "Right"]);
    game.fight("the path to the cursor", |fight| fight["click"]["path"][1] == "C2");
    tap(&["Return"]);
    let mut fight = game.fight("the move", |fight| is_at(fight, ADA, "C2"));

    while fight["over"] == false {
        if fight["question"]["prompt"].is_string() {
            tap(&["n"]);
        } else {
            tap(&["x"]);
            let aimed = game.wait("a target", |state| state["fight"]["click"]["verb"].is_object());
            tap(if aimed["fight"]["click"]["refusal"].is_null() { &["Return"] } else { &["space"] });
        }
        fight = game.fight("the order", |now| is_open(now) && now["log"] != fight["log"]);
    }
    assert!(blows(&fight, "Ada") > 0 && fight["creatures"][ADA]["life"] == "active", "{fight}");
    press(&mut game, "Menu");
    game.wait("the menu", |state| state["screen"] == "menu");
}
