//! Each warning and overlay, on a small drawn map.

use super::*;
use crate::analysis::review::{Warning, draft, falls, room_for, seen_from};

/// Each creature is its kind, side and square, and then any more keys.
fn warnings(rows: &[&str], more: &str, creatures: &[&str]) -> Vec<Warning> {
    let placement = |words: &&str| {
        let words: Vec<_> = words.splitn(4, ' ').collect();
        format!("(kind: {:?}, side: {:?}, at: {:?}, {})", words[0], words[1], words[2], words.get(3).unwrap_or(&""))
    };
    let list = creatures.iter().map(placement).collect::<Vec<_>>().join(",");
    let text = format!(r#"(format: 1, name: "Test", map: {rows:?}, creatures: [{list}], {more})"#);
    draft(&Draft::read("test.ron", &text).unwrap(), Library::shipped())
}

#[track_caller]
fn says(found: Vec<Warning>, wanted: &[(&str, &str)]) {
    let is_as_wanted =
        |(it, (square, words)): (&Warning, &(&str, &str))| it.at == Some(at(square)) && it.text.contains(words);
    assert!(found.len() == wanted.len() && found.iter().zip(wanted).all(is_as_wanted), "{found:#?}");
}

#[test]
fn faults_that_stop_a_fight_lead_to_their_creatures() {
    let found = warnings(&[".#..."], "", &["orc a A1", "orc a B1", "orc b A1", "ork b E1"]);
    assert!(found.iter().all(|warning| warning.is_fatal));
    says(found, &[("E1", "\"orc\""), ("B1", "in a wall"), ("A1", "on top of")]);
}

#[test]
fn sides_are_cut_off_by_walls_and_chasms_but_not_by_doors_or_cliffs() {
    let pair = ["orc a A1", "orc b C1"];
    for (row, more) in [(".#.", ""), (".v.", ""), ("...", r#"walls: ["B1 east"]"#)] {
        says(warnings(&[row], more, &pair), &[("A1", "no way to any enemy"), ("C1", "no way to any enemy")]);
    }
    for (row, more) in [(".+.", ""), (".?.", ""), ("...", r#"doors: ["B1 east"]"#), ("...", r#"heights: ["040"]"#)] {
        says(warnings(&[row], more, &pair), &[]);
    }
}

#[test]
fn nobody_is_cut_off_by_what_it_or_its_enemy_can_fly_swim_climb_or_burrow_past() {
    const PLATE: &str = r#"armor: "full-plate", shield: "heavy-steel-shield", abilities: (str: 10)"#;
    let pair = |row: &str, one: &str, other: &str| {
        warnings(&[row], "", &[&format!("orc a A1 {one}"), &format!("orc b C1 {other}")])
    };
    let cut_off = |row, one, other| pair(row, one, other).iter().filter(|it| it.text.contains("no way")).count();
    assert_eq!(
        [(PLATE, PLATE), (PLATE, "swim: 30"), ("", "")].map(|(one, other)| cut_off(".w.", one, other)),
        [2, 0, 0]
    );
    assert_eq!([cut_off(".v.", "fly: 30", ""), cut_off(".#.", "fly: 30", "burrow: 30")], [0, 2]);
    for (keys, count) in [("", 1), ("climb: 10", 0), ("burrow: 10", 0), ("fly: 10", 0)] {
        let creatures =
            [&*format!("orc a B1 {keys}"), "orc b A1"].map(|it| it.replace("B1 ", "B1 abilities: (str: 1), "));
        let found = warnings(&["..."], r#"heights: ["008"], goal: (reach: "C1")"#, &[&creatures[0], &creatures[1]]);
        assert_eq!(found.iter().filter(|it| it.text.contains("cannot be met")).count(), count, "{keys}");
    }
}

#[test]
fn whoever_arrives_later_is_warned_of_too_and_meets_no_goal_at_once() {
    says(warnings(&["..#."], "", &["orc a A1", "orc b B1", "orc b D1 arrives: 2"]), &[("D1", "no way to any enemy")]);
    says(warnings(&["..."], r#"goal: (reach: "C1")"#, &["orc a A1", "orc b B1", "orc a C1 arrives: 2"]), &[]);
}

#[test]
fn a_big_creature_is_led_to_the_gap_that_is_too_narrow() {
    let rows = ["...###...", ".........", "...###..."];
    says(warnings(&rows, "", &["ogre a A1", "ogre b H1 behaviour: \"hold\""]), &[("D2", "has to squeeze through")]);
    says(warnings(&rows, "", &["ogre a A1 size: \"huge\"", "ogre b H1 behaviour: \"hold\""]), &[("D2", "cannot pass")]);
}

#[test]
fn an_attacker_is_told_of_only_when_its_best_roll_is_stopped() {
    // A dagger's 1d4, with no bonus for Strength 10.
    let knife = r#"orc a A1 weapons: ["dagger"], abilities: (str: 10)"#;
    says(warnings(&["..."], "", &[knife, r#"orc b C1 reduction: "3/-", armor: None"#]), &[]);
    says(warnings(&["..."], "", &[knife, r#"orc b C1 reduction: "4/-", armor: None"#]), &[("A1", "DR of Orc")]);
}

#[test]
fn goals_that_cannot_be_met_or_need_no_effort_are_told() {
    let pair = ["orc a A1 name: \"Ash\"", "orc b B1"];
    says(warnings(&["..#."], r#"goal: (reach: "D1")"#, &pair), &[("D1", "cannot be met")]);
    says(warnings(&["..+."], r#"goal: (reach: "D1")"#, &pair), &[]);
    says(warnings(&[".."], r#"goal: (reach: "A1")"#, &pair), &[("A1", "at once")]);
    says(warnings(&[".."], r#"goal: (defeat: "ash")"#, &pair), &[("A1", "a friend")]);
    says(warnings(&[".."], r#"sides: ["a", (name: "b", stance: "ally")]"#, &pair), &[("A1", "no two sides")]);
    assert!(warnings(&[".."], r#"goal: (defeat: "Elm")"#, &pair)[0].is_fatal);
}

#[test]
fn a_starting_pool_above_full_or_that_it_lacks_is_told() {
    // An orc has 5 hit points and Constitution 12, and a skeleton has no Constitution.
    says(warnings(&[".."], "", &["orc a A1 vitality: 5, wounds: 12", "orc b B1 wounds: 1"]), &[]);
    let found = warnings(&[".."], "", &["orc a A1 vitality: 6", "skeleton b B1 wounds: 1"]);
    says(found, &[("A1", "vitality 6, but starts at its full 5"), ("B1", "no such pool")]);
}

#[test]
fn the_overlays_show_room_sight_and_falls() {
    assert_eq!(room_for(&map(&["..#.", "...."]), Size::Large), ["A1", "B1", "A2", "B2"].map(at));
    assert_eq!(seen_from(&map(&["..+."]), at("A1")), ["A1", "B1"].map(at));
    let found: Vec<_> =
        falls(&map(&["120v"]), Size::Medium).iter().map(|it| (it.from, it.direction, it.depth)).collect();
    assert_eq!(found, [(at("B1"), Direction::East, Feet(10)), (at("C1"), Direction::East, Feet(50))]);
}

#[test]
fn only_the_ways_and_the_words_of_the_encounter_s_ruleset_count() {
    let (undnd, fifth) = (r#"rules: "undnd","#, r#"rules: "fifth","#);
    let door = ["...#...", ".......", "...#..."];
    for rules in [undnd, fifth] {
        says(warnings(&door, rules, &["ogre a A1", "orc b G1 behaviour: \"hold\""]), &[("D2", "has to squeeze")]);
    }
    let (cliff, pair) = (r#"heights: ["00400"]"#, ["orc a A1", "orc b E1"]);
    says(warnings(&["....."], &format!("{undnd}{cliff}"), &pair), &[]);
    says(warnings(&["....."], &format!("{fifth}{cliff}"), &pair), &[]);
    // A cliff is crossed in one turn: 5 ft and twice its height, out of twice a speed of 30.
    let summit = |height| format!(r#"{fifth} heights: ["00{height}00"], goal: (reach: "C1")"#);
    says(warnings(&["....."], &summit(5), &pair), &[]);
    says(warnings(&["....."], &summit(6), &pair), &[("C1", "cannot be met")]);
    let proof = r#"orc b C1 immunities: ["slashing", "piercing", "bludgeoning"]"#;
    says(warnings(&["..."], fifth, &["orc a A1", proof]), &[("A1", "the immunities of Orc")]);
}
