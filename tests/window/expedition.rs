//! An expedition, from the command line to the end of its road.

use std::fs;

use super::*;

const ERRAND: &str = include_str!("../levels/errand.ron");

#[test]
fn an_expedition_marches_fights_and_goes_on_from_its_save_after_its_file_has_gone() {
    let mut game =
        Game::open(ERRAND, &["play", "levels/own.ron", "--seed", "1", "--ai", "party=quick", "--ai", "foes=quick"]);
    let state = game.wait("the road", |state| state["screen"] == "road");
    assert_eq!(state["road"]["risks"][1], "A fight waits there.");
    game.press("March");
    game.press("Fight");
    let fight = game.fight("the end of the fight", |fight| fight["over"] == true);
    let left = fight["creatures"][0]["pools"].clone();
    assert!(left[1].as_i64() <= Some(80), "{left}");
    game.press("Go on");
    game.wait("the road again", |state| state["road"]["fights"] == 1 && state["road"]["party"]["Ada"] == left);

    fs::remove_file(game.path("levels/own.ron")).unwrap();
    game.press("Menu");
    game.press("Continue");
    for button in ["Page: Camp", "Camp: An hour", "Make camp"] {
        game.press(button);
    }
    game.wait("the halt to pass", |state| state["road"]["now"] == "day 1, 08:00");
    game.press("March");
    game.wait("the end", |state| state["road"]["end"] == "in-time" && state["road"]["now"] == "day 1, 10:00");
}
