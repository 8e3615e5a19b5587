//! Distance, threatened squares and flanking.

use super::*;
use crate::grid::reach::flanks_from_afar;

#[test]
fn case_22_squares_threatened_in_the_open() {
    let open = Map::new(20, 20);
    let threatened = |side, reach: Reach| {
        let body = Footprint::new(at("I9"), side);
        let others = open.squares().filter(|&square| !body.covers(square));
        others.filter(|&square| reach.covers(open.place(body), open.place(Footprint::single(square)))).count()
    };
    assert_eq!(threatened(1, Reach::natural(Feet(5))), 8);
    assert_eq!(threatened(1, Reach::doubled(Feet(5))), 16);
    assert_eq!(threatened(2, Reach::natural(Feet(5))), 12);
    assert_eq!(threatened(2, Reach::natural(Feet(10))), 32);
    assert_eq!(threatened(2, Reach::doubled(Feet(10))), 44);
    assert_eq!(threatened(3, Reach::natural(Feet(15))), 60);
}

#[test]
fn distance_is_between_the_nearest_squares() {
    let open = Map::new(8, 8);
    let between = |a, b| open.place(a).distance(open.place(b));
    assert_eq!(between(large("A1"), medium("C2")), Feet(5));
    assert_eq!(between(medium("D4"), large("A1")), Feet(15));
    assert_eq!(between(large("A1"), large("F2")), Feet(20));
}

#[test]
fn height_counts_toward_reach() {
    let reaches = |row, far| {
        let ledge = map(&[row]);
        Reach::natural(Feet(far)).covers(ledge.place(medium("A1")), ledge.place(medium("B1")))
    };
    assert_eq!([reaches(".1", 5), reaches(".2", 5), reaches(".2", 10), reaches(".3", 10)], [true, false, true, false]);
}

#[test]
fn a_medium_creature_is_flanked_only_from_the_opposite_square() {
    let target = medium("B2");
    for (one, other) in Direction::ALL.into_iter().flat_map(|one| Direction::ALL.map(|other| (one, other))) {
        let opposite = target.toward(one).toward(other) == target;
        assert_eq!(flanks(target.toward(one), target.toward(other), target), opposite, "{one:?} and {other:?}");
    }
}

#[test]
fn flanking_uses_the_whole_footprint() {
    // Any square on one side of a Large target flanks with any on the other.
    assert!(flanks(medium("A2"), medium("D3"), large("B2")));
    assert!(!flanks(medium("A2"), medium("C4"), large("B2")));
    // Only the lower row of this Large attacker is opposite its ally.
    assert!(flanks(large("A1"), medium("D2"), medium("C2")));
}

#[test]
fn the_short_cut_for_neighbours_flanks_just_where_the_lines_do() {
    let target = Footprint::single(Square::new(5, 5));
    for one in target.around(2).map(Footprint::single) {
        for other in target.around(2).map(Footprint::single) {
            assert_eq!(flanks(one, other, target), flanks_from_afar(one, other, target), "{one:?}, {other:?}");
        }
    }
}
