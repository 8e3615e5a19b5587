//! Real dice, in a fight where the players make all the rolls.

use serde_json::{Value, json};

use super::driver::{Game, tap};
use super::turn_of;

const DUEL: &str = r#"(
    format: 1,
    name: "Duel",
    rules: "fifth",
    options: (players_roll: "as_written"),
    map: ["....."],
    creatures: [
        (kind: "fighter-5", side: "party", at: "B1", name: "Ada", weapons: ["greatsword"]),
        (kind: "ogre", side: "ogres", at: "C1", name: "Ogre", size: "medium", hit_points: 12),
    ],
)"#;

fn asks(game: &mut Game, purpose: &str, dice: &str) -> Value {
    let fight = game.fight(purpose, |fight| fight["question"]["roll"] == json!([purpose, dice]));
    assert_eq!(fight["question"]["who"], "Ada");
    game.wait("the field", |state| state["buttons"]["Dice"].is_array());
    fight
}

#[test]
fn a_player_types_its_own_dice_and_the_monster_rolls_no_d20() {
    let mut game = Game::open(DUEL, &["play", "levels/own.ron", "--real-dice", "--ai", "ogres=brute"]);
    asks(&mut game, "Initiative", "1d20");
    // A 21 is refused and stays in the field. The 2 that is left of it loses to the ogre's passive 9.
    tap(&["2", "1", "Return"]);
    game.press("Dice");
    tap(&["End", "BackSpace"]);
    game.press("Use it");

    // Armor class 18 against +6 is d20 + 8 against 17.
    asks(&mut game, "Defense", "1d20");
    tap(&["9", "Return"]);
    let fight = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    assert!(fight["log"].as_array().unwrap().contains(&json!("Ogre misses Ada.")), "{fight}");

    game.click("C1");
    asks(&mut game, "Attack", "1d20");
    tap(&["4", "Return"]);
    asks(&mut game, "Damage", "2d6");
    tap(&["6", "space", "1", "Return"]);
    game.fight("7 and 4 for Strength", |fight| fight["creatures"][1]["pools"][0] == 1);

    game.hover("D1");
    game.click("C1");
    asks(&mut game, "Attack", "1d20");
    tap(&["1", "0", "Return"]);
    asks(&mut game, "Damage", "2d6");
    game.press("Roll for me");
    game.fight("the end", |fight| fight["over"] == true);
}
