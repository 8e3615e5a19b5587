//! Light and fog of war.

use serde_json::{Value, json};

use super::driver::{Game, tap};
use super::{ADA, BRAM, is_at, turn_of};

/// Ada always wins initiative. Her torch is shadowy as far as 40 ft, and Bram is 55 ft off.
const CELLAR: &str = r#"(
    format: 1,
    name: "Cellar",
    light: "dark",
    map: [
        "..............",
        "..............",
        "..............",
    ],
    define: (creatures: [
        (kind: "quick", like: "orc", darkvision: 0, hit_points: 500, abilities: (str: 10, dex: 90, con: 90), armor: None, weapons: ["dagger"]),
        (kind: "slow", like: "quick", abilities: (dex: 10)),
    ]),
    creatures: [
        (kind: "quick", name: "Ada", side: "blue", at: "B2", torch: true),
        (kind: "slow", name: "Bram", side: "red", at: "M2", behaviour: "hold"),
    ],
)"#;

fn light(game: &mut Game, square: &str) -> Value {
    game.hover(square)["fight"]["light"][0].take()
}

#[test]
fn a_torch_reveals_the_ground_and_an_enemy_and_dousing_it_loses_them() {
    let mut game = Game::open(CELLAR, &["play", "levels/own.ron"]);
    let fight = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    assert!(!fight.to_string().contains("Bram"), "{fight}");
    assert_eq!(light(&mut game, "F2"), "F2 · Bright: no miss chance");
    assert_eq!(light(&mut game, "G2"), "G2 · Shadowy: 20% miss chance");
    assert_eq!(light(&mut game, "M2"), "M2 · Never seen");

    game.click("F2");
    let fight = game.fight("the walk", |fight| is_at(fight, ADA, "F2"));
    assert!(fight["creatures"][BRAM]["name"] == "Bram" && is_at(&fight, BRAM, "M2"), "{fight}");

    game.press("Senses…");
    game.press("Douse the torch");
    game.press("Do it");
    let fight =
        game.fight("the dark", |fight| fight["creatures"][ADA]["torch"] == false && fight["animating"] == false);
    assert_eq!((&fight["creatures"][BRAM]["gone"], &fight["lost"]), (&json!(true), &json!([["Bram", "M2"]])));
    assert_eq!(light(&mut game, "H2"), "H2 · Dark: 50% miss chance, and half speed");

    tap(&["ctrl+z", "ctrl+z"]);
    let fight = game.fight("the start again", |fight| is_at(fight, ADA, "B2"));
    assert!(!fight.to_string().contains("Bram"), "{fight}");
}
