//! `show`.

use super::*;

#[test]
fn stock_monsters_have_the_figures_of_the_rules() {
    for (kind, figures) in [("ogre", [29, 30, 13, 3]), ("goblin", [5, 9, 13, 2]), ("orc", [5, 12, 10, 3])] {
        let sheet = json(&["show", kind]);
        assert_eq!(["vitality", "wounds", "defense", "dr"].map(|key| sheet[key].as_i64()), figures.map(Some), "{kind}");
    }
}

#[test]
fn every_listed_kind_has_a_sheet_and_a_missing_pool_is_null() {
    // One file with a copy of each, since starting the program for every kind is slow.
    let copy = |(place, row): (usize, &Value)| format!("(kind: \"copy-{place}\", like: {}),", row["kind"]);
    let copies: String = json_lines(&["show"]).iter().enumerate().map(copy).collect();
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap().into_temp_path();
    std::fs::write(&file, format!("(format: 1, creatures: [{copies}])")).unwrap();
    let sheets = json_lines(&["show", file.to_str().unwrap()]);
    assert_eq!(text(&["show"]).lines().count(), sheets.len());
    for (lacks, has) in [("vitality", "wounds"), ("wounds", "vitality")] {
        assert!(sheets.iter().any(|sheet| sheet.get(lacks) == Some(&Value::Null) && sheet[has].is_i64()), "{lacks}");
    }
}

#[test]
fn a_file_shows_each_of_its_different_creatures() {
    let kinds: Vec<Value> = json_lines(&["show", FOUR_A_SIDE]).iter().map(|sheet| sheet["kind"].clone()).collect();
    assert_eq!(kinds, ["orc", "hobgoblin"]);
    let sheet = text(&["show", "Hill Giant"]);
    assert!(sheet.starts_with("Hill giant\n") && sheet.contains("Greatclub"), "{sheet}");
}

#[test]
fn a_misspelt_kind_gets_the_nearest() {
    refuses(&["show", "orge"], &["\"ogre\""]);
}

#[test]
fn the_json_has_the_stat_blocks_totals_and_what_is_not_played() {
    let wight = json(&["show", "wight"]);
    assert_eq!(
        (&wight["base_attack"], &wight["saves"]),
        (&2.into(), &serde_json::json!({ "fort": 1, "ref": 2, "will": 5 }))
    );
    assert_eq!(json(&["show", "ghoul"])["not_played"], serde_json::json!([]));
    let odd = file_with(r#"(format: 1, creatures: [(kind: "odd", like: "ghoul", unmodelled: ["Track", "Hiccups"])])"#);
    assert_eq!(json(&["show", odd.to_str().unwrap()])["not_played"], serde_json::json!(["Hiccups"]));
}

#[test]
fn the_json_has_the_speeds_that_a_creature_has() {
    for (rules, kind, speeds) in [
        ("d20", "young-white-dragon", serde_json::json!({ "land": 60, "fly": 200, "swim": 60, "burrow": 30 })),
        ("d20", "medium-air-elemental", serde_json::json!({ "fly": 100 })),
        ("d20", "ogre", serde_json::json!({ "land": 30 })),
        ("fifth", "red-dragon-wyrmling", serde_json::json!({ "land": 30, "fly": 60, "climb": 30 })),
        ("undnd", "crocodile", serde_json::json!({ "land": 30, "swim": 30 })),
    ] {
        assert_eq!(json(&["show", kind, "--rules", rules])["speeds"], speeds, "{kind}");
    }
}
