//! The tutorial, clicked through by someone who does only what the coach points at.

use std::fs;

use serde_json::Value;

use super::SPARRING;
use super::driver::Game;

/// The button or the square that it asks for, once it has moved on from `before` and waits for the player.
fn coach(game: &mut Game, before: &Value) -> (Value, String) {
    let target = |state: &Value| {
        let said = &state["fight"]["coach"];
        let mut onward = ["Next", "Next lesson", "First level", "Try again"].into_iter();
        let onward = onward.find(|&label| state["buttons"][label].is_array());
        let target = onward.or(said["button"].as_str()).or(said["square"].as_str());
        target.filter(|_| state["fight"]["animating"] == false && said != before).map(str::to_owned)
    };
    let state = game.wait("the coach to go on", |state| target(state).is_some());
    (state["fight"]["coach"].clone(), target(&state).unwrap())
}

#[test]
fn a_new_user_is_led_through_every_lesson_to_the_first_level() {
    let mut game = Game::open(SPARRING, &[]);
    game.press("Start the lesson");
    let (mut said, mut lessons) = (Value::Null, Vec::new());
    loop {
        let target;
        (said, target) = coach(&mut game, &said);
        lessons.push(said["lesson"].as_str().unwrap().to_owned());
        assert_ne!(target, "Try again", "{said}");
        match said["square"] == *target {
            true => game.click(&target),
            false => game.press(&target),
        }
        if target == "First level" {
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
    let (opening, _) = coach(&mut game, &Value::Null);
    game.press("Next");
    let (task, _) = coach(&mut game, &opening);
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
