//! Distances, the clock, packs and locks.

use super::*;

const DOOR: &str = r#"(name: "Road", miles: 3, terrain: "road",
    stops: [(name: "Door", at: 0, lock: (dc: 20, needle: "6", detour: 6))])"#;
/// Chainmail holds Dexterity 20 down to 15, and has DR 5.
const THIEF: &str = r#"abilities: (dex: 20, con: 30), armor: "chainmail", skills: (open_lock: 4)"#;

fn miles_in_an_hour(party: &[&str], legs: &str) -> f64 {
    let mut trip = Trip::along(party, legs, "", 0);
    trip.walk(1);
    trip.0.walked().in_miles()
}

#[test]
fn overland_speed_is_the_slowest_walkers_less_the_going_and_anyone_carried() {
    let trail = r#"(name: "Trail", miles: 9, terrain: "hills", going: "trail")"#;
    assert_eq!(miles_in_an_hour(&["", "speed: 20"], OPEN_ROAD), 2.0);
    assert_eq!(miles_in_an_hour(&[""], trail), 2.25);
    assert_eq!(miles_in_an_hour(&["", "wounds: -3"], OPEN_ROAD), 1.5);
    // Half an hour on each.
    let two =
        r#"(name: "A", miles: 1.5, terrain: "road"), (name: "B", miles: 9, terrain: "marsh", going: "trackless")"#;
    assert_eq!(miles_in_an_hour(&[""], two), 1.5 + 0.75);
}

#[test]
fn expedition_halts_at_a_stop_and_ends_in_time_or_late() {
    let legs = r#"(name: "Road", miles: 9, terrain: "road", stops: [(name: "Well", at: 4)])"#;
    let mut trip = Trip::along(&[""], legs, "", 0);
    assert_eq!(trip.0.hours_to_go(), Some(4));
    trip.walk(8);
    assert_eq!((trip.0.walked().in_miles(), trip.0.party().now.hour()), (4.0, 8));
    trip.walk(8);
    assert_eq!(trip.0.end(), Some(End::InTime));
    assert!(trip.0.obey(&Order::March { pace: Pace::Full, hours: 1 }).is_err());

    let mut trip = Trip::along(&[""], r#"(name: "Road", miles: 1, terrain: "road")"#, "", 0);
    (0..29).for_each(|_| drop(trip.camp(24, 8)));
    trip.walk(1);
    assert_eq!(trip.0.end(), Some(End::Late));
}

#[test]
fn camp_watches_cover_every_hour_and_leave_everyone_a_full_night() {
    for (size, hours) in [(2, 16), (3, 12), (4, 11), (5, 10), (9, 9)] {
        let trip = Trip::new(&vec![""; size]);
        let camp = Camp::with_watches(trip.0.party(), Camp::full_night(trip.0.party()));
        let awake = |hour: usize| camp.berths.iter().filter(|berth| berth.is_awake[hour]).count();
        assert!(usize::from(camp.hours) == hours && (0..hours).all(|hour| awake(hour) == 1));
        assert!(camp.berths.iter().all(|berth| berth.is_awake[..hours].iter().filter(|it| !**it).count() >= 8));
    }
}

#[test]
fn packs_are_loads_by_strength_and_can_be_handed_over() {
    // Strength 10 carries 33, 66 and 100 lb.
    for (pack, miles) in [("pack: 33", 3.0), ("pack: 34", 2.0), ("pack: 100", 2.0), ("pack: 101", 0.5)] {
        assert_eq!(miles_in_an_hour(&[pack], OPEN_ROAD), miles, "{pack}");
    }
    let mut trip = Trip::new(&["pack: 67", "abilities: (str: 18), pack: 80"]);
    assert!(trip.is(A, "Heavy load") && !trip.is(B, "Medium load"));
    trip.perform("Hand over 20 lb", B);
    assert!(trip.is(A, "Medium load") && trip.is(B, "Pack 100 lb") && !trip.is(B, "Medium load"));
}

#[test]
fn max_dex_does_not_hold_back_a_bare_hand_on_a_lock() {
    for (way, bonus, odds) in [("Pick the lock, gauntlets on", 6, "35%"), ("Pick the lock, gauntlets off", 9, "50%")] {
        let mut trip = Trip::along(&[THIEF], DOOR, "", 0);
        assert!(trip.risks(&Order::Do(trip.deed(way, A))).starts_with(odds));
        assert_eq!(trip.perform(way, A)[0].bonus.total(), bonus);
    }
}

#[test]
fn locks_bar_the_way_and_their_needles_are_turned_by_gauntlets() {
    let make = |seed| Trip::along(&[THIEF], DOOR, "", seed);
    let march = Order::March { pace: Pace::Full, hours: 1 };
    for (way, wounds) in [("Pick the lock, gauntlets on", 29), ("Pick the lock, gauntlets off", 24)] {
        let trip = first(make, |trip| !trip.perform(way, A)[0].passed);
        assert!(trip.pools(A) == [40, wounds] && trip.0.allows(&march).is_err());
        assert!(first(make, |trip| trip.perform(way, A)[0].passed).0.allows(&march).is_ok());
    }
    let mut trip = Trip::along(&[""], DOOR, "", 0);
    assert!(trip.0.deeds().is_empty());
    trip.order(Order::GoRound);
    trip.walk(8);
    assert_eq!((trip.0.end(), trip.0.party().now.hour()), (Some(End::InTime), 9));
}
