//! The shipped creatures against their stat blocks, and what the reader refuses.

use crate::battle::CreatureId;
use crate::content::DamageType;
use crate::content::fifth::{Skill, Trait};
use crate::content::{Library, Rules};
use crate::rules::fifth::prelude::scores;

fn library() -> Library {
    Library::shipped().of(Rules::Fifth)
}

#[test]
fn fifth_bestiary_has_the_attacks_of_its_stat_blocks() {
    // A swarm has the dice of half its strength here, and a life drain's dice are in its special.
    let listed: Vec<_> = include_str!("listed_attacks.tsv").lines().filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(library().creatures().filter(|it| !it.fifth().is_character).count(), listed.len());
    for (kind, attacks) in listed {
        let battle = crate::rules::alone(library().creature(kind).unwrap());
        let who = battle.fighter(CreatureId(0));
        let lines = who.rules().sheet(who).remove(1).stats.into_iter().take(who.weapons().count());
        let shown: Vec<_> =
            lines.map(|line| line.text.replace(',', "").split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
        assert_eq!(shown.join("; "), attacks, "{kind}");
    }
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
fn fifth_bestiary_hit_points_are_the_mean_of_the_hit_dice() {
    for monster in library().creatures().filter(|it| !it.fifth().is_character) {
        let (sides, constitution) = (8 + 2 * monster.size.steps(), monster.abilities[2].unwrap() / 2 - 5);
        let mean = monster.hit_dice * (sides + 1 + 2 * constitution) / 2;
        assert_eq!(monster.fifth().hit_points, mean, "{}", monster.kind);
    }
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
        (r#"spells: [(kind: "fire-bolt", effects: [(condition: "charmed")])]"#, "paralyzed, poisoned, stunned"),
        (r#"base_attack: 3"#, "not a key of a creature"),
    ];
    for (keys, cause) in faults {
        let text = format!(r#"(format: 1, rules: "fifth", creatures: [(kind: "odd", like: "orc", {keys})])"#);
        let mistakes = library().read_creatures("odd.ron", &text).unwrap_err().to_string();
        assert!(mistakes.contains(cause), "{keys}: {mistakes}");
    }
}
