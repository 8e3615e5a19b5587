//! The editor, its files, and test fights.

use std::fs;

use serde_json::{Value, json};

use crate::driver::{Game, tap, xdotool};

const YARD: &str = r#"(
    format: 1,
    name: "Yard",
    map: ["......", "......", "......"],
    creatures: [
        (kind: "orc", side: "heroes", at: "A1", name: "Grak"),
        (kind: "orc", side: "monsters", at: "F3", name: "Post", behaviour: "hold"),
    ],
)
"#;

fn type_in(game: &mut Game, text: &str) {
    game.wait("a field to take the keyboard", |state| state["typing"] == true);
    xdotool(&["type", text]);
}

fn place(game: &mut Game, side: &str, square: &str) {
    game.press(&format!("Join: {side}"));
    game.press("Orc");
    game.click(square);
}

fn top_row(state: &Value) -> &str {
    state["editor"]["map"][0].as_str().unwrap_or_default()
}

#[test]
fn a_room_with_two_creatures_is_drawn_saved_reopened_and_played() {
    let mut game = Game::open(YARD, &["edit"]);
    tap(&["5"]);
    game.drag("A1", "F4");
    game.press("Page: Creatures");
    game.press("Search");
    type_in(&mut game, "orc");
    place(&mut game, "Heroes", "B2");
    place(&mut game, "Monsters", "E3");
    let drawn = game.wait("two creatures", |state| state["editor"]["creatures"][1]["at"] == "E3")["editor"].take();
    let rows: Vec<&str> = drawn["map"].as_array().unwrap().iter().map(|row| &row.as_str().unwrap()[..7]).collect();
    assert_eq!(rows[..5], ["######.", "#....#.", "#....#.", "######.", "......."]);

    tap(&["ctrl+s"]);
    game.wait("the browser", |state| state["files"]["busy"] == true && state["typing"] == true);
    tap(&["Return"]);
    game.wait("the save", |state| state["files"]["file"].is_string() && state["files"]["changed"] == false);
    assert!(fs::read_to_string(game.path("levels/untitled.ron")).unwrap().contains("\"#....#."));

    tap(&["ctrl+n"]);
    game.press("Create");
    game.wait("an empty map", |state| state["editor"]["creatures"] == json!([]));
    game.press("File");
    game.press("untitled.ron");
    let is_as_drawn = |state: &Value| ["map", "creatures"].iter().all(|part| state["editor"][part] == drawn[part]);
    game.wait("the room again", is_as_drawn);

    tap(&["F5"]);
    game.fight("the first turn", |fight| fight["question"].is_object() || fight["over"] == true);
    tap(&["F5"]);
    game.wait("the editor as it was left", is_as_drawn);
}

#[test]
fn a_file_that_changes_is_read_again_unless_it_is_broken_or_would_cost_unsaved_work() {
    let mut game = Game::open(YARD, &["edit", "levels/own.ron"]);
    let file = game.path("levels/own.ron");
    let rewrite = |row: &str| fs::write(&file, YARD.replacen("......", row, 1)).unwrap();
    game.wait("the yard", |state| top_row(state) == "......");
    rewrite("..~~..");
    game.wait("the water", |state| top_row(state) == "..~~.." && state["files"]["changed"] == false);
    rewrite("..x...");
    let broken = game.wait("the mistake", |state| state["files"]["broken"].is_string());
    assert_eq!(top_row(&broken), "..~~..");

    tap(&["ctrl+z"]);
    game.wait("the reload to be undone", |state| top_row(state) == "......");
    rewrite("..##..");
    game.press("Keep mine");
    let kept = game.wait("the question to go", |state| state["files"]["busy"] == false);
    assert_eq!((top_row(&kept), &kept["files"]["changed"]), ("......", &json!(true)));
}

#[test]
fn the_game_master_moves_a_creature_in_a_test_fight_and_undoes_it() {
    let mut game = Game::open(YARD, &["edit", "levels/own.ron"]);
    game.press("Test");
    game.fight("Grak's turn", |fight| fight["question"]["who"] == "Grak");
    game.press("Adjust");
    game.click("F3");
    game.click("D2");
    game.fight("the move", |fight| fight["creatures"][1]["at"] == "D2");
    tap(&["ctrl+z"]);
    game.fight("the move to be undone", |fight| fight["creatures"][1]["at"] == "F3");
}

#[test]
fn the_note_tool_takes_the_keyboard() {
    let mut game = Game::open(YARD, &["edit", "levels/own.ron"]);
    tap(&["8"]);
    game.click("C2");
    type_in(&mut game, "DC 20");
    game.click("D2");
    type_in(&mut game, "1 pit");
    game.wait("both notes", |state| state["editor"]["notes"] == json!({ "C2": "DC 20", "D2": "1 pit" }));
}

