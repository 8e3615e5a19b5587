use super::*;
use crate::content::catalogue::{self, colour};
use crate::content::{Appearance, CreatureType, Rules};

/// Of a kind that is new, but for these keys.
fn figure_of(kind: &str, keys: &str) -> Appearance {
    let text = format!(r#"(format: 1, creatures: [(kind: "{kind}", hit_points: 5, abilities: (str: 10), {keys})])"#);
    let creatures = Library::shipped().read_creatures("test.ron", &text).unwrap_or_else(|faults| panic!("{faults}"));
    Appearance::clone(&creatures[0].appearance)
}

#[test]
fn every_shipped_creature_names_its_figure() {
    for library in Rules::ALL.map(|rules| Library::shipped().of(rules)) {
        let guessed: Vec<_> = library.creatures().filter(|it| !it.appearance.is_chosen).map(|it| &it.kind).collect();
        assert!(guessed.is_empty(), "{guessed:?}");
    }
}

#[test]
fn a_figure_is_inherited_and_changed_key_by_key() {
    let (usual, changed) = (Appearance::stock("orc").unwrap(), orc(r##"figure: (cloth: "#102030")"##).unwrap());
    let [skin, hair, _, trim] = usual.colours;
    assert_eq!((changed.appearance.head, changed.appearance.colours), ("orc", [skin, hair, 0x102030, trim]));
    assert_eq!(figure_of("bear-hunter", r#"like: "orc""#).like, "orc");
    assert_eq!(orc(r#"figure: "Hill Giant""#).unwrap().appearance.plan, "brute");
    assert_eq!(orc(r#"figure: (plan: "canine")"#).unwrap().appearance.head, "wolf", "a body brings a head to suit");
    let hatted = orc(r#"figure: (with: ["helm", "cape", "crown"])"#).unwrap();
    assert_eq!(hatted.appearance.extras, ["cape", "crown"], "there is one head for a hat");
}

#[test]
fn a_figure_reads_as_it_is_written() {
    let mut odd = Appearance { plan: "fiend", head: "owl", ..Appearance::stock("wizard").unwrap() };
    odd.colours[1] = 0x0a0b0c;
    odd.add("bat-wings");
    for figure in [odd, Appearance { extras: Vec::new(), ..Appearance::stock("rogue").unwrap() }] {
        let read = orc(&format!("figure: {}", figure.to_ron())).unwrap();
        assert_eq!(*read.appearance, Appearance { is_chosen: true, ..figure });
    }
    assert_eq!(Appearance::stock("troll").unwrap().to_ron(), "\"troll\"");
}

#[test]
fn a_slip_in_a_figure_is_told_with_what_was_meant() {
    says(orc(r#"figure: "bugbaer""#), "Did you mean \"bugbear\"?");
    says(orc(r#"figure: (plan: "serpant")"#), "Did you mean \"serpent\"?");
    says(orc(r#"figure: (head: "skul")"#), "Did you mean \"skull\"?");
    says(orc(r#"figure: (skin: "purpel")"#), "Did you mean \"purple\"?");
    says(orc(r##"figure: (skin: "#12345")"##), "#rrggbb");
    says(orc(r#"figure: (with: ["wizzard-hat"])"#), "Did you mean \"wizard-hat\"?");
    says(orc(r#"figure: (cloht: "red")"#), "Did you mean \"cloth\"?");
}

#[test]
fn without_a_figure_the_name_decides_and_then_the_glyph_and_the_type() {
    let beast = |kind| figure_of(kind, r#"type: "animal", tall: false, weapons: ["bite"]"#);
    for (kind, like) in [
        ("giant-fire-beetle", "fire-beetle"),
        ("giant-frost", "frost-giant"),
        ("hell-hound-alpha", "hell-hound"),
        ("swarm-of-rats", "swarm"),
        ("young-dragon-turtle", "dragon-turtle"),
        ("goblin-warrior", "goblin"),
        ("snark", "wolf"),
    ] {
        assert_eq!(beast(kind).like, like, "{kind}");
    }
    assert_eq!(Some(beast("adult-silver-dragon").colours[0]), colour("silver"));
    assert_eq!((beast("tiger-skeleton").plan, beast("tiger-skeleton").head), ("feline", "beast-skull"));
    assert_eq!(figure_of("snark", r#"glyph: "spider", weapons: ["bite"]"#).plan, "spider");
    assert_eq!(figure_of("wolf-the-bold", r#"weapons: ["longsword"]"#).plan, "humanoid", "a sword needs a hand");
    for (sort, tall) in CreatureType::ALL.into_iter().flat_map(|sort| [(sort, true), (sort, false)]) {
        let figure = figure_of("snark", &format!(r#"type: "{}", tall: {tall}, weapons: ["club"]"#, sort.name()));
        assert!(figure.like != "unknown" && (figure.plan == "humanoid") == (sort == CreatureType::Humanoid));
    }
}

#[test]
fn a_token_stays_inside_the_folder_of_its_file() {
    for path in ["../thora.png", "/thora.png", "C:thora.png", "art/../../thora.png"] {
        says(orc(&format!("token: {path:?}")), "is not a path inside this file's own folder");
    }
    assert_eq!(orc(r#"token: "art\\thora.png""#).unwrap().token.unwrap().picture, "art/thora.png");
    assert_eq!(orc("token: None").unwrap().token, None);
}

#[test]
fn the_manual_s_example_loads_and_it_names_every_part() {
    let manual = include_str!("../../../../docs/figures.md");
    let example = manual.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(checked(example).to_string(), "");
    for name in catalogue::plans().chain(catalogue::heads()).chain(catalogue::extras()) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
