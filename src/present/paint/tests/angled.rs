//! The view from an angle: where things are drawn, what hides them, and what is under the pointer.

use crate::grid::sketch::{self, at};
use crate::grid::{Footprint, Land, Map, Terrain};
use crate::present::paint::palette::GOLD;
use crate::present::paint::projection::ground_under;
use crate::present::paint::*;

fn seen(map: &Map, quarters: u8) -> Projection {
    Projection::new(map, Region::whole(map), Angle::Turned(quarters))
}

fn single(name: &str) -> Footprint {
    Footprint::single(at(name))
}

fn landscape<'a>(map: &'a Map, projection: &'a Projection) -> Landscape<'a> {
    Landscape { map, projection, look: Look::over(None), scale: 20.0 }
}

/// A tower of 30 ft in the middle of a plain.
fn tower() -> Map {
    sketch::map(&[".....", ".....", "..6..", ".....", "....."])
}

#[test]
fn height_is_drawn_as_height() {
    let (middle, plain) = (Point::centre(single("C3")), Map::new(5, 5));
    let step = sketch::map(&[".....", ".....", "..1..", ".....", "....."]);
    for quarters in 0..4 {
        let [low, one, six] = [&plain, &step, &tower()].map(|map| seen(map, quarters).point(middle));
        assert!(one.y < low.y && (low.y - six.y - 6.0 * (low.y - one.y)).abs() < 1e-4 && six.x == low.x);
    }
}

#[test]
fn whatever_is_in_sight_is_picked_where_it_is_drawn_from_every_side() {
    let map = sketch::map(&["..v3#", ".1=3.", "..v.,", "#~v2s"]);
    for projection in (0..4).map(|quarters| seen(&map, quarters)) {
        let in_sight = map.squares().map(Footprint::single).filter(|&place| !projection.hides(place));
        let firm: Vec<_> = in_sight.filter(|place| !projection.column(place.at).unwrap().is_void).collect();
        assert!(firm.len() >= 5);
        for place in firm {
            assert_eq!(projection.pick(projection.point(Point::centre(place))).map(Point::square), Some(place.at));
        }
    }
}

#[test]
fn a_cliff_counts_as_its_top_a_chasm_can_be_pointed_at_and_the_sky_cannot() {
    let projection = seen(&tower(), 0);
    let half_way_up = projection.at_height(Point::new(2.9, 2.8), 3.0);
    assert_eq!(projection.pick(half_way_up).map(Point::square), Some(at("C3")));
    assert_eq!(projection.pick(projection.lying(Point::new(-1.0, 4.0))), None);
    let gorge = seen(&sketch::map(&[".vv.", ".vv."]), 0);
    assert_eq!(gorge.pick(gorge.point(Point::centre(single("B1")))).map(Point::square), Some(at("B1")));
}

#[test]
fn a_tower_hides_what_is_behind_it_and_only_that_has_a_cutaway() {
    let map = tower();
    for (quarters, behind, before) in [(0, "B2", "D4"), (1, "B4", "D2"), (2, "D4", "B2"), (3, "D2", "B4")] {
        let projection = seen(&map, quarters);
        let cutaway = |name| landscape(&map, &projection).cutaway(single(name));
        assert!(cutaway(before).is_none() && cutaway("C3").is_none());
        let (picture, _) = cutaway(behind).unwrap();
        let alpha = |x, y| picture.pixel(x, y).unwrap().alpha();
        assert!(alpha(picture.width() / 2, picture.height() / 2) > 200 && alpha(0, picture.height() - 1) == 0);
    }
}

#[test]
fn a_wash_does_not_show_through_a_cliff() {
    let projection = seen(&tower(), 0);
    let area = |name| {
        let shapes = Mark::Area { squares: vec![at(name)], colour: GOLD, style: AreaStyle::Fill }.shapes(&projection);
        let areas = shapes.into_iter().map(|shape| match shape {
            Shape::Polygon { points, .. } => {
                let sides = points.iter().zip(points.iter().cycle().skip(1));
                sides.map(|(a, b)| (a.x * b.y - b.x * a.y) / 2.0).sum()
            }
            _ => 0.0,
        });
        // A whole square is a diamond 1.6 by 0.8.
        (areas.sum::<f32>() / 0.64 * 100.0).round()
    };
    assert_eq!(["B2", "C2", "D4", "C3"].map(area), [0.0, 50.0, 100.0, 100.0]);
}

#[test]
fn the_best_angle_puts_the_high_ground_at_the_back() {
    assert_eq!(Angle::best(&Map::new(4, 4)), Angle::Turned(0));
    for rows in [["4..", "...", "..."], ["...", "...", "..4"]] {
        let map = sketch::map(&rows);
        let projection = Projection::new(&map, Region::whole(&map), Angle::best(&map));
        assert!(map.squares().all(|square| !projection.hides(Footprint::single(square))), "{rows:?}");
    }
}

#[test]
fn a_piece_between_two_heights_is_between_them() {
    let map = sketch::map(&[".2v"]);
    assert_eq!([0.0, 0.25, 1.0, 2.0].map(|x| ground_under(&map, Point::new(x, 0.0), 1.0)), [0.0, 0.5, 2.0, 0.0]);
}

#[test]
fn panes_join_as_the_whole_paints() {
    let map = sketch::map(&["#.v3#", ".1=3.", "+.v.,", "#~v2s"]);
    let projection = seen(&map, 0);
    let (landscape, corner) = (landscape(&map, &projection), Point::new(-80.0, -60.0));
    let whole = landscape.paint(corner, [180, 180]);
    for (x, y) in [0, 60, 120].into_iter().flat_map(|x| [0, 60, 120].map(|y| (x, y))) {
        let pane = landscape.paint(corner.offset(x as f32, y as f32), [60, 60]);
        let is_off = |&(index, pixel): &(u32, &tiny_skia::PremultipliedColorU8)| {
            whole.pixel(x + index % 60, y + index / 60).unwrap().green().abs_diff(pixel.green()) > 40
        };
        // Where a line is cut off, it is smoothed a little differently.
        assert!((0..).zip(pane.pixels()).filter(is_off).count() < 36, "the pane at {x}, {y}");
    }
}

#[test]
fn every_country_and_terrain_has_its_own_look() {
    let mut looks = Vec::new();
    for land in Land::ALL.map(Some).into_iter().chain([None]) {
        for (terrain, ..) in Terrain::LEGEND {
            let mut map = Map::new(3, 3);
            map.land = land;
            map.set_terrain(at("B2"), terrain);
            let look = landscape(&map, &seen(&map, 0)).paint(Point::new(-20.0, -10.0), [40, 50]);
            assert!(!looks.contains(&look), "{terrain:?} in {land:?}");
            looks.push(look);
        }
    }
}

#[test]
fn labels_keep_clear_of_each_other() {
    let label = Mark::Label { at: Point::new(1.0, 1.0), text: "38% falls".into(), colour: GOLD };
    let plates = over_the_pieces(&vec![label; 3], &seen(&tower(), 0)).into_iter().filter_map(|shape| match shape {
        Shape::Rect { min, max, .. } => Some((min.y, max.y)),
        _ => None,
    });
    let plates: Vec<_> = plates.collect();
    assert!(plates.len() == 3 && plates.is_sorted_by(|lower, upper| upper.1 <= lower.0));
}
