//! Creatures that start in the air.

use super::*;

/// An orc for each of these lists of keys, on a side of its own.
fn cave(cast: &[&str]) -> Result<Encounter, Mistakes> {
    let orcs = cast.iter().enumerate().map(|(side, keys)| format!("(kind: orc, side: {side}, {keys})"));
    let orcs = orcs.collect::<Vec<_>>().join(", ");
    read(&format!(r#"(format: 1, name: "Cave", ceiling: 20, map: ["..#v"], creatures: [{orcs}])"#))
}

#[test]
fn a_flier_can_start_over_another_creature_or_a_chasm() {
    let level =
        cave(&["at: A1", "at: A1, fly: 30, altitude: 5", "at: D1, fly: 30, altitude: 15", "at: D1, fly: 30"]).unwrap();
    let heights =
        level.creatures.iter().map(|one| one.footprint(&level.map).height.map(|it| crate::grid::Feet::from(it).0));
    assert_eq!(Vec::from_iter(heights), [None, Some(5), Some(15), Some(0)]);
}

#[test]
fn an_altitude_takes_a_fly_speed_and_room() {
    let refused = |keys, words| says(cave(&["at: A1, fly: 30, altitude: 10", keys]), words);
    refused("at: B1, altitude: 10", "at B1 is 10 ft up, and has no fly speed");
    refused("at: B1, fly: 30, altitude: 20", "reaches up to 25 ft, and the ceiling is at 20 ft");
    refused("at: B1, fly: 30, altitude: 10, posture: prone", "cannot sit or lie there");
    refused("at: A1, fly: 30, altitude: 10", "is on top of Orc 1");
    refused("at: C1, fly: 30, altitude: 10", "is in a wall");
}
