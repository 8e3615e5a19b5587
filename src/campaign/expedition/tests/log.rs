//! What the log makes of the hours.

use super::*;
use crate::present::narrate::Line;

fn told(trip: &mut Trip, orders: &[Order]) -> Vec<Line> {
    trip.0.take_passages();
    orders.iter().for_each(|order| trip.0.obey(order).unwrap());
    Passage::lines(&trip.0.take_passages(), trip.0.expedition())
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}

#[test]
fn a_march_is_one_line_with_its_healing_summed_even_over_two_orders() {
    let mut trip = Trip::new(&["vitality: 10"]);
    let lines = told(&mut trip, &[3, 2].map(|hours| Order::March { pace: Pace::Full, hours }));
    assert_eq!(texts(&lines), ["06:00  15 miles in 5 hours, at full speed."]);
    assert!(matches!(texts(&lines[0].children)[..], [healing] if healing.contains("15 vitality")), "{lines:?}");
}

#[test]
fn a_night_is_one_line_before_the_new_day_and_keeps_each_hours_die() {
    let road = r#"(name: "Road", miles: 900, terrain: "road", camp_chance: 1)"#;
    let is_quiet = |trip: &mut Trip| {
        let night = Order::Camp(trip.night(24, 8));
        let lines = told(trip, &[night]);
        texts(&lines) == ["06:00  24 hours in camp, with no watch for 8.", "Day 2"]
            && lines[0].details[0].0.matches(", ").count() == 1 + 23 + 1
    };
    first(|seed| Trip::along(&[""], road, "", seed), is_quiet);
}

#[test]
fn each_check_of_a_forced_march_stays_in_the_log() {
    let lines = told(&mut Trip::new(&["abilities: (con: 50)"]), &[Order::March { pace: Pace::Full, hours: 11 }]);
    assert_eq!(lines[0].children.iter().filter(|line| line.text.contains("keeps up the pace")).count(), 3, "{lines:?}");
}
