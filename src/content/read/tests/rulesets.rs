//! Each ruleset's content is its own.

use super::*;
use crate::content::{Draft, Rules};

fn undnd(keys: &str, kind: &str) -> String {
    format!(
        r#"(format: 1, name: "Test", rules: "undnd", map: [".."], {keys}
            creatures: [(kind: "{kind}", side: "a", at: "A1"), (kind: "{kind}", side: "b", at: "B1")])"#
    )
}

const OWN_ORC: &str = r#"define: (weapons: [(kind: "cleaver", damage: "1d6")],
    creatures: [(kind: "orc", weapons: ["cleaver"])]),"#;

#[test]
fn a_creature_of_another_ruleset_is_refused() {
    let mistakes = read(&undnd("", "barbarian-4")).unwrap_err().to_string();
    assert!(mistakes.contains(r#""barbarian-4" is a creature of the d20 rules, not of the undnd rules"#), "{mistakes}");
}

#[test]
fn an_option_of_another_ruleset_is_refused() {
    let keys = format!(r#"{OWN_ORC} options: (health: "separate"),"#);
    says(read(&undnd(&keys, "orc")), r#""health" is an option of the d20 rules, not of the undnd rules"#);
}

#[test]
fn one_kind_can_be_in_two_rulesets() {
    let encounter = read(&undnd(OWN_ORC, "orc")).unwrap();
    assert_eq!((encounter.rules(), encounter.creatures[0].creature.rules()), (Rules::Undnd, Rules::Undnd));
    assert_eq!(orc("reach: 5").unwrap().rules(), Rules::D20);
}

#[test]
fn a_content_file_names_its_ruleset() {
    let text = r#"(format: 1, rules: "undnd", weapons: [(kind: "cleaver", damage: "1d6")],
        creatures: [(kind: "cook", weapons: ["cleaver"])])"#;
    assert_eq!(Library::shipped().read_creatures("cook.ron", text).unwrap()[0].rules(), Rules::Undnd);
}

#[test]
fn a_draft_keeps_its_ruleset() {
    let draft = Draft::read("test.ron", &undnd(OWN_ORC, "orc")).unwrap();
    let rewritten = draft.over(&Draft::new("Other", crate::grid::Map::new(1, 1))).to_ron();
    assert_eq!(read(&rewritten).unwrap().rules(), Rules::Undnd);
}
