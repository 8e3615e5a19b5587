//! Areas with heights.

use super::sketch::at;
use crate::grid::{Cover, Feet, Footprint, Map, Template, Terrain};

fn up(square: &str, feet: i32) -> Footprint {
    let ground = Footprint::single(at(square));
    if feet == 0 { ground } else { ground.at_height(Feet(feet)) }
}

fn catches<const N: usize>(template: Option<Template>, places: [(&str, i32); N]) -> [bool; N] {
    let template = template.unwrap();
    places.map(|(square, feet)| template.cover(up(square, feet)) != Cover::Total)
}

#[test]
fn a_burst_is_a_sphere() {
    let map = Map::new(12, 12);
    let burst = |feet| map.burst(up("A1", 0), up("F6", feet), Feet(20));
    assert_eq!(catches(burst(0), [("F6", 0), ("F6", 20), ("F6", 25), ("I6", 15)]), [true, true, false, false]);
    assert_eq!(catches(burst(40), [("F6", 0), ("F6", 20), ("I6", 40), ("J6", 40)]), [false, true, true, false]);
    let giant = Footprint::new(at("F6"), 3);
    assert_eq!([30, 35].map(|feet| burst(feet).unwrap().cover(giant)), [Cover::None, Cover::Total]);
}

#[test]
fn a_cone_points_up_and_down() {
    let map = Map::new(12, 12);
    let cone = |from, aim| map.cone(from, aim, Feet(30));
    assert_eq!(catches(cone(up("A6", 0), up("E6", 0)), [("E6", 10), ("B6", 20)]), [true, false]);
    assert_eq!(catches(cone(up("A6", 0), up("D6", 15)), [("D6", 15), ("D6", 0)]), [true, false]);
    let down = cone(up("F6", 20), up("F6", 0));
    assert_eq!(catches(down, [("F6", 0), ("H6", 0), ("H6", 20), ("F6", 25)]), [true, true, false, false]);
}

#[test]
fn a_line_goes_through_its_aim() {
    let map = Map::new(12, 12);
    let line = |from, aim| map.line(from, aim, Feet(60));
    assert_eq!(catches(line(up("A1", 0), up("E1", 0)), [("C1", 0), ("C1", 5)]), [true, false]);
    assert_eq!(catches(line(up("A1", 0), up("C1", 10)), [("C1", 10), ("E1", 20), ("C1", 0)]), [true, true, false]);
    assert_eq!(catches(line(up("A1", 30), up("A1", 0)), [("A1", 0), ("B1", 0)]), [true, false]);
}

#[test]
fn a_line_passes_over_whoever_lies_in_a_chasm() {
    let mut map = Map::new(12, 12);
    map.set_terrain(at("B1"), Terrain::Chasm);
    assert_eq!(catches(map.line(up("A1", 0), up("C1", 0), Feet(60)), [("B1", 0), ("C1", 0)]), [false, true]);
}

#[test]
fn a_cube_stands_on_the_ground_or_lies_against_a_flier() {
    let map = Map::new(12, 12);
    let cube = |from, aim| map.cube(from, aim, Feet(15));
    assert_eq!(catches(cube(up("A6", 0), up("C6", 0)), [("C6", 10), ("C6", 15)]), [true, false]);
    assert_eq!(catches(cube(up("F6", 15), up("F6", 0)), [("F6", 0), ("G7", 10), ("G6", 15)]), [true, true, false]);
}
