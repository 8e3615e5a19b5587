//! Flying: choosing an altitude, stalling, and pointing at what is in the air.

use serde_json::{Value, json};

use crate::driver::{Game, tap, xdotool};
use crate::{blows, turn_of};

/// Ada always goes first, and nobody can get through another's vitality.
fn level(ada: &str, others: &str) -> String {
    format!(
        r#"(format: 1, name: "Air", options: {{"skillful_criticals": "off"}},
        map: ["....vv......", "....vv......", "....vv......", "....vv......", "....vv......"],
        define: (creatures: [
            (kind: "quick", like: "orc", hit_points: 500, abilities: (str: 10, dex: 50, con: 90), armor: None, weapons: ["dagger"]),
            (kind: "slow", like: "quick", abilities: (dex: 10)),
        ]),
        creatures: [(kind: "quick", name: "Ada", side: "blue", {ada}), {others}])"#
    )
}

const BRAM: &str = r#"(kind: "slow", name: "Bram", side: "red", at: "I3", behaviour: "hold")"#;

fn begin(ada: &str, others: &str) -> Game {
    let mut game = Game::open(&level(ada, others), &["play", "levels/own.ron"]);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game
}

fn ada_is(state: &Value, square: &str, altitude: Value) -> bool {
    let ada = &state["figures"][0];
    state["fight"]["animating"] == false && ada["at"] == square && ada["altitude"] == altitude
}

