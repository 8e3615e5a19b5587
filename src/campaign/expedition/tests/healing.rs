//! What gives back vitality, wounds and spells between fights.

use super::*;

const HURT: &str = "abilities: (con: 30), vitality: 0, wounds: 5";
const SURGEON: &str = "skills: (heal: 30)";

#[test]
fn natural_healing_gives_vitality_by_the_hour_and_wounds_by_the_night() {
    let mut trip = Trip::new(&[HURT]);
    trip.walk(2);
    assert_eq!(trip.pools(A), [6, 5]);
    trip.camp(7, 7);
    assert_eq!(trip.pools(A), [27, 5]);
    trip.camp(1, 1);
    assert_eq!(trip.pools(A), [30, 8]);
}

#[test]
fn natural_healing_is_doubled_by_a_whole_day_in_camp_and_comes_once_a_night() {
    let mut trip = Trip::new(&[HURT]);
    trip.wait(6);
    assert!(trip.risks(&Order::Camp(trip.night(24, 24))).contains("Wounds regained: A 6."));
    trip.camp(24, 24);
    assert_eq!(trip.pools(A), [40, 11]);
}

#[test]
fn long_term_care_doubles_the_nights_healing_of_others() {
    let mut trip = Trip::new(&[HURT, "skills: (heal: 30), wounds: 1"]);
    assert_eq!(dcs(&trip.camp(16, 8), "Heal"), [15]);
    assert_eq!([trip.pools(A)[1], trip.pools(B)[1]], [11, 4]);
}

#[test]
fn magic_healing_of_23_gives_23_vitality_and_2_wounds() {
    let party = [HURT, r#"caster_level: 10, spells: ["cure-serious-wounds"]"#];
    let cured = |trip: &mut Trip| trip.perform("Cure serious wounds", A).is_empty() && trip.pools(A)[0] == 23;
    assert_eq!(first(|seed| Trip::along(&party, OPEN_ROAD, "", seed), cured).pools(A), [23, 7]);
}

#[test]
fn spells_regained_after_a_full_night_but_potions_never() {
    let mut trip = Trip::new(&[&format!(r#"{HURT}, spells: ["cure-minor-wounds"], potions: ["cure-light-wounds"]"#)]);
    trip.perform("Cure minor wounds", A);
    trip.perform("Potion of cure light wounds", A);
    trip.camp(7, 7);
    assert!(trip.0.deeds().is_empty());
    trip.camp(1, 1);
    assert_eq!(trip.0.deeds(), [trip.deed("Cure minor wounds", A)]);
}

#[test]
fn repair_restores_no_more_than_was_asked_at_ten_vitality_each() {
    let mut trip = Trip::new(&["vitality: 25, wounds: 2", r#"caster_level: 5, spells: ["repair-light-damage"]"#]);
    // Eight wounds would cost 80: 55 more than there is.
    assert!(trip.risks(&Order::Do(trip.deed("Repair light damage, 8 at most", A))).contains("Fortitude DC 65"));
    assert!(trip.perform("Repair light damage, 2 at most", A).is_empty());
    assert_eq!(trip.pools(A), [5, 4]);
}

#[test]
fn surgery_takes_an_hour_for_a_wound_and_the_cost_past_0_forces_the_save() {
    let mut trip = Trip::new(&["saves: (fort: 50), vitality: 10, wounds: 2", SURGEON]);
    let checks = trip.perform("An hour of surgery", A);
    // The hour itself gives back 3.
    assert!(trip.pools(A) == [3, 3] && dcs(&checks, "Heal") == [20] && checks.len() == 1);
    let checks = trip.perform("An hour of surgery", A);
    assert!(trip.pools(A) == [0, 4] && dcs(&checks, "Fortitude") == [14]);
    assert_eq!(trip.0.party().now.hour(), 8);
}

#[test]
fn surgery_under_separate_needs_the_save_in_every_hour_below_0_even_a_fruitless_one() {
    let party = ["saves: (fort: 50), vitality: -8, wounds: 2", "skills: (heal: 1), abilities: (wis: 1)"];
    let mut trip = Trip::along(&party, OPEN_ROAD, r#"options: {"health": "separate"},"#, 0);
    assert_eq!(dcs(&trip.perform("An hour of surgery", A), "Fortitude"), [15]);
    assert_eq!(trip.pools(A), [-5, 2]);
}

#[test]
fn aftermath_gives_first_aid_to_a_patient_whom_surgery_leaves_dying() {
    let party = ["saves: (fort: -50), vitality: -8, wounds: 2", SURGEON];
    let make = |seed| Trip::along(&party, OPEN_ROAD, r#"options: {"health": "separate"},"#, seed);
    let trip = first(make, |trip| dcs(&trip.perform("An hour of surgery", A), "Heal") == [20, 15]);
    assert!(trip.is(A, "Unconscious") && trip.pools(A) == [-15, 3]);
}

#[test]
fn surgery_is_not_for_the_untrained_nor_for_oneself() {
    assert!(Trip::new(&["skills: (heal: 5), wounds: 2", ""]).0.deeds().is_empty());
}

#[test]
fn expedition_healing_takes_no_time_and_a_potion_is_for_whoever_carries_it() {
    let mut trip = Trip::new(&[r#"vitality: 1, potions: ["cure-light-wounds"]"#, "vitality: 1"]);
    assert!(trip.0.deeds().iter().all(|deed| deed.target == A));
    let before = trip.0.party().now;
    trip.perform("Potion of cure light wounds", A);
    assert!(trip.pools(A)[0] > 1 && trip.0.party().now == before && trip.0.deeds().is_empty());
}
