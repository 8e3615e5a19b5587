//! The commands under the `undnd` rules.

use super::*;

const DUEL: &str = "tests/levels/duel.ron";

#[test]
fn a_kind_is_shown_under_the_ruleset_that_is_asked_for() {
    let ogre = json(&["show", "ogre", "--rules", "undnd"]);
    assert_eq!((&ogre["rules"], &ogre["wounds"]), (&"undnd".into(), &8.into()));
    refuses(&["show", "berserker-4"], &["of the undnd rules, not of the d20 rules"]);
    refuses(&["run", DUEL, "--option", "health=separate"], &["of the d20 rules, not of the undnd rules"]);
}

#[test]
fn a_party_is_told_how_many_it_meets() {
    let met = json(&["show", "ogre", "--rules", "undnd", "--party", "3,3,3,3"]);
    assert_eq!(["feeble", "normal", "major"].map(|sort| met["sizes"][sort].as_i64()), [1, 3, 12].map(Some));
    // Challenge rating 2 is 450 XP, and the party's strength is 2,000.
    let met = json(&["show", "ogre", "--rules", "fifth", "--party", "5,5,5,5"]);
    assert_eq!(["feeble", "normal", "major"].map(|sort| met["sizes"][sort].as_i64()), [1, 2, 9].map(Some));
    refuses(&["show", "fighter-5", "--rules", "fifth", "--party", "3"], &["no XP value"]);
}

#[test]
fn the_odds_give_each_called_shot_and_mark_the_best() {
    let odds = json(&["odds", DUEL, "Ash", "Birch"]);
    assert_eq!(odds["hit"], 0.6);
    let rows = odds["variations"].as_array().unwrap();
    let seen: Vec<_> = rows.iter().map(|row| (row["loss"].as_f64().unwrap(), row["best"] == true)).collect();
    // 2 damage against 1d2, needing 9, and doubled on a 20.
    assert_eq!(seen, [(0.4, false), (0.925, false), (1.1, true)]);
}
