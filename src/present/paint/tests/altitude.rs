//! Fliers, swimmers and burrowers, and deep water.

use crate::grid::sketch::{self, at};
use crate::grid::{Feet, Footprint, Map, Terrain};
use crate::present::paint::*;

const ANGLES: [Angle; 3] = [Angle::Flat, Angle::Turned(0), Angle::Turned(3)];

fn seen(map: &Map, angle: Angle) -> Projection {
    Projection::new(map, Region::whole(map), angle)
}

fn piece(map: &Map, square: &str, altitude: i32) -> Piece {
    Piece::new(TokenLook::stock("fighter", 0), map.at_altitude(Footprint::single(at(square)), Feet(altitude)))
}

fn words(shapes: &[Shape]) -> Vec<&str> {
    shapes.iter().filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(&**text) } else { None }).collect()
}

#[test]
fn a_flier_is_drawn_off_its_square_with_a_stalk_to_its_shadow_and_its_altitude() {
    let map = sketch::map(&[".....", ".....", "..2..", ".....", "....."]);
    for projection in ANGLES.map(|angle| seen(&map, angle)) {
        let ground = projection.point(Point::centre(Footprint::single(at("C3"))));
        let feet = [0, 5, 15, 200, 1000].map(|altitude| piece(&map, "C3", altitude).foot(&map, &projection));
        assert!(feet[0] == ground && feet.is_sorted_by(|low, high| high.y < low.y), "{feet:?}");

        let flier = piece(&map, "C3", 15);
        let shapes = flier.shapes(&map, &projection);
        assert_eq!(words(&shapes), ["15 ft"]);
        assert!(shapes.iter().any(|shape| matches!(shape, Shape::Line { points, .. } if points[0] == ground)));
        let stamps = stamps(&[flier], &map, &projection, None);
        assert_eq!(stamps.iter().map(|stamp| stamp.at).collect::<Vec<_>>(), [ground, feet[2]]);
    }
}

#[test]
fn level_flight_is_drawn_level_whatever_passes_beneath() {
    let (plain, hill) = (Map::new(3, 1), sketch::map(&[".3."]));
    let [over_the_plain, over_the_hill] = [(&plain, 30), (&hill, 15)]
        .map(|(map, altitude)| piece(map, "B1", altitude).foot(map, &seen(map, Angle::Turned(0))));
    assert_eq!(over_the_plain, over_the_hill);
}

#[test]
fn the_highest_flier_stays_in_the_window_and_in_an_exported_picture() {
    let map = Map::new(6, 6);
    let mut projection = seen(&map, Angle::Turned(0));
    projection.top = Some(-3.0);
    assert!(piece(&map, "A1", 1000).bounds(&map, &projection)[0].y >= -3.0);

    let [min, max] = piece(&map, "F1", 1000).bounds(&map, &seen(&map, Angle::Flat));
    assert!(min.y >= 0.0 && max.x <= 6.0, "from above it moves toward the middle of the map");
    let height = |altitude| {
        let tokens = vec![piece(&map, "A1", altitude)];
        Diagram { angle: Angle::Turned(0), tokens, ..Diagram::new(&map) }.board(20).height()
    };
    assert!(height(100) > height(0) + 60);
}

#[test]
fn what_a_creature_is_in_follows_from_its_place() {
    let map = sketch::map(&["w~v."]);
    let medium = |square, altitude| piece(&map, square, altitude).medium(&map);
    let found = [medium("A1", 0), medium("A1", 5), medium("B1", 0), medium("C1", -10), medium("D1", -5)];
    assert_eq!(found, [Medium::Water, Medium::Air, Medium::Ground, Medium::Air, Medium::Earth]);
    assert_eq!(Piece { is_under: true, ..piece(&map, "A1", 0) }.medium(&map), Medium::Underwater);

    for projection in ANGLES.map(|angle| seen(&map, angle)) {
        let mound = stamps(&[piece(&map, "D1", -5)], &map, &projection, None).pop().unwrap();
        assert_eq!((mound.art, mound.at), (Art::Mound { team: 0, side: 1 }, projection.point(Point::new(3.5, 0.5))));
    }
}

#[test]
fn a_swimmer_sits_lower_than_a_walker_and_lower_again_when_it_goes_under() {
    let shown =
        |medium| Art::Swimmer(TokenLook::stock("fighter", 0), 1, Posture::Standing, medium).paint(<_>::default(), 40.0);
    let (_, walker) = Art::Figure(TokenLook::stock("fighter", 0), 1, Posture::Standing).paint(<_>::default(), 40.0);
    let [(_, swimmer), (picture, diver)] = [Medium::Water, Medium::Underwater].map(shown);
    assert!(diver.y < swimmer.y && swimmer.y < walker.y, "less of each is above the surface");
    assert!(picture.pixels().iter().all(|pixel| !pixel.is_opaque()));
}

#[test]
fn deep_water_differs_from_shallow_in_brightness_and_in_pattern() {
    let [shallow, deep] = [Terrain::Water, Terrain::DeepWater].map(|water| {
        let mut map = Map::new(3, 3);
        map.squares().for_each(|square| map.set_terrain(square, water));
        let picture = terrain(&map, Region { corner: at("B2"), columns: 1, rows: 1 }, 48);
        // Down a line near its edge, which no ripple reaches.
        (4..44).map(|y| picture.pixel(3, y).unwrap().green()).collect::<Vec<_>>()
    });
    let spread = |greens: &[u8]| greens.iter().max().unwrap() - greens.iter().min().unwrap();
    assert!(deep.iter().max() < shallow.iter().min());
    assert!(spread(&shallow) < 5 && spread(&deep) > 30, "{shallow:?} {deep:?}");
}

#[test]
fn a_bridge_over_deep_water_has_water_under_it() {
    let map = sketch::map(&["...", "w=w", "..."]);
    assert!(!seen(&map, Angle::Turned(0)).column(at("B2")).unwrap().is_void);
}

#[test]
fn where_anyone_flies_a_chasm_is_marked_at_the_height_that_its_altitudes_count_from() {
    let map = sketch::map(&["6vvvvvv."]);
    let projection = seen(&map, Angle::Turned(0)).for_fliers(&map);
    for middle in ["B1", "D1", "G1"].map(|name| Point::centre(Footprint::single(at(name)))) {
        assert_eq!(projection.point(middle), projection.lying(middle));
        assert_eq!(projection.pick(projection.point(middle)).map(Point::square), Some(middle.square()));
    }
}

#[test]
fn a_fliers_fall_is_seen_from_the_side_as_a_drop_on_to_the_ground_beneath_it() {
    let ending = Ending::Drop { depth: Feet(30), dice: "3d6".into() };
    let view = SideView { ground: vec![Feet(0)], flying: Some(Feet(30)), side: 1, colour: palette::GOLD, ending };
    let shapes = view.shapes(Point::new(300.0, 100.0));
    assert_eq!(words(&shapes), ["30 ft", "3d6"]);
    let Shape::Rect { min: ground, .. } = shapes[0] else { panic!("the ground comes first") };
    let Some(&Shape::Circle { centre, radius, .. }) = shapes.last() else { panic!("the creature comes last") };
    assert!(centre.y + radius < ground.y - 25.0);
    assert!(shapes.iter().any(|shape| matches!(shape, Shape::Polygon { points, .. } if points[0].y == ground.y)));
}
