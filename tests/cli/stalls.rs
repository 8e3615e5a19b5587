//! Fights that have a door, a cliff or a long walk in the way are fought, under every ruleset.

use super::*;

/// Each side's wins and then the draws, of 40 fights. `changes` are made to the level's text.
fn results(level: &str, changes: &[(&str, &str)]) -> (Value, u64) {
    let plain = std::fs::read_to_string(format!("tests/levels/{level}.ron")).unwrap();
    let text = changes.iter().fold(plain, |text, (old, new)| text.replace(old, new));
    let path = tempfile::Builder::new().suffix(".ron").tempfile().unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    let result = json(&["simulate", path.to_str().unwrap(), "--runs", "40", "--seed", "1"]);
    (result["wins"].clone(), result["draws"].as_u64().unwrap())
}

const RULESETS: [&str; 3] =
    [r#"format: 1, rules: "d20","#, r#"format: 1, rules: "undnd","#, r#"format: 1, rules: "fifth","#];

#[test]
fn a_large_creature_opens_a_door_and_squeezes_through() {
    for rules in RULESETS {
        let (wins, draws) = results("ogre-door", &[("format: 1,", rules)]);
        assert!(draws == 0 && wins["ogre"].as_u64() >= Some(36), "{rules} {wins}");
    }
    assert_eq!(results("enlarged-door", &[]).1, 0);
}

#[test]
fn a_goal_above_a_cliff_is_reached() {
    for rules in RULESETS {
        let (wins, _) = results("cliff-goal", &[("format: 1,", rules), ("fighter-4", "orc"), ("\"rat\"", "\"wolf\"")]);
        assert_eq!(wins["heroes"], 40, "{rules}");
    }
}

#[test]
fn a_draw_waits_for_whoever_is_on_the_long_way_round() {
    for rules in RULESETS {
        assert_eq!(results("long-way-round", &[("format: 1,", rules)]).1, 0, "{rules}");
    }
}

#[test]
fn a_ghoul_that_cannot_get_through_plate_never_wins() {
    assert_eq!(results("ghoul-plate", &[]).0["fighter"], 40);
}
