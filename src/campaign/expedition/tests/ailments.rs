//! What a fight leaves on the party, and what the mornings make of it.

use super::*;

const CHAMPION: &str = "base_attack: 20, abilities: (str: 40)";

/// The party kills one kobold, whose death lays these effects on its first member alone.
fn after(effects: &str, dc: i32, friend: &str) -> Trip {
    let toll = format!(
        r#"(name: "Road", miles: 900, terrain: "road", stops: [(name: "Toll", at: 3, map: ["....", "...."], party: ["A1", "A2"],
        foes: [(kind: "kobold", at: "B1", abilities: (con: None), weapons: [(kind: "claw", damage: "0")], special_qualities: [
            (name: "Spite", when: "dies", shape: "burst", feet: 100, only: ["at most 3 hit dice"], dc: {dc}, effects: [{effects}])])])])"#
    );
    let mut trip = Trip::along(&[CHAMPION, &format!("hit_dice: 9, {friend}")], &toll, "", 0);
    trip.walk(1);
    trip.fight_it_out();
    trip
}

/// The saves of the next morning.
fn next_day(trip: &mut Trip) -> Vec<i32> {
    let mut checks = trip.camp(12, 8);
    checks.extend(trip.wait(12));
    dcs(&checks, "Fortitude")
}

#[test]
fn ailments_drain_outlasts_rest_and_gives_way_to_a_spell() {
    let healer = r#"special_attacks: [(name: "Restore", shape: "touch", effects: [(cures: ["energy drain"])])]"#;
    let mut trip = after(r#"(ability_drain: 4, to: "con")"#, 10, healer);
    next_day(&mut trip);
    assert_eq!(trip.pools(A), [34, 6]);
    trip.perform("Restore", A);
    assert_eq!(trip.pools(A), [40, 10]);
}

#[test]
fn ailments_each_negative_level_has_one_save_in_the_morning() {
    let mut trip = after("(negative_levels: 2)", 40, "");
    assert_eq!(trip.pools(A), [30, 10]);
    assert_eq!([next_day(&mut trip), next_day(&mut trip)], [vec![40, 40], vec![]]);
}

#[test]
fn ailments_a_poison_bites_as_the_fight_ends_and_a_disease_each_morning() {
    let dose =
        |rounds| format!(r#"(grant: (when: "ends", effects: [(ability_damage: 3, to: "con")]), rounds: {rounds})"#);
    assert_eq!(after(&dose(10), 10, "").pools(A)[1], 7);
    let mut trip = after(&dose(9999), 1, "");
    assert!(trip.is(A, "Spite") && trip.pools(A)[1] == 10);
    assert!(next_day(&mut trip).is_empty() && trip.pools(A)[1] < 10);
    assert_eq!(next_day(&mut trip), [1]);
    (0..4).for_each(|_| drop(next_day(&mut trip)));
    assert!(!trip.is(A, "Spite"));
}

#[test]
fn ailments_a_statue_is_lost_unless_somebody_can_turn_it_back() {
    let stone = r#"(condition: "petrified")"#;
    assert_eq!(after(stone, 10, "").0.party().fallen.len(), 1);
    let mut trip =
        after(stone, 10, r#"special_attacks: [(name: "Soften", shape: "touch", effects: [(ends: ["petrified"])])]"#);
    assert!(trip.is(A, "Petrified"));
    trip.perform("Soften", A);
    assert!(trip.0.party().fighter(A).is_active());
}
