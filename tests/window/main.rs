//! The real window, driven with real clicks and keys. It needs a display of at least 1280 x 720:
//! `xvfb-run cargo test --test window`.

mod air;
mod dark;
mod dice;
mod driver;
mod editor;
mod expedition;
mod keyboard;
mod lab;
mod menu;
mod play;
mod saves;
mod settings;
mod simulate;
mod tutorial;
mod undnd;

use driver::{Game, tap, xdotool};
use serde_json::{Value, json};

/// No roll can spoil the script: Ada always wins initiative, and neither can get through the other's vitality. Bram's potion
/// is a reason to hold a guard back, so Ada is asked.
const SPARRING: &str = r#"(
    format: 1,
    name: "Sparring",
    map: [
        "........",
        "........",
        "........",
        ".....#+#",
        ".....#..",
    ],
    options: {"skillful_criticals": "off"},
    define: (creatures: [
        (kind: "quick", like: "orc", hit_points: 500, abilities: (str: 10, dex: 50, con: 90), armor: None, weapons: ["dagger"]),
        (kind: "slow", like: "quick", abilities: (dex: 10), potions: ["cure-light-wounds"]),
    ]),
    creatures: [
        (kind: "quick", name: "Ada", side: "blue", at: "B2"),
        (kind: "slow", name: "Bram", side: "red", at: "F2"),
    ],
)"#;

const ADA: usize = 0;
const BRAM: usize = 1;

fn turn_of(fight: &Value, name: &str) -> bool {
    fight["question"] == json!({ "who": name, "prompt": null })
}

fn is_at(fight: &Value, creature: usize, square: &str) -> bool {
    fight["animating"] == false && fight["creatures"][creature]["at"] == square
}

fn blows(fight: &Value, name: &str) -> usize {
    let lines = fight["log"].as_array().unwrap().iter().filter_map(Value::as_str);
    let blows = lines.filter(|line| line.starts_with(name) && (line.contains(" hits ") || line.contains(" misses ")));
    // A blow that something came before is told again, beneath its action's line.
    blows.collect::<std::collections::BTreeSet<_>>().len()
}

/// Past the warning that an attack is left.
fn end_turn_unspent(game: &mut Game) {
    tap(&["space"]);
    game.fight("the warning", |fight| fight["spared"].is_string());
    tap(&["space"]);
}

/// What undo must bring back.
fn position(fight: &Value) -> [&Value; 3] {
    ["question", "creatures", "log"].map(|part| &fight[part])
}

#[test]
fn a_fight_goes_from_the_menu_through_a_move_an_attack_a_prompt_and_undo() {
    let mut game = Game::open(SPARRING, &[]);
    for button in ["Your levels", "Sparring", "red: Player", "Dice and rule options", "Seed"] {
        game.press(button);
    }
    game.wait("the field to take the keyboard", |state| state["typing"] == true);
    tap(&["4", "2"]);
    game.press("Start");
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    assert_eq!(start["seed"], 42);

    assert!(game.hover("F4")["fight"]["click"]["refusal"].is_string(), "a wall refuses before the click");
    assert_eq!(game.hover("E2")["fight"]["click"]["path"], json!(["C2", "D2", "E2"]));
    game.click("E2");
    let moved = game.fight("the move", |fight| is_at(fight, ADA, "E2"));
    assert_eq!(blows(&moved, "Ada"), 0);

    game.click("F2");
    let struck = game.fight("the attack", |fight| blows(fight, "Ada") == 1);
    tap(&["ctrl+z", "ctrl+z"]);
    game.fight("two steps of undo", |fight| position(fight) == position(&start));
    tap(&["ctrl+y", "ctrl+y"]);
    game.fight("two steps of redo", |fight| position(fight) == position(&struck));
    game.press("Undo");
    game.fight("one step of undo", |fight| position(fight) == position(&moved));

    // Ada has an action left, so ending her turn guards, and Bram provokes by walking away.
    end_turn_unspent(&mut game);
    game.fight("Bram's turn", |fight| turn_of(fight, "Bram"));
    assert_eq!(game.hover("G2")["fight"]["click"]["verb"], json!({ "move": "adjust" }));
    assert_eq!(game.hover("H2")["fight"]["click"]["provokes"], json!(["Ada"]));
    game.click("H2");
    let asked = game.fight("the prompt", |fight| fight["question"] == json!({ "who": "Ada", "prompt": "opportunity" }));
    assert!(is_at(&asked, BRAM, "F2"));
    game.press("Details");
    game.wait("the standing answers", |state| state["buttons"]["opportunity: Always"].is_array());
    game.press("Yes");
    game.fight("the attack of opportunity", |fight| blows(fight, "Ada") == 1);

    tap(&["ctrl+z"]);
    game.fight("the prompt again", |fight| position(fight) == position(&asked));
    tap(&["n"]);
    let spared = game.fight("the rest of the move", |fight| is_at(fight, BRAM, "H2"));
    assert_eq!(blows(&spared, "Ada"), 0);
    assert_eq!(spared["creatures"][BRAM]["pools"], start["creatures"][BRAM]["pools"]);
}

#[test]
fn the_board_zooms_pans_and_takes_waypoints_and_the_filter_keeps_its_keys() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron"]);
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));

    game.press("Search");
    game.wait("the field to take the keyboard", |state| state["typing"] == true);
    tap(&["g", "space"]);
    let fitted = game.hover("D3");
    assert_eq!(position(&fitted["fight"]), position(&start), "typing is no order");

    xdotool(&["click", "4"]);
    let zoomed = game.wait("the zoom", |state| state["board"]["square"] != fitted["board"]["square"]);
    assert!(zoomed["board"]["square"].as_f64() > fitted["board"]["square"].as_f64());
    assert_eq!(zoomed["fight"]["click"], fitted["fight"]["click"], "the same square is under the cursor");

    xdotool(&["mousedown", "1", "mousemove_relative", "80", "0", "mouseup", "1"]);
    let dragged_to = zoomed["board"]["x"].as_f64().unwrap() + 80.0;
    let panned = game.wait("the pan", |state| state["board"]["x"] == dragged_to);
    assert_eq!(position(&panned["fight"]), position(&start), "a drag is no click");
    tap(&["f"]);
    game.wait("the fit", |state| state["board"] == fitted["board"]);

    game.hover("B4");
    xdotool(&["keydown", "shift", "click", "1", "keyup", "shift"]);
    assert_eq!(game.hover("D4")["fight"]["click"]["path"], json!(["B3", "B4", "C4", "D4"]));
    xdotool(&["click", "3"]);
    game.fight("the waypoint to go", |fight| fight["click"]["path"] == json!(["C3", "D4"]));
}

#[test]
fn the_board_turns_and_lies_flat_and_a_square_is_the_same_square_from_every_side() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron"]);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    let mut seen = vec![game.hover("D4")];
    for key in ["bracketright", "bracketright", "bracketright", "b"] {
        tap(&[key]);
        game.wait("another view", |state| seen.iter().all(|old| old["squares"] != state["squares"]));
        seen.push(game.hover("D4"));
    }
    assert!(seen[0]["fight"]["click"]["path"].is_array());
    assert!(seen.iter().all(|state| state["fight"]["click"] == seen[0]["fight"]["click"]));
    assert!(seen[0]["flat"] == false && seen[4]["flat"] == true);
    game.restart(&["play", "levels/own.ron"]);
    game.wait("the flat view to be kept", |state| state["flat"] == true && state["squares"].is_object());
}
