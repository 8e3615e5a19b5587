//! The Lab and the bestiary.

use serde_json::Value;

use crate::driver::{Game, tap, xdotool};

const LEDGE: &str = include_str!("../levels/ledge.ron");

fn falls(state: &Value, expected: f64) -> bool {
    state["lab"]["odds"]["lands"]["H3"].as_f64().is_some_and(|chance| (chance - expected).abs() < 1e-6)
}

#[test]
fn the_odds_follow_a_drag_and_a_wall_and_a_roll_is_logged() {
    let mut game = Game::open(LEDGE, &["lab", "levels/own.ron"]);
    game.wait("the worked figure for the ledge", |state| falls(state, 0.131523));

    // One square nearer the edge, a push of two squares is a fall as well as one of three.
    game.drag("E3", "F3");
    game.wait("the orc to move", |state| state["lab"]["creatures"][1] == "F3");
    game.drag("B2", "C2");
    game.wait("the odds from there", |state| falls(state, 0.131523 + 0.185664));

    game.press("Wall");
    game.click("G3");
    game.wait("the wall to stop every push", |state| state["lab"]["odds"]["lands"]["F3"] == 1.0);

    tap(&["space"]);
    game.wait("the log of one blow", |state| state["lab"]["log"].as_str().is_some_and(|log| log.contains("Grak")));
}

#[test]
fn the_editors_draft_is_given_a_blow_that_works_and_can_be_put_back() {
    let apart = LEDGE.replace(r#"at: "E3""#, r#"at: "G2""#);
    let mut game = Game::open(&apart, &["edit", "levels/own.ron"]);
    game.press("Lab");
    game.wait("a fall", |state| state["lab"]["odds"]["falls"].as_f64().is_some_and(|chance| chance >= 0.1));
    game.press("Put it back");
    game.wait("the orc out of reach", |state| state["lab"]["creatures"][1] == "G2" && state["lab"]["odds"].is_null());
}

#[test]
fn the_bestiary_is_searched_by_typing() {
    let mut game = Game::open(LEDGE, &[]);
    game.press("Bestiary");
    game.press("Search");
    game.wait("the field to take the keyboard", |state| state["typing"] == true);
    xdotool(&["type", "huge giant"]);
    game.wait("the list to narrow", |state| {
        state["buttons"]["Cloud giant"].is_array() && state["buttons"]["Bugbear"].is_null()
    });
}

#[test]
fn the_bestiary_is_filtered_and_offers_a_fight() {
    let mut game = Game::open(LEDGE, &[]);
    let lists = |state: &Value, name: &str| state["buttons"][name].is_array();
    for button in ["Bestiary", "Type", "Aberration", "Lowest rating", "From CR 3", "Highest rating", "Up to CR 3"] {
        game.press(button);
    }
    game.wait("the aberrations of rating 3", |state| lists(state, "Rust monster") && !lists(state, "Aboleth"));
    for button in ["Show all", "Type", "Magical beast", "Terrain", "Desert", "Ability"] {
        game.press(button);
    }
    game.wait("the field to take the keyboard", |state| state["typing"] == true);
    xdotool(&["type", "petrif"]);
    // A gorgon petrifies too, but lives on the plains, and a sphinx of the desert does not.
    let is_narrowed = |state: &Value| ["Gorgon", "Androsphinx"].iter().all(|name| !lists(state, name));
    game.wait("what petrifies in the desert", |state| lists(state, "Basilisk") && is_narrowed(state));
    game.press("Basilisk");
    game.press("Fight it");
    let fight = game.fight("the fight", |fight| fight["creatures"].is_array());
    assert_eq!(fight["creatures"][4]["name"], "Basilisk");
}
