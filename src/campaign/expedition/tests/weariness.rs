//! `sleep`, `weariness` and `march`.

use super::*;

/// Fails a Will save only on a 1, and never a forced march.
const STOIC: &str = "saves: (will: 50), abilities: (con: 60)";
/// Passes a Will save only on a 20.
const WEAK: &str = "saves: (will: -50), abilities: (con: 60)";

fn alone(keys: &'static str) -> impl Fn(u64) -> Trip {
    move |seed| Trip::along(&[keys], OPEN_ROAD, "", seed)
}

#[test]
fn sleep_under_half_a_night_tires_and_half_does_not() {
    let mut trip = Trip::new(&[STOIC]);
    assert!(trip.camp(24, 4).is_empty() && !trip.is(A, "Tired"));
    let trip = first(alone(STOIC), |trip| trip.camp(24, 3)[0].passed);
    assert!(trip.is(A, "Tired"));
}

#[test]
fn sleep_short_of_a_full_night_tires_on_the_seventh_day_running() {
    let mut trip = Trip::new(&[STOIC]);
    // The walk keeps two short nights from adding up to a full one.
    let day = |trip: &mut Trip| [trip.walk(1), trip.camp(23, 7)].concat();
    assert!((0..6).all(|_| day(&mut trip).is_empty()));
    assert_eq!(dcs(&day(&mut trip), "Will"), [10]);
}

#[test]
fn sleep_for_a_full_night_eases_weariness_by_one_step() {
    let mut trip = first(alone(WEAK), |trip| !trip.camp(24, 0)[0].passed);
    assert!(trip.is(A, "Fatigued"));
    trip.wait(12);
    trip.camp(8, 8);
    assert!(trip.is(A, "Tired") && !trip.is(A, "Fatigued"));

    let mut trip = Trip::new(&[STOIC]);
    trip.walk(8);
    assert!(trip.camp(16, 8).is_empty() && !trip.is(A, "Tired"));
}

#[test]
fn sleep_in_medium_armor_fatigues_and_in_light_does_not() {
    let mut trip = Trip::new(&[r#"armor: "chainmail""#, r#"armor: "leather""#]);
    let mut camp = trip.night(24, 8);
    camp.berths.iter_mut().for_each(|berth| berth.sleeps_armored = true);
    assert!(trip.risks(&Order::Camp(camp.clone())).contains("Fatigued from sleeping in armor: A."));
    trip.order(Order::Camp(camp));
    assert!(trip.is(A, "Fatigued") && !trip.is(B, "Fatigued"));
}

#[test]
fn weariness_saves_get_harder_by_the_day() {
    let tried = |trip: &mut Trip| {
        let saves: Vec<_> = (0..3).flat_map(|_| trip.camp(24, 0)).collect();
        saves.iter().all(|save| save.passed) && dcs(&saves, "Will") == [10, 11, 12]
    };
    assert!(first(alone(STOIC), tried).is(A, "Tired"));
}

#[test]
fn weariness_takes_wisdom_from_the_fatigued_and_a_night_gives_it_back() {
    let mut trip = first(alone(WEAK), |trip| (0..2).all(|_| !trip.camp(24, 0)[0].passed));
    assert!(trip.is(A, "Wisdom −1"));
    trip.wait(12);
    trip.camp(8, 8);
    assert!(!trip.is(A, "Wisdom −1"));
}

#[test]
fn march_tires_after_eight_hours_and_then_needs_a_check_that_half_speed_does_not_raise() {
    let mut trip = Trip::new(&[STOIC]);
    assert!(trip.walk(7).is_empty() && !trip.is(A, "Tired"));
    assert!(trip.walk(1).is_empty() && trip.is(A, "Tired"));
    assert_eq!(dcs(&trip.walk(2), "Constitution"), [10, 12]);
    assert!(trip.order(Order::March { pace: Pace::Half, hours: 2 }).is_empty());
    assert_eq!(dcs(&trip.walk(1), "Constitution"), [14]);
    assert_eq!(trip.0.walked().in_miles(), 11.0 * 3.0 + 2.0 * 1.5);
}

#[test]
fn march_states_its_risk_and_a_failure_hurts_and_fatigues_until_healed() {
    // With no bonus, DC 10 and DC 12 are passed 55% and 45% of the time.
    let risks = Trip::new(&[""]).risks(&Order::March { pace: Pace::Full, hours: 10 });
    assert!(risks.contains("30 miles in 10 hours") && risks.contains("A 75%"), "{risks}");

    let mut trip = first(alone(""), |trip| !trip.walk(9)[0].passed);
    assert!((34..40).contains(&trip.pools(A)[0]) && trip.pools(A)[1] == 10 && trip.is(A, "Fatigued"));
    trip.wait(2);
    assert!(trip.pools(A) == [40, 10] && !trip.is(A, "Fatigued") && trip.is(A, "Tired"));
}

#[test]
fn march_exhausts_the_fatigued_who_then_walk_at_half_speed_and_sleep_back_to_fatigue() {
    let mut trip = first(alone("saves: (will: -50)"), |trip| !trip.camp(24, 0)[0].passed && !trip.walk(1)[0].passed);
    let walker = trip.0.party().fighter(A);
    assert!(trip.is(A, "Exhaustion") && walker.rules().speed(walker).0 == 15);
    trip.wait(11);
    trip.camp(8, 8);
    assert!(trip.is(A, "Fatigued") && !trip.is(A, "Exhaustion"));
}

#[test]
fn a_policy_lets_the_tired_finish_a_broken_night_before_they_walk() {
    let mut trip = Trip::new(&[STOIC]);
    trip.walk(8);
    trip.camp(16, 6);
    trip.order(Policy::Push.order(&trip.0));
    assert!(trip.0.party().now.hour() == 8 && !trip.is(A, "Tired"));
}