#[test]
fn an_altitude_is_set_by_button_key_and_wheel_and_a_click_flies_there() {
    let mut game = begin(r#"at: "A3", fly: 60"#, BRAM);
    assert_eq!(game.hover("G1")["fight"]["click"]["verb"], json!({ "move": "fly" }), "no walk crosses the chasm");
    assert_eq!(game.hover("C3")["fight"]["click"]["verb"], json!({ "move": "walk" }));

    game.press("Higher");
    tap(&["period", "period", "comma"]);
    game.fight("10 ft", |fight| fight["altitude"] == 10);
    let before = game.hover("G3");
    xdotool(&["keydown", "shift"]);
    game.hover("G2");
    xdotool(&["click", "4"]);
    // A made-up click of the wheel may count as two notches.
    game.fight("the wheel to raise it", |fight| fight["altitude"].as_i64() > Some(10));
    xdotool(&["click", "5"]);
    game.fight("the wheel to lower it", |fight| fight["altitude"] == 10);
    xdotool(&["keyup", "shift", "key", "period"]);

    // Climbing 15 ft while crossing 30 is a whole move at 60 ft.
    let after = game.hover("G3");
    assert_eq!(after["board"], before["board"], "the wheel did not zoom");
    assert_eq!((&after["fight"]["click"]["distance"], &after["fight"]["click"]["stalls"]), (&json!(60), &json!(false)));
    game.click("G3");
    game.wait("the flight", |state| ada_is(state, "G3", json!(15)));

    game.press("Land");
    game.click("G1");
    game.wait("the landing", |state| ada_is(state, "G1", Value::Null));
    tap(&["ctrl+z"]);
    game.wait("the landing to be undone", |state| ada_is(state, "G3", json!(15)));
}

#[test]
fn a_short_flight_gets_a_loop_or_a_warning_and_so_does_ending_the_turn() {
    let mut game = begin(r#"at: "A3", fly: 60, altitude: 15"#, BRAM);
    let looped = game.hover("C3")["fight"]["click"].take();
    assert!(looped["stalls"] == false && looped["distance"].as_i64() >= Some(30), "{looped}");

    game.hover("B3");
    xdotool(&["keydown", "shift", "click", "1", "keyup", "shift"]);
    assert_eq!(game.hover("C3")["fight"]["click"]["stalls"], true, "a way that the player lays out is kept");

    tap(&["space"]);
    game.fight("the warning", |fight| fight["stalling"] == true && turn_of(fight, "Ada"));
    tap(&["space"]);
    game.wait("the fall", |state| ada_is(state, "A3", Value::Null));
}

#[test]
fn a_click_on_an_enemy_flies_to_it_and_attacks_and_flyby_attack_flies_on() {
    let mut game = begin(r#"at: "C3", fly: 60, altitude: 10, feats: ["Flyby Attack"]"#, BRAM);
    tap(&["x"]);
    game.fight("a way to Bram", |fight| fight["click"]["target"] == "Bram" && fight["click"]["path"][0].is_string());
    tap(&["Return"]);
    let struck =
        game.wait("the attack", |state| state["fight"]["animating"] == false && blows(&state["fight"], "Ada") == 1);
    assert_eq!(struck["figures"][0]["altitude"], 5, "it stays in the air, as high as it can reach from");

    game.click("K1");
    game.wait("the rest of the move", |state| ada_is(state, "K1", json!(5)));
}

#[test]
fn a_flier_and_the_creature_beneath_it_are_each_pointed_at_from_any_view() {
    let cora = r#"(kind: "slow", name: "Cora", side: "red", at: "I3", fly: 60, maneuverability: "good", altitude: 20)"#;
    let mut game = begin(r#"at: "B3", weapons: ["longbow"]"#, &format!("{BRAM}, {cora}"));
    for is_flat in [false, true] {
        game.wait("the view", |state| state["flat"] == is_flat);
        for (altitude, name) in [(20, "Cora"), (0, "Bram")] {
            assert_eq!(game.hover_figure("I3", altitude)["fight"]["click"]["target"], name);
        }
        tap(&["b"]);
    }
    for name in ["Bram", "Cora"] {
        tap(&["x"]);
        game.fight(name, |fight| fight["click"]["target"] == name);
    }
}

#[test]
fn the_lab_lifts_its_target_out_of_reach() {
    let bram = r#"(kind: "slow", name: "Bram", side: "red", at: "D3", fly: 60)"#;
    let mut game = Game::open(&level(r#"at: "C3""#, bram), &["lab", "levels/own.ron"]);
    game.press("Put it back");
    game.wait("both on the ground", |state| state["lab"]["creatures"] == json!(["C3", "D3"]));
    tap(&["period"]);
    game.wait("a blow at 5 ft", |state| state["lab"]["altitudes"] == json!([0, 5]) && state["lab"]["odds"].is_object());
    tap(&["period"]);
    game.wait("none at 10 ft", |state| state["lab"]["altitudes"] == json!([0, 10]) && state["lab"]["odds"].is_null());
}

#[test]
fn a_burrower_goes_under_as_a_mound_and_a_swimmer_sits_in_the_water_and_dives() {
    let level = level(r#"at: "B3", burrow: 30, swim: 30"#, BRAM).replacen("....vv", "ww..vv", 1);
    let mut game = Game::open(&level, &["play", "levels/own.ron"]);
    let is_in = |game: &mut Game, medium: &str| {
        game.wait(medium, |state| state["fight"]["animating"] == false && state["figures"][0]["in"] == medium)
    };
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    tap(&["comma"]);
    game.click("D3");
    assert!(ada_is(&is_in(&mut game, "earth"), "D3", json!(-5)));
    game.press("Come up");
    game.click("D2");
    is_in(&mut game, "ground");

    tap(&["ctrl+z", "ctrl+z"]);
    game.fight("the start", |fight| fight["creatures"][0]["at"] == "B3");
    game.click("B1");
    is_in(&mut game, "water");
    tap(&["m"]);
    game.press("Dive");
    is_in(&mut game, "underwater");
}

#[test]
fn a_burst_is_aimed_at_a_flier_or_at_the_ground_beneath_it() {
    let cora = r#"(kind: "slow", name: "Cora", side: "red", at: "I3", fly: 60, maneuverability: "good", altitude: 30)"#;
    let level =
        level(r#"at: "B3", caster_level: 5, casting_ability: "dex", spells: ["fireball"]"#, &format!("{BRAM}, {cora}"));
    let mut game = Game::open(&level, &["play", "levels/own.ron"]);
    let catches = |game: &mut Game, names: Value| game.fight("its victims", |fight| fight["click"]["catches"] == names);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    tap(&["4"]);
    game.wait("the menu", |state| state["buttons"].as_object().unwrap().keys().any(|it| it.starts_with("Fireball")));
    tap(&["1"]);
    game.hover_figure("I3", 30);
    catches(&mut game, json!(["Cora"]));
    game.hover_figure("I3", 0);
    catches(&mut game, json!(["Bram"]));
    tap(&["period", "period", "period"]);
    catches(&mut game, json!(["Bram", "Cora"]));
}
