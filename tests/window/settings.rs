//! The settings: changed in the dialog, obeyed in a fight, and there again after a restart.

use std::fs;

use serde_json::{Value, json};

use super::driver::{Game, tap};
use super::{ADA, BRAM, SPARRING, blows, is_at, turn_of};

const PLAY: [&str; 2] = ["play", "levels/own.ron"];

fn is_on(page: Value) -> impl Fn(&Value) -> bool {
    move |state| state["settings"]["page"] == page
}

fn choose(game: &mut Game, button: &str, key: &str, value: Value) {
    game.press(button);
    game.wait(button, |state| state["settings"]["values"][key] == value);
}

fn guards(fight: &Value) -> bool {
    fight["log"].as_array().unwrap().contains(&json!("Ada guards."))
}

#[test]
fn a_new_key_scale_and_palette_take_effect_and_outlast_a_restart() {
    let mut game = Game::open(SPARRING, &PLAY);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.press("Settings");
    choose(&mut game, "Colour-blind-safe palette", "colour_blind", json!(true));
    choose(&mut game, "Reduced motion", "reduced_motion", json!(true));
    choose(&mut game, "Speed: Fast", "speed", json!("fast"));
    choose(&mut game, "Scale: 90%", "scale", json!(90));
    let is_smaller = |state: &Value| state["scale"].as_f64().is_some_and(|scale| (scale - 0.9).abs() < 1e-3);
    game.wait("the new scale", is_smaller);
    game.press("Page: Keys");
    game.wait("the keys", is_on(json!("keys")));
    tap(&["Next"]);
    game.press("Key guard 1");
    game.wait("it to listen", |state| state["settings"]["waiting"] == "guard");
    tap(&["j"]);
    let chosen = game.wait("the new key", |state| state["settings"]["values"]["keys"] == json!({ "guard": ["J"] }));
    let values = &chosen["settings"]["values"];
    assert!(!guards(&chosen["fight"]), "the key that is being bound gives no order");

    game.restart(&PLAY);
    assert_eq!(game.wait("the scale again", is_smaller)["settings"]["values"], *values);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    tap(&["g", "F1"]);
    let help = game.wait("the help, with the new key", |state| state["buttons"]["J: Guard"].is_array());
    assert!(!guards(&help["fight"]), "the old key does nothing");
    tap(&["Escape"]);
    game.wait("the help to close", is_on(Value::Null));
    tap(&["j"]);
    game.fight("the guard", guards);
}

#[test]
fn a_standing_answer_takes_an_attack_without_asking() {
    let mut game = Game::open(SPARRING, &PLAY);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.press("Settings");
    game.press("Page: Prompts");
    choose(&mut game, "opportunity: Always", "answers", json!({ "opportunity": "always" }));
    game.press("Close");
    game.wait("the dialog to close", is_on(Value::Null));
    game.press("Players");
    game.press("red: Player");
    tap(&["Escape"]);
    game.wait("the menu to close", |state| state["buttons"]["red: Player"].is_null());
    game.click("E2");
    game.fight("the move", |fight| is_at(fight, ADA, "E2"));
    super::end_turn_unspent(&mut game);
    game.fight("Bram's turn", |fight| turn_of(fight, "Bram"));
    game.click("H2");
    let after = game.fight("the attack of opportunity", |fight| blows(fight, "Ada") == 1);
    assert!(turn_of(&after, "Bram") && is_at(&after, BRAM, "H2"), "{after}");
}

#[test]
fn broken_settings_are_set_aside_with_a_message() {
    const BROKEN: &str = "(format: 1,\n sped: fast)";
    let mut game = Game::open(SPARRING, &PLAY);
    fs::write(game.path("settings.ron"), BROKEN).unwrap();
    game.restart(&PLAY);
    let told = game.wait("the message", |state| state["buttons"]["Go on"].is_array());
    let trouble = told["settings"]["trouble"].as_str().unwrap();
    assert!(["line 2", "sped", "settings.ron.broken-1"].iter().all(|part| trouble.contains(part)), "{trouble}");
    assert_eq!(fs::read_to_string(game.path("settings.ron.broken-1")).unwrap(), BROKEN);
    tap(&["Return"]);
    game.wait("it to go", |state| state["buttons"]["Go on"].is_null());
    tap(&["g"]);
    game.fight("the usual key to work", guards);
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_graphics_driver_it_names_the_commands_that_work() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, none) = (std::process::Command::new(env!("CARGO_BIN_EXE_fivefoot")), home.path().join("none"));
    let output = program.env("FIVEFOOT_HOME", home.path()).env("VK_DRIVER_FILES", none).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{error}");
    assert!(error.contains("no usable graphics card") && error.contains("run, simulate"), "{error}");
    assert!(!error.contains("panick"), "{error}");
}

#[test]
fn a_blow_is_heard_until_the_volume_is_off() {
    let mut game = Game::open(SPARRING, &PLAY);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.click("E2");
    game.fight("the move", |fight| is_at(fight, ADA, "E2"));
    game.click("F2");
    let state = game.wait("the blow", |state| blows(&state["fight"], "Ada") == 1);
    assert!(["Hit", "Critical", "Blocked", "Whoosh"].contains(&state["sounds"]["last"].as_str().unwrap()));
    tap(&["F2"]);
    choose(&mut game, "Volume: Off", "volume", json!(0));
    tap(&["Escape"]);
    game.wait("the settings to close", is_on(Value::Null));
    tap(&["ctrl+z"]);
    game.fight("undo", |fight| blows(fight, "Ada") == 0);
    game.click("F2");
    assert_eq!(game.wait("the same blow", |state| blows(&state["fight"], "Ada") == 1)["sounds"], state["sounds"]);
}
