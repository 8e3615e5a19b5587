//! Saving, loading, the replay and the log's tools.

use std::fs;

use super::*;

fn notice(game: &mut Game, words: &str) {
    game.wait(words, |state| state["saves"]["notice"].as_str().is_some_and(|notice| notice.contains(words)));
}

/// The nudge keeps the pointer on each button until its click has been taken.
fn press_each(game: &mut Game, labels: &[&str]) {
    for label in labels {
        game.press(label);
        let cursor = game.wait("the cursor", |_| true)["cursor"].take();
        game.point_at(cursor[0].as_f64().unwrap() + 1.0, cursor[1].as_f64().unwrap());
    }
}

#[test]
fn a_fight_killed_in_a_prompt_goes_on_without_its_level_and_is_replayed_taken_over_and_exported() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron", "--ai", "red=brute"]);
    let start = game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    press_each(&mut game, &["Players", "red: Player", "Players"]);
    game.click("E2");
    let moved = game.fight("the move", |fight| is_at(fight, ADA, "E2"));
    super::end_turn_unspent(&mut game);
    game.fight("Bram's turn", |fight| turn_of(fight, "Bram"));
    game.click("H2");
    let asked = game.fight("the prompt", |fight| fight["question"]["prompt"] == "opportunity");
    tap(&["ctrl+s"]);
    notice(&mut game, "sparring-1.json");
    tap(&["y"]);
    let struck = game.fight("the blow", |fight| blows(fight, "Ada") == 1 && fight["animating"] == false);

    fs::remove_file(game.path("levels/own.ron")).unwrap();
    game.restart(&[]);
    game.press("Continue");
    game.fight("the autosave", |fight| position(fight) == position(&struck));
    tap(&["ctrl+o"]);
    game.press("Saved: sparring-1.json");
    game.fight("the prompt again", |fight| position(fight) == position(&asked));
    tap(&["y"]);
    game.fight("the same dice", |fight| position(fight) == position(&struck));

    press_each(&mut game, &["Open the log", "Filter", "Kind: Attacks", "Copy or export", "Export as Markdown…"]);
    game.wait("the field for the name", |state| state["typing"] == true);
    tap(&["Return"]);
    let export = game.path("logs/sparring.md");
    game.wait("the export", |_| export.exists());
    let markdown = fs::read_to_string(export).unwrap();
    assert!(markdown.starts_with("# Sparring\n") && markdown.contains("Bram moves") && !markdown.contains("Ada moves"));

    press_each(&mut game, &["Fight", "Replay", "Start"]);
    game.fight("the start", |fight| fight["replay"]["at"] == 0 && fight["creatures"] == start["creatures"]);
    tap(&["End"]);
    game.fight("the end", |fight| fight["creatures"] == struck["creatures"]);
    tap(&["Home", "Right", "Right", "Left"]);
    game.press("Take over");
    game.fight("Ada after her move", |fight| fight["replay"].is_null() && position(fight) == position(&moved));
}

#[test]
fn a_save_that_fails_says_so_and_the_autosave_recovers() {
    let mut game = Game::open(SPARRING, &["play", "levels/own.ron"]);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    fs::write(game.path("saves"), "a file where the folder should be").unwrap();
    game.click("E2");
    notice(&mut game, "The autosave failed");
    game.press("Dismiss");
    tap(&["ctrl+s"]);
    notice(&mut game, "The fight was not saved");
    fs::remove_file(game.path("saves")).unwrap();
    game.click("F2");
    notice(&mut game, "The autosave works again");
    assert!(game.path("saves/autosaves/sparring-1.json").exists());
}

#[test]
fn an_expedition_killed_while_it_asks_for_dice_asks_again() {
    let errand = include_str!("../levels/errand.ron");
    let mut game = Game::open(errand, &["play", "levels/own.ron", "--seed", "1", "--real-dice"]);
    press_each(&mut game, &["March", "Fight", "Dice"]);
    tap(&["2", "0", "Return"]);
    game.fight("Ada's turn", |fight| turn_of(fight, "Ada"));
    game.click("B1");
    let asked = game.fight("the attack roll", |fight| fight["question"]["roll"][0] == "Attack");
    game.restart(&["play", "saves/errand-1.json"]);
    game.fight("the same roll", |fight| position(fight) == position(&asked));
    game.press("Fight");
    game.press("Back to the road");
    game.wait("the road", |state| state["screen"] == "road" && state["road"]["fighting"] == true);
    game.press("Fight");
    game.fight("the same roll again", |fight| position(fight) == position(&asked));
}
