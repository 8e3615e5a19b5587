//! What a file of the user's defines, and what a save keeps of it.

use crate::content::library::outline::outline;
use crate::content::*;

fn lists(text: &str) -> String {
    let lists = outline(text).lists.into_iter().map(|(list, kinds)| format!("{list}: {}", kinds.join(" ")));
    lists.collect::<Vec<_>>().join("; ")
}

#[test]
fn the_kinds_are_found_whatever_is_wrong_with_the_text() {
    let sound = "(format: 1, // kind: elf
        weapons: [(kind: maul)],
        creatures: [(kind: \"orc\", weapons: [(kind: \"club\")]),
        {\"Kind\": \"dire-wolf\"}])";
    assert_eq!(lists(sound), "weapons: maul; creatures: orc dire-wolf");
    for (good, bad) in [("maul)]", "maul]"), ("\"orc\"", "“orc”"), ("}])", "}"), ("(format", "format")] {
        assert_eq!(lists(&sound.replacen(good, bad, 1)), "weapons: maul; creatures: orc club dire-wolf", "{bad}");
    }
    assert_eq!(lists(&sound.replacen("orc\"", "orc", 1)), "weapons: maul; creatures: orc dire-wolf");
    assert_eq!(outline("(rules: \"fifth\" creatures: [").rules.unwrap(), "fifth");
    assert!(outline("(name: \"A\", map: [").is_encounter);
}

#[test]
fn an_excerpt_keeps_the_kinds_that_values_name_and_not_those_in_comments_or_inside_words() {
    let own = r#"(format: 1, weapons: [(kind: maul, like: club), (kind: pole, like: club)],
        creatures: [(kind: chief, like: orc, feats: ["Weapon Focus (maul)"]), (kind: cook, like: orc)])"#;
    let level = r#"(format: 1, name: "Tadpoles", map: ["."], creatures: [(kind: Chief, side: a, at: A1)]) // cook"#;
    let texts = [("own.ron".to_owned(), own.to_owned())];
    let encounter = Encounter::read("", level, &Library::shipped().and_texts(&texts).unwrap()).unwrap();
    let kept = Excerpt::of(level, &encounter, &texts).unwrap().library(Library::shipped()).unwrap();
    assert_eq!(["chief", "cook"].map(|kind| kept.creature(kind).is_some()), [true, false]);
    assert_eq!(["maul", "pole"].map(|kind| kept.weapons().any(|it| it.kind == kind)), [true, false]);
}
