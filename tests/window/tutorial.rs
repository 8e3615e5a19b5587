//! The tutorial, clicked through by someone who does only what the coach points at.

use std::fs;

use serde_json::Value;

use super::SPARRING;
use super::driver::Game;

/// Once it waits for the player, and has moved on from `before`.
fn coach(game: &mut Game, before: &Value) -> Value {
    let is_new = |fight: &Value| fight["animating"] == false && fight["coach"].is_object() && fight["coach"] != *before;
    game.fight("the coach to go on", is_new)["coach"].take()
}

#[test]
fn a_new_user_is_led_through_every_lesson_to_the_first_level() {
    let mut game = Game::open(SPARRING, &[]);
    game.press("Start the lesson");
    let (mut said, mut lessons) = (Value::Null, Vec::new());
    loop {
        said = coach(&mut game, &said);
        lessons.push(said["lesson"].as_str().unwrap().to_owned());
        let buttons = game.wait("its buttons", |_| true)["buttons"].take();
        assert!(buttons["Try again"].is_null(), "{said}");
        let onward = ["Next", "Next lesson", "First level"].into_iter().find(|&label| buttons[label].is_array());
        match onward.or(said["button"].as_str()) {
            Some(label) => game.press(label),
            None => game.click(said["square"].as_str().expect("the coach points at something")),
        }
        if onward == Some("First level") {
            break;
        }
    }
    lessons.dedup();
    assert_eq!(lessons, ["moving", "wounds", "guarding", "readying", "knockback"]);
    game.press("Start");
    game.wait("a level", |state| state["buttons"]["Briefing"].is_array() && state["fight"]["coach"].is_null());
    let kept: Value = serde_json::from_slice(&fs::read(game.path("best-results.json")).unwrap()).unwrap();
    assert_eq!(kept["lessons"].as_array().unwrap().len(), lessons.len());
}

#[test]
fn a_pupil_who_strays_can_undo_try_again_skip_and_leave() {
    let mut game = Game::open(SPARRING, &["play", "tutorial"]);
    let opening = coach(&mut game, &Value::Null);
    game.press("Next");
    let task = coach(&mut game, &opening);
    // Forty feet takes both actions, and leaves none for the square that was asked for.
    for way_back in ["Undo", "Try again"] {
        game.click("H1");
        game.wait("an offer to try again", |state| state["buttons"]["Try again"].is_array());
        game.press(way_back);
        let expected = if way_back == "Undo" { &task } else { &opening };
        game.fight("the lesson again", |fight| fight["coach"] == *expected && fight["creatures"][0]["at"] == "A4");
    }
    game.press("Skip lesson");
    game.fight("the next lesson", |fight| fight["coach"]["lesson"] == "wounds");
    game.press("Leave");
    game.wait("the lessons in the menu", |state| state["buttons"]["Start the lesson"].is_array());
    assert!(!game.path("best-results.json").exists(), "nothing was finished");
}
