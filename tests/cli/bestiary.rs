//! `bestiary`.

use crate::*;

fn kinds(arguments: &[&str]) -> Vec<String> {
    let lines = json_lines(&[&["bestiary"], arguments].concat());
    lines.iter().map(|line| line["kind"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn it_filters_by_rating_type_terrain_and_ability() {
    // Of the SRD's undead rated 3 to 7, these drain levels. The vampire spawn is found anywhere.
    let draining = kinds(&["--rating", "3-7", "--type", "undead", "--ability", "negative level"]);
    assert_eq!(draining, ["wight", "vampire-spawn", "spectre"]);
    assert_eq!(kinds(&["medusa", "basilisk", "ogre", "--ability", "gaze", "--terrain", "marsh"]), ["medusa"]);
    assert_eq!(kinds(&["--rules", "fifth", "--rating", "30"]), ["tarrasque"]);
}

#[test]
fn it_refuses_what_it_cannot_list() {
    refuses(&["bestiary", "spectr"], &["spectre"]);
    refuses(&["bestiary", "ogre", "--type", "undead"], &["No monster"]);
    refuses(&["bestiary", "--rules", "undnd"], &["no challenge ratings"]);
    assert!(exits(2, &["bestiary", "--rating", "5-3"]).1.contains("the lower rating comes first"));
}

#[test]
fn a_trial_is_the_fights_that_simulate_plays_of_its_encounter() {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    std::fs::write(&file, text(&["bestiary", "cockatrice", "--encounter"])).unwrap();
    let path = file.path().to_str().unwrap();
    let rates = json(&["simulate", path, "--runs", "12", "--seed", "1"]);
    let trial = &json(&["bestiary", "cockatrice", "--trial", "12"])["trial"];
    assert_eq!((&trial["party_wins"], &trial["draws"]), (&rates["wins"]["party"], &rates["draws"]));
    assert_eq!(trial["unused"], serde_json::json!([]));

    // A third-level rogue has 6 + 2 × 3.5 hit points and 2 more a level, and 2d6 of sneak attack.
    let rogue = &json_lines(&["show", path])[1];
    assert_eq!((&rogue["vitality"], &rogue["base_attack"]), (&19.into(), &2.into()));
}

/// Without its drain or its gaze each would win about one fight in a hundred. With them, it must win a tenth.
#[test]
fn four_novices_do_not_beat_a_spectre_a_medusa_or_a_basilisk_with_ease() {
    for monster in ["spectre", "medusa", "basilisk"] {
        let party = ["fighter-1", "rogue-1", "cleric-1", "wizard-1"].into_iter().zip(["C3", "C5", "B4", "A4"]);
        let party: String =
            party.map(|(kind, at)| format!("(kind: \"{kind}\", side: \"party\", at: \"{at}\"), ")).collect();
        let level = level_with(&format!("{party}(kind: \"{monster}\", side: \"monster\", at: \"J4\")"));
        let rates = json(&["simulate", level.to_str().unwrap(), "--runs", "20", "--seed", "1"]);
        assert!(rates["wins"]["monster"].as_u64().unwrap() >= 2, "{monster}: {}", rates["wins"]);
    }
}
