use crate::battle::CreatureId;
use crate::present::narrate::search::escaped;
use crate::present::narrate::{Filter, Line, Log, Sieve, Tone, Topic};

fn line(text: &str, who: &[&str], topics: &[Topic], children: Vec<Line>) -> Line {
    let creatures = who.iter().map(|&name| name.to_owned()).collect();
    Line { creatures, topics: topics.to_vec(), children, ..Line::new(text.into(), Tone::Plain, "") }
}

fn log() -> Log {
    let round = |number| Line::new(format!("Round {number}"), Tone::Round, "");
    let push = line("Orc is pushed.", &["Orc"], &[Topic::Knockback], vec![]);
    let blow = line("Ada hits Orc.", &["Ada", "Orc"], &[Topic::Attacks], vec![push]);
    let blow = Line { details: vec![("Attack 12 + 5".into(), String::new())], ..blow };
    let miss = line("Bo misses Orc.", &["Bo", "Orc"], &[Topic::Attacks], vec![]);
    let walk = line("Orc moves.", &["Orc"], &[Topic::Movement], vec![blow, miss]);
    let mut log = Log::default();
    log.extend(&[round(1), walk, round(2), line("Bo guards.", &["Bo"], &[Topic::Reactions], vec![])]);
    log
}

fn sifted(words: &str, creature: Option<&str>, topic: Option<Topic>) -> Vec<String> {
    let log = log();
    let creature = creature.map(|name| CreatureId(log.names().iter().position(|it| it == name).unwrap() as u16));
    let text = Sieve::new(&log, &Filter { words: words.into(), creature, topic }).text(&log, false);
    text.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

#[test]
fn a_hit_comes_with_its_round_its_causes_and_its_effects_and_nothing_else() {
    let ada = ["Round 1", "Orc moves.", "Ada hits Orc.", "Orc is pushed."];
    assert_eq!(sifted("", Some("Ada"), None), ada);
    assert_eq!(sifted("", None, Some(Topic::Knockback)), ada);
    assert_eq!(sifted(" ATTACK 12", None, None), ada);
    assert_eq!(sifted("", Some("Bo"), Some(Topic::Reactions)), ["Round 2", "Bo guards."]);
    assert_eq!(sifted("guards", Some("Ada"), None), [""; 0]);
    assert_eq!(sifted(" ", None, None).len(), 7);
}

#[test]
fn markdown_nests_the_tree_under_its_rounds() {
    let expected = "# A \\*bad\\* day\n\n## Round 1\n\n- Orc moves.\n  - Ada hits Orc.\n    - *Attack 12 + 5*\n    \
                    - Orc is pushed.\n  - Bo misses Orc.\n\n## Round 2\n\n- Bo guards.\n";
    assert_eq!(Sieve::default().markdown(&log(), "A *bad* day", true), expected);
}

#[test]
fn names_stay_text_in_markdown() {
    assert_eq!(escaped("<b>[x](y)</b> _a_ `b` a|b &amp;"), r"\<b\>\[x\](y)\</b\> \_a\_ \`b\` a\|b \&amp;");
    assert_eq!(["1. Orc", "- Orc", "12 + 5 vs 3."].map(escaped), [r"1\. Orc", r"\- Orc", "12 + 5 vs 3."]);
    assert_eq!(escaped("http://a www.b\n# c"), r"http\://a www\.b \# c");
}
