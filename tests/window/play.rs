//! The previews, and the actions that take more than one click to aim.

use serde_json::{Value, json};

use super::driver::{Game, tap, xdotool};
use super::{ADA, SPARRING, blows, is_at, position, turn_of};

/// The blow of `tests/levels/ledge.ron`, struck by a giant that always wins initiative.
const LEDGE: &str = r#"(
    format: 1,
    name: "Ledge",
    map: [
        ".........",
        ".......vv",
        ".......vv",
        ".......vv",
        ".........",
    ],
    chasm_depth: 60,
    define: (creatures: [(
        kind: "quick-giant", like: "hill-giant", abilities: (dex: 60), armor: None,
        caster_level: 5, casting_ability: "int", spells: ["mage-armor"],
    )]),
    creatures: [
        (kind: "quick-giant", side: "giants", at: "B2", name: "Hurn"),
        (kind: "orc", side: "orcs", at: "E3", name: "Grak"),
    ],
)"#;

fn open() -> Game {
    let mut game = Game::open(LEDGE, &["play", "levels/own.ron"]);
    game.fight("Hurn's turn", |fight| turn_of(fight, "Hurn"));
    game
}

fn has(list: &Value, text: &str) -> bool {
    list.as_array().unwrap().iter().filter_map(Value::as_str).any(|entry| entry.contains(text))
}

#[test]
fn a_target_shows_its_landing_squares_its_vantages_and_its_distance() {
    let mut game = open();
    game.hover("E3");
    let fight = game.fight("the odds", |fight| fight["odds"][0].is_object());
    assert_eq!(fight["labels"], json!(["F3 23%", "G3 19%", "H3 13%"]));
    assert!((fight["odds"][0]["hit"].as_f64().unwrap() - 0.95).abs() < 1e-6);

    // Tapping an unbound key stops Q from repeating, which would keep the window from coming to rest.
    xdotool(&["keydown", "q", "key", "j"]);
    game.fight("the squares to attack from", |fight| has(&fight["labels"], "13%") && !has(&fight["labels"], "H3"));
    xdotool(&["keyup", "q"]);

    game.press("Show");
    game.press("Knockback odds");
    // A nudge, so that the click is seen before the cursor leaves the box.
    let cursor = game.wait("the click", |_| true)["cursor"].take();
    game.point_at(cursor[0].as_f64().unwrap() + 1.0, cursor[1].as_f64().unwrap());
    tap(&["Escape"]);
    game.hover("E3");
    game.fight("odds without tiles", |fight| fight["odds"][0].is_object() && fight["labels"] == json!([]));

    tap(&["t"]);
    game.fight("the range from the giant's nearest square", |fight| fight["labels"] == json!(["10 ft"]));
    game.click("D2");
    game.hover("F4");
    game.fight("two diagonals, past the orc", |fight| fight["labels"] == json!(["15 ft · cover"]));
}

#[test]
fn a_spell_is_cast_on_oneself_and_a_move_is_readied_to_a_square() {
    let mut game = open();
    tap(&["4"]);
    game.press("Mage armor ×1");
    game.fight("the spell to be picked", |fight| fight["verb"]["cast"] == 0);
    game.click("B2");
    game.fight("the spell", |fight| has(&fight["log"], "Hurn casts mage armor") && turn_of(fight, "Hurn"));

    // With only a move action left, a move is all that it can ready.
    tap(&["b", "r"]);
    game.wait("the flat view", |state| state["flat"] == true);
    game.fight("the move to be picked", |fight| !fight["verb"].is_null());
    let state = game.hover("C4");
    let between = |axis: usize| ["B4", "C3"].map(|at| state["squares"][at][axis].as_f64().unwrap() / 2.0).iter().sum();
    // The corner in the middle of B3, C3, B4 and C4.
    game.point_at(between(0), between(1));
    xdotool(&["click", "1"]);
    game.wait("the choice of triggers", |state| state["buttons"]["Ready it"].is_array());
    game.click("E3");
    game.fight("the readied move", |fight| has(&fight["log"], "readies a move to B3 for when Grak"));
}

#[test]
fn one_click_walks_up_to_an_enemy_and_attacks_and_one_undo_takes_both_back() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron"]);
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.hover("F2");
    let offer = game.fight("the odds", |fight| fight["odds"][0].is_object());
    assert_eq!(offer["click"]["path"], json!(["C2", "D2", "E2"]));
    assert!(offer["click"]["verb"]["attack"].is_number(), "it is no charge");
    game.click("F2");
    game.fight("the move and the blow", |fight| is_at(fight, ADA, "E2") && blows(fight, "Ada") == 1);
    tap(&["ctrl+z"]);
    game.fight("one step of undo", |fight| position(fight) == position(&start));
}

#[test]
fn an_ability_is_shown_before_it_is_used_and_the_prone_are_offered_to_stand() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron"]);
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    tap(&["o"]);
    game.press("Drop prone");
    let shown = game.wait("what it does", |state| state["buttons"]["Do it"].is_array());
    assert!(position(&shown["fight"]) == position(&start) && shown["buttons"]["Stand up"].is_null());
    tap(&["Return"]);
    game.press("Stand up");
    game.wait("her to rise", |state| turn_of(&state["fight"], "Ada") && state["buttons"]["Stand up"].is_null());
}

#[test]
fn an_enemy_and_a_square_show_their_threats_until_those_are_turned_off() {
    let mut game = open();
    game.hover("E3");
    game.fight("the odds both ways", |fight| has(&fight["threats"]["arcs"], "2d4+4") && fight["odds"][0].is_object());
    game.hover("B2");
    game.fight("the risk", |fight| fight["threats"]["risk"].as_str().is_some_and(|it| it.starts_with("Here you risk")));
    tap(&["e"]);
    game.fight("no threats", |fight| fight["threats"] == json!({ "arcs": [], "risk": null }));
}
