//! Which way a push goes and what stops it.

use super::*;
use Direction::{East, SouthEast, West};

#[test]
fn a_push_goes_from_centre_to_centre_along_the_nearest_of_eight_directions() {
    let push = |from: Footprint, target| push_direction(from.centre(), medium(target).centre());
    // 2 by 1 is 26.6 degrees and 3 by 1 is 18.4, either side of 22.5.
    assert_eq!(["B1", "B2", "C2", "D2"].map(|to| push(medium("A1"), to)), [East, SouthEast, SouthEast, East].map(Some));
    assert_eq!(["C1", "C2", "C3"].map(|to| push(large("A1"), to)), [East, East, SouthEast].map(Some));
    assert_eq!(push(medium("A1"), "A1"), None);
}

#[test]
fn walls_doors_and_rises_stop_a_push_and_difficult_ground_does_not() {
    let east = |row| map(&[row]).shove(medium("A1"), East);
    assert_eq!([".#", ".+", ".1"].map(east), [Shove::Blocked; 3]);
    assert_eq!(["..", ".,", "./", "1."].map(east), [Shove::Slides; 4]);
    assert_eq!(east("."), Shove::MapEdge);
    assert_eq!(map(&[".#", ".."]).shove(medium("A1"), SouthEast), Shove::Blocked);
}

#[test]
fn a_drop_is_measured_from_the_ledge() {
    assert_eq!(map(&[".2"]).shove(medium("B1"), West), Shove::Drops { depth: Feet(10), chasm: false });
    let mut ledge = map(&["2v"]);
    ledge.chasm_depth = Feet(30);
    assert_eq!(ledge.shove(medium("A1"), East), Shove::Drops { depth: Feet(40), chasm: true });
}

#[test]
fn a_large_creature_falls_only_when_no_square_supports_it() {
    let brink = map(&["..vv", ".vvv"]);
    assert_eq!(brink.shove(large("A1"), East), Shove::Slides);
    assert_eq!(brink.shove(large("B1"), East), Shove::Drops { depth: brink.chasm_depth, chasm: true });
}

#[test]
fn the_whole_footprint_must_fit() {
    assert_eq!(map(&["...", "..#"]).shove(large("A1"), East), Shove::Blocked);
}

#[test]
fn a_runway_lists_the_ways_that_end_in_a_drop_and_not_those_that_end_in_a_wall() {
    let map = map(&["v...v", "#....", "..v.."]);
    let drops = |from| {
        let ends_in_a_drop =
            |&way: &Direction| matches!(map.runway(medium(from)).toward(way), Some((_, Hazard::Chasm)));
        Direction::ALL.into_iter().filter(ends_in_a_drop).collect::<Vec<_>>()
    };
    assert_eq!(drops("B2"), [SouthEast]);
    assert_eq!(drops("C1"), [East, Direction::South, West]);
}
