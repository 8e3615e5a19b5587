//! Bursts, cones and lines.

use super::*;
use crate::dice::Generator;

/// How many of its squares are in each row that has any.
fn rows(template: Option<Template>) -> Vec<usize> {
    template.unwrap().squares().chunk_by(|a, b| a.y == b.y).map(<[_]>::len).collect()
}

#[test]
fn templates_have_the_squares_that_the_srd_draws() {
    let (open, me) = (Map::new(20, 20), medium("J10"));
    assert_eq!(rows(open.burst(me, at("J10"), Feet(5))), [2, 2]);
    assert_eq!(rows(open.burst(me, at("J10"), Feet(10))), [2, 4, 4, 2]);
    assert_eq!(rows(open.burst(me, at("J10"), Feet(20))), [2, 6, 6, 8, 8, 6, 6, 2]);
    assert_eq!(rows(open.cone(me, at("J12"), Feet(15))), [1, 3, 3]);
    assert_eq!(rows(open.cone(me, at("L12"), Feet(15))), [3, 2, 1]);
    assert_eq!(rows(open.cone(me, at("K16"), Feet(30))), [2, 4, 6, 8, 6, 2]);
    assert_eq!(rows(open.line(me, at("K10"), Feet(30))), [6]);
    assert_eq!(rows(open.line(me, at("K11"), Feet(30))), [1; 4]);
}

#[test]
fn templates_stop_at_walls() {
    let mut hall = map(&["...#..", "...#..", "...#.."]);
    let me = medium("A2");
    assert_eq!(rows(hall.burst(me, at("D2"), Feet(20))), [3, 3, 3]);
    assert_eq!(hall.line(me, at("F2"), Feet(60)).unwrap().squares(), [at("B2"), at("C2")]);
    assert!(hall.burst(me, at("F2"), Feet(20)).is_none());

    for row in 0..3 {
        hall.set_barrier(Edge::WestOf(Square::new(2, row)), Some(Barrier::Wall));
    }
    assert_eq!(rows(hall.burst(me, at("C2"), Feet(20))), [2, 2, 2]);
    assert_eq!(hall.cone(me, at("B2"), Feet(15)).unwrap().squares(), [at("B2")]);
}

#[test]
fn templates_are_the_same_in_a_mirror() {
    const SIDE: i16 = 11;
    let mut chance = Generator::new(7);
    let flip = |square: Square| Square::new(SIDE - 1 - square.x, square.y);
    let mut square = || Square::new(1 + chance.below(9) as i16, 1 + chance.below(9) as i16);
    for case in 0..60 {
        let (mut plain, mut mirrored) = (Map::new(SIDE, SIDE), Map::new(SIDE, SIDE));
        let (me, aim) = (Footprint::new(square(), 1 + case % 2), square());
        for wall in (0..12).map(|_| square()).filter(|&wall| !me.covers(wall)) {
            plain.set_terrain(wall, Terrain::Wall);
            mirrored.set_terrain(flip(wall), Terrain::Wall);
        }
        let twin = me.moved_to(flip(me.at).offset(1 - i16::from(me.side), 0));
        for (one, other) in [
            (plain.burst(me, aim, Feet(20)), mirrored.burst(twin, flip(aim).offset(1, 0), Feet(20))),
            (plain.cone(me, aim, Feet(30)), mirrored.cone(twin, flip(aim), Feet(30))),
            (plain.line(me, aim, Feet(60)), mirrored.line(twin, flip(aim), Feet(60))),
        ] {
            for square in plain.squares() {
                let cover =
                    |template: &Option<Template>, at| template.as_ref().map(|it| it.cover(Footprint::single(at)));
                assert_eq!(cover(&one, square), cover(&other, flip(square)), "case {case}, {square}");
            }
        }
    }
}

#[test]
fn a_cube_lies_against_a_side_or_a_corner_of_its_caster() {
    let map = Map::new(9, 9);
    let corners = |toward| {
        let squares = map.cube(Footprint::single(at("E5")), at(toward), Feet(15)).unwrap().squares();
        (squares[0], squares[8], squares.len())
    };
    assert_eq!(corners("I5"), (at("F4"), at("H6"), 9));
    assert_eq!(corners("A1"), (at("B2"), at("D4"), 9));
}