#[test]
fn a_test_fight_outlasts_a_visit_to_the_editor_and_a_crash() {
    let mut game = Game::open(YARD, &["edit", "levels/own.ron"]);
    let is_moved = |fight: &Value| fight["creatures"][1]["at"] == "D2";
    game.press("Test");
    game.fight("Grak's turn", |fight| fight["question"]["who"] == "Grak");
    game.press("Adjust");
    game.click("F3");
    game.click("D2");
    game.fight("the move", is_moved);
    for crashes in [false, true] {
        if crashes {
            game.restart(&[]);
            game.press("Continue");
            game.fight("the autosave", is_moved);
        }
        tap(&["F5"]);
        game.wait("the editor", |state| state["editor"]["name"] == "Yard");
        tap(&["F5"]);
        assert!(is_moved(&game.wait("the fight", |state| state["screen"] == "play")["fight"]));
    }
}

#[test]
fn a_new_file_in_the_content_folder_is_noticed() {
    let mut game = Game::open(YARD, &["edit", "levels/own.ron"]);
    game.wait("the first rate", |state| state["editor"]["fairness"]["running"] == false);
    fs::create_dir(game.path("content")).unwrap();
    let (file, orc) = (game.path("content/mine.ron"), r#"(format: 1, creatures: [(kind: "orc", like: "goblin")])"#);
    fs::write(&file, orc).unwrap();
    game.wait("the new orc", |state| state["editor"]["own_kinds"].to_string().contains("mine.ron"));
    fs::write(&file, &orc[..orc.len() - 2]).unwrap();
    game.wait("the mistake", |state| state["editor"]["warnings"][0].to_string().contains("has a mistake"));
}

#[test]
fn lights_are_placed_sized_moved_and_erased_and_saved_with_the_dark_and_an_altitude() {
    let mut game = Game::open(&YARD.replace("name: \"Grak\"", "fly: 30"), &["edit", "levels/own.ron"]);
    let lights = |game: &mut Game, all: Value| game.wait("the lights", |state| state["editor"]["lights"] == all);
    game.press("Ink: Deep water");
    game.click("F1");
    tap(&["9"]);
    game.click("C3");
    game.drag("C1", "E1");
    lights(&mut game, json!({ "C3": 20, "C1": 10 }));
    tap(&["period", "1"]);
    game.drag("C3", "D2");
    lights(&mut game, json!({ "D2": 20, "C1": 15 }));
    tap(&["Delete"]);
    lights(&mut game, json!({ "C1": 15 }));
    tap(&["ctrl+z"]);
    lights(&mut game, json!({ "D2": 20, "C1": 15 }));

    for button in ["Page: Encounter", "Light: Dark", "Ceiling"] {
        game.press(button);
    }
    game.click("A1");
    tap(&["period", "period"]);
    game.wait("the orc to rise", |state| state["figures"][0]["altitude"] == 10);
    tap(&["ctrl+s"]);
    game.wait("the save", |state| state["files"]["changed"] == false);
    let saved = fs::read_to_string(game.path("levels/own.ron")).unwrap();
    for part in [".....w", r#"light: "dark""#, r#"(at: "D2", feet: 20)"#, "ceiling: 30", "altitude: 10"] {
        assert!(saved.contains(part), "{part} in {saved}");
    }
}

#[test]
fn an_ability_is_assembled_and_saved_beside_what_was_typed() {
    let typed = r#"special_attacks: [/* Old. */ (name:"Sting", when:"hits", effects:[(push: 5)])"#;
    let level = YARD.replace(r#"name: "Grak""#, &format!("{typed}]"));
    let mut game = Game::open(&level, &["edit", "levels/own.ron"]);
    let says = |state: &Value, words: &str| state["buttons"].as_object().unwrap().keys().any(|it| it.contains(words));
    let fill = |game: &mut Game, field: &str, text: &str| {
        game.press(field);
        type_in(game, text);
    };
    game.press("Select");
    game.click("A1");
    for button in ["Sheet…", "Its abilities, spells and items", "New: special_attacks"] {
        game.press(button);
    }
    game.wait("its sentence", |state| says(state, "New attack: 1d6 fire damage"));
    fill(&mut game, "dice", "lots");
    game.wait("the reader's error", |state| state["buttons"]["Fault"].is_array());
    game.press("Remove dice");
    fill(&mut game, "dice", "3d4");
    game.wait("the new dice", |state| says(state, "New attack: 3d4 fire damage") && !says(state, "Fault"));
    for button in ["save", "reflex", "Back to the sheet", "Add: spell_like"] {
        game.press(button);
    }
    type_in(&mut game, "burning hands");
    game.press("Burning hands (1)");
    fill(&mut game, "dc", "17");
    game.wait("the spell's sentence", |state| says(state, "Burning hands: "));
    game.press("Back to the sheet");

    tap(&["ctrl+s"]);
    game.wait("the save", |state| state["files"]["changed"] == false);
    let saved = fs::read_to_string(game.path("levels/own.ron")).unwrap();
    for part in [typed, r#"dice: "3d4", save: "reflex")"#, r#"spell_like: [(kind: "burning-hands", dc: 17)]"#] {
        assert!(saved.contains(part), "{part} in {saved}");
    }
}
