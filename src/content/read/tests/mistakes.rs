//! What a faulty file is told.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn all_of_a_file_s_mistakes_come_at_once_in_order() {
    let text = LEDGE.replace("chasm_depth", "chasm_dept").replace("\"orc\"", "\"ork\"").replace("\"B2\"", "\"A2\"");
    let mistakes = read(&text.replacen("#......vv#", "#.....vv#", 1).replace("name: \"G", "nmae: \"G")).unwrap_err();
    let found: Vec<_> =
        mistakes.list.iter().map(|it| (it.spot.as_ref().unwrap().line, it.nearest.as_deref())).collect();
    assert_eq!(found, [(7, None), (12, Some("chasm_depth")), (14, Some("B2")), (15, Some("orc")), (15, Some("name"))]);
}

#[test]
fn each_slip_is_one_mistake_with_its_place_and_cause() {
    for (old, new, words) in [
        ("format: 1,", "", "test.ron:2:1: \"format\" is required"),
        ("format: 1,", "format: 2, spells: [],", ":3:13: format 2 is from a newer Fivefoot"),
        ("format: 1,", "format: 1, Format: 1,", "given twice"),
        ("format: 1,", "format: 1, rules: \"d2O\",", "Did you mean \"d20\"?"),
        ("format: 1,", "format: 1, options: {\"helth\": \"overflow\"},", "Did you mean \"health\"?"),
        ("map:", "mpa:", ":5:5: \"mpa\" is not a key of an encounter. Did you mean \"map\"?"),
        ("\"##########\"", "\"#########\"", ":6:9: row 1 has 9 squares, and the map is 10 wide"),
        ("#......vv#", "#....é.vv#", ":7:15: \"é\" at F2 is not a terrain"),
        ("\"E3\"", "\"3E\"", "Did you mean \"E3\"?"),
        ("\"E3\"", "\"E30\"", "E30 is off the map, which ends at J5"),
        ("\"E3\"", "\"E5\"", "Grak at E5 is in a wall or a shut door. Did you mean \"E4\"?"),
        ("\"E3\"", "\"H3\"", "over a chasm. Did you mean \"G3\"?"),
        ("\"E3\"", "\"C3\"", "on top of Hill giant at B2"),
        ("\"B2\"", "\"J2\"", "Hill giant (2 x 2 squares) at J2 is partly off the map"),
        ("side: \"orcs\",", "", "\"side\" is required"),
        ("\"Grak\"", "\" \"", "may not be empty"),
        ("\"Grak\"", "(\"a\", \"b\")", "a single value"),
    ] {
        says(ledge(old, new), words);
    }
}

