//! The shipped creatures against their stat blocks, and what the reader refuses.

use crate::battle::CreatureId;
use crate::content::DamageType;
use crate::content::fifth::{Skill, Trait};
use crate::content::{Ability, Library, Rules, Surroundings};
use crate::rules::fifth::prelude::scores;

fn library() -> Library {
    Library::shipped().of(Rules::Fifth)
}

/// The columns are its kind, rating, hit points, armor classes, saves, speeds and attacks.
/// A vampire's spider climb is a climb speed here.
#[test]
fn fifth_bestiary_has_the_figures_of_its_stat_blocks() {
    let listed: Vec<Vec<_>> = include_str!("listed.tsv").lines().map(|line| line.split('\t').collect()).collect();
    // A treant's tree and a devil's chain have no stat blocks of their own.
    let monsters = library()
        .creatures()
        .filter(|it| !it.fifth().is_character && !["animated-tree", "animated-chain"].contains(&&*it.kind))
        .count();
    assert_eq!((monsters, listed.len()), (334, 334));
    let mut wrong = Vec::new();
    for row in listed {
        let creature = library().creature(row[0]).unwrap();
        let battle = crate::rules::alone(creature.clone());
        let (who, speeds) = (battle.fighter(CreatureId(0)), creature.speeds);
        let spaced = |all: &[i32]| Vec::from_iter(all.iter().map(i32::to_string)).join(" ");
        // A swarm has the dice of half its strength here.
        let lines = who.rules().sheet(who).remove(1).stats.into_iter().take(who.weapons().count());
        let attacks = lines.map(|line| Vec::from_iter(line.text.replace(',', "").split(' ').take(2)).join(" "));
        let class = scores::armor_class(who, false).total().to_string();
        let shown = [
            creature.challenge_rating.unwrap().to_string(),
            who.pools().outer.unwrap().max.to_string(),
            if row[3].split(' ').any(|it| it == class) { row[3].to_owned() } else { class },
            spaced(&Ability::ALL.map(|it| scores::save(&creature, it).total())),
            spaced(&[creature.speed, speeds.fly, speeds.swim, speeds.climb, speeds.burrow].map(|it| it.0)),
            Vec::from_iter(attacks).join("; "),
        ];
        wrong.extend(
            shown.iter().zip(&row[1..]).filter(|(a, b)| a != *b).map(|(a, b)| format!("{}: {a}, not {b}", row[0])),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn fifth_bestiary_has_the_perception_and_stealth_of_its_stat_blocks() {
    let listed = [
        ("bugbear", [0, 6]),
        ("giant-owl", [5, 4]),
        ("goblin", [-1, 6]),
        ("grimlock", [3, 3]),
        ("hell-hound", [5, 1]),
        ("hill-giant", [2, -1]),
        ("red-dragon-wyrmling", [4, 2]),
        ("wolf", [3, 4]),
        ("zombie", [-2, -2]),
    ];
    for (kind, totals) in listed {
        let creature = library().creature(kind).unwrap();
        assert_eq!(
            [Skill::Perception, Skill::Stealth].map(|it| scores::skill(&creature, it).total()),
            totals,
            "{kind}"
        );
    }
}

#[test]
fn fifth_bestiary_has_three_in_four_played_whole() {
    let is_whole = |kind: &&str| library().creature(kind).unwrap().not_played(Surroundings::ANY).is_empty();
    let whole = include_str!("listed.tsv").lines().filter_map(|line| line.split('\t').next()).filter(is_whole).count();
    assert!(4 * whole >= 3 * 334, "{whole}");
}

#[test]
fn the_manual_s_example_loads_and_it_names_every_word() {
    let manual = include_str!("../../../../docs/fifth-files.md");
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("ron");
    assert_eq!(library().read_creatures("example.ron", example).unwrap()[0].fifth().multiattack.len(), 2);
    for word in Trait::ALL.map(Trait::name).into_iter().chain(DamageType::ALL.map(DamageType::fifth_name)) {
        assert!(manual.contains(word), "{word}");
    }
}

#[test]
fn what_these_rules_cannot_play_is_refused() {
    let faults = [
        (r#"level: 3, hit_dice: 3"#, "give only one"),
        (r#"multiattack: ["bite"]"#, "not among its weapons"),
        (r#"traits: ["Pack Tactic"]"#, "Pack Tactics"),
        (r#"abilities: (con: None)"#, "all six abilities"),
        (r#"spells: [(kind: "fire-bolt", whole_turn: true)]"#, "no \"whole_turn\""),
        (r#"spells: [(kind: "fire-bolt", effects: [(condition: "shaken")])]"#, "no \"shaken\""),
        (r#"spells: [(kind: "fire-bolt", effects: [(negative_levels: 1)])]"#, "no \"negative_levels\""),
        (r#"spells: [(kind: "fire-bolt", effects: [(quality: "ferocity")])]"#, "no \"ferocity\""),
        (r#"special_qualities: [(kind: "stench", recharge: 5)]"#, "only an action"),
        (r#"base_attack: 3"#, "not a key of a creature"),
    ];
    for (keys, cause) in faults {
        let text = format!(r#"(format: 1, rules: "fifth", creatures: [(kind: "odd", like: "orc", {keys})])"#);
        let mistakes = library().read_creatures("odd.ron", &text).unwrap_err().to_string();
        assert!(mistakes.contains(cause), "{keys}: {mistakes}");
    }
}
