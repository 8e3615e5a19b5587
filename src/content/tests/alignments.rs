//! `alignments`: the stances that follow from them.

use std::sync::Arc;

use crate::battle::CreatureId;
use crate::content::*;

fn level(rules: Rules, keys: &str, alignments: [&str; 4]) -> String {
    let library = Library::shipped().of(rules);
    let kind = &library.creatures().find(|creature| creature.size.side() == 1).unwrap().kind;
    let list = |entry: &dyn Fn(char, &str) -> String| {
        ('A'..).zip(alignments).map(|(side, it)| entry(side, it)).collect::<String>()
    };
    let sides = list(&|side, alignment| format!(r#"(name: "{side}", alignment: "{alignment}"),"#));
    let creatures = list(&|side, _| format!(r#"(kind: "{kind}", side: "{side}", at: "{side}1"),"#));
    format!(
        r#"(format: 1, name: "Four", rules: "{}", map: ["...."], {keys} sides: [{sides}], creatures: [{creatures}])"#,
        rules.key()
    )
}

/// How the first side stands to each of the others.
fn relations(text: &str) -> [&'static str; 3] {
    let battle = crate::rules::start(Arc::new(Encounter::read("four", text, Library::shipped()).unwrap()));
    let me = battle.fighter(CreatureId(0));
    [1, 2, 3].map(|id| match me.other(CreatureId(id)) {
        other if me.is_ally(other) => "ally",
        other if me.is_enemy(other) => "enemy",
        _ => "neutral",
    })
}

const BY_ALIGNMENT: &str = r#"options: (stances: "alignment"),"#;
const USUAL: [&str; 4] = ["Lawful Good", "chaotic good", "lawful evil", "lawful neutral"];

#[test]
fn alignments_make_stances_by_the_first_axis_in_every_ruleset_that_asks() {
    for rules in Rules::ALL {
        assert_eq!(relations(&level(rules, BY_ALIGNMENT, USUAL)), ["ally", "enemy", "neutral"]);
        assert_eq!(relations(&level(rules, "", USUAL)), ["enemy"; 3]);
    }
}

#[test]
fn alignments_may_lie_on_axes_of_the_encounter_s_own_which_a_draft_keeps() {
    let keys = format!(r#"{BY_ALIGNMENT} axes: [["wild", "tame"], ["sun", "moon"]],"#);
    let text = level(Rules::Fifth, &keys, ["sun wild", "sun tame", "sun", "moon wild"]);
    assert_eq!(relations(&text), ["enemy", "neutral", "ally"]);
    let rewritten = Draft::read("four", &text).unwrap().over(&Draft::new("", crate::grid::Map::new(1, 1))).to_ron();
    assert_eq!(relations(&rewritten), ["enemy", "neutral", "ally"], "{rewritten}");
}

#[test]
fn alignments_that_make_no_sense_are_refused() {
    let faults = [
        ("", "lawful god", "good"),
        ("", "good evil", "cannot be both good and evil"),
        (r#"axes: [["up", "down"], ["up", "left"]],"#, "up", "two poles"),
        (r#"axes: [["up"]],"#, "neutral", "two poles"),
        (r#"axes: [["far out", "near"]],"#, "near", "one word"),
    ];
    for (keys, alignment, cause) in faults {
        let text = level(Rules::D20, keys, [alignment, "neutral", "neutral", "neutral"]);
        let mistakes = Encounter::read("four", &text, Library::shipped()).unwrap_err().to_string();
        assert!(mistakes.contains(cause), "{keys} {alignment}: {mistakes}");
    }
}