#[test]
fn faulty_edges_and_heights_are_named() {
    for (keys, words) in [
        (r#"walls: ["B2 east"]"#, "Hill giant (2 x 2 squares) at B2 is in a wall"),
        (r#"walls: ["F2 eats"]"#, "Did you mean \"east\"?"),
        (r#"walls: ["F2"]"#, "and then a side"),
        (r#"walls: ["F2-G3 east"]"#, "not in one row or column"),
        (r#"doors: ["Z2 east"]"#, "off the map"),
        (r#"heights: ["0000000000"]"#, "the heights have 1 rows, and the map has 5"),
    ] {
        says(with(keys), words);
    }
}

#[test]
fn syntax_errors_point_at_their_line() {
    for (old, new, words) in [
        ("60,", "60", ":13:5: a comma is missing"),
        ("\"Ledge\"", "\"Ledge", ":4:11: this text has no closing quote"),
        ("\"Grak\"", "\"Grak", ":15:54: this text has no closing quote"),
        ("\"Grak\"", "“Grak”", ":15:53: text goes in straight double quotes"),
        ("\"Grak\"", "'Grak'", "straight double quotes"),
        ("format:", "format =", ":3:12: a colon goes between"),
        ("60,", "60, # deep", ":12:22: a comment starts with //"),
        ("],\n)", "],", ":16:7: the file ends too soon"),
        ("],\n)", "],\n))", ":17:2: this is outside"),
    ] {
        says(ledge(old, new), words);
    }
    says(read(" \n"), "the file is empty");
    says(read("[1, 2]"), "expected an encounter");
    says(Err::<(), _>(checked(b"(format: 1,\nname: \"Caf\xe9\")")), ":2:11: this is not UTF-8");
}

#[test]
fn a_unit_or_a_lack_of_quotes_is_named_with_its_fix() {
    for speed in ["30 ft", "30 ft.", "30ft", "30 FEET // on foot\n", "30'", "\"30 ft\""] {
        says(orc(&format!("speed: {speed}")), ":15:54: a number goes without its unit: write 30");
    }
    for dice in ["1d8+2", "1d8", "2D6 + 1", "d8-1", "1d100"] {
        let fix = format!("dice go in quotes: write \"{dice}\"");
        says(orc(&format!("weapons: [(kind: \"club\", damage: {dice})]")), &fix);
        says(crate::content::Keys::default().set("damage", dice), &fix);
    }
    for text in ["Grak the Bold", "half-orc", "1/2", "Élan 鬼 x"] {
        says(orc(&format!("name: {text}")), &format!("goes in quotes: write \"{text}\""));
    }
    says(orc("speed: 30 reach: 5"), "a comma is missing");
    says(orc("feats: [Dodge Cleave]"), "a comma is missing");
}

#[test]
fn each_limit_is_named() {
    let nested = |depth: usize| with(&format!("walls: {}1{}", "[".repeat(depth - 1), "]".repeat(depth - 1)));
    says(nested(64), "a single value");
    says(nested(65), "limit of 64 deep");
    says(read(&"(a:".repeat(100_000)), "limit of 64 deep");
    says(read(&" ".repeat((16 << 20) + 1)), "limit of 16 MiB");
    says(ledge("\"##########\"", &format!("\"{}\"", "#".repeat(257))), "the limit is 256 squares");
    says(ledge("map: [", &format!("map: [{}", "\"##########\",".repeat(252))), "the limit is 256 rows");
    says(ledge("creatures: [", &format!("creatures: [{}", "(),".repeat(499))), "the limit is 500 creatures");
    says(ledge("Grak", &"k".repeat(201)), "limit of 200 characters");
}

#[test]
fn too_few_sides_and_a_misspelt_side_are_only_warnings() {
    let lonely = "(format: 1, name: \"Empty\", map: [\".\"], creatures: [])";
    for text in [lonely, &LEDGE.replace("orcs", "giants"), &LEDGE.replace("orcs", "gaints")] {
        let found = checked(text);
        assert_eq!((found.errors, found.warnings), (0, 1), "{found}");
        assert!(read(text).is_ok());
    }
    assert!(checked(LEDGE.replace("giants", "team a").replace("orcs", "team b")).is_empty());
}

#[test]
fn the_report_shows_the_line_and_the_json_has_its_place() {
    let mistakes = ledge("\"orc\"", "\"ork\"").unwrap_err();
    let report = mistakes.render(false);
    for part in ["test.ron:15:16", " 15 │         (kind: \"ork\", side:", "Did you mean \"orc\"?"] {
        assert!(report.contains(part), "{report}");
    }
    let json = &serde_json::to_value(&mistakes).unwrap()["mistakes"][0];
    assert_eq!((&json["line"], &json["severity"], &json["nearest"]), (&15.into(), &"error".into(), &"orc".into()));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for (old, new) in [("Grak", "\u{1b}[2J"), ("Grak", "\\u{202e}"), ("..vv", "\u{7}.vv"), ("60,", "\u{9b}")] {
        let mistakes = Encounter::read("\u{1b}.ron", &LEDGE.replacen(old, new, 1), Library::shipped()).unwrap_err();
        let shown = format!("{mistakes}{}", mistakes.render(false));
        assert!(!shown.contains(['\u{1b}', '\u{202e}', '\u{7}', '\u{9b}']), "{shown:?}");
    }
}

#[test]
fn thousands_of_mistakes_on_one_line_stay_readable() {
    let mistakes = with(&format!("walls: [{}]", "\"B2 up\", ".repeat(3000))).unwrap_err();
    let report = mistakes.render(false);
    assert_eq!(mistakes.errors, 3000);
    assert!(report.ends_with("and 2900 more\n"));
    assert!(report.lines().count() < 250 && report.lines().all(|line| line.chars().count() < 160), "{report}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_loads_or_says_why_not(
        from in any::<prop::sample::Index>(),
        cut in 0..12usize,
        junk in r#"([\[\](){}",:/*\\'#.\n0-9a-zé鬼-]|Some\(|None|//){0,4}"#,
    ) {
        let mut text = include_str!("../../../../levels/bridge.ron").to_owned();
        let from = from.index(text.len());
        text.replace_range(from..text.len().min(from + cut), &junk);
        if let Err(mistakes) = read(&text) {
            prop_assert!(mistakes.has_errors() && mistakes.render(false).contains("test.ron:"));
        }
    }
}
