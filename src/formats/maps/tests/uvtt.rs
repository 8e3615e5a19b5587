//! Universal VTT.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{assert_reports, imported, png, refusal, rows};
use crate::content::{Lamp, Light};
use crate::formats::maps::{Alignment, Import, import};
use crate::grid::sketch::at;
use crate::grid::{Barrier, Direction, Edge, Feet, Footprint};

fn line(points: &[(f64, f64)]) -> Value {
    points.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect()
}

fn portal(from: (f64, f64), to: (f64, f64), closed: bool) -> Value {
    json!({ "position": { "x": 99, "y": 99 }, "bounds": line(&[from, to]), "closed": closed })
}

fn file(side: f64, mut keys: Value) -> String {
    keys["resolution"]["map_size"] = json!({ "x": side, "y": side });
    keys.to_string()
}

/// Such as "B1 west #", row by row.
fn barriers(import: &Import) -> Vec<String> {
    let map = import.draft.map();
    let mut found = Vec::new();
    for square in map.squares() {
        for (edge, side) in [(Edge::NorthOf(square), "north"), (Edge::WestOf(square), "west")] {
            let letter = |barrier: Barrier| ['#', '+', '/'][barrier as usize];
            found.extend(map.barrier(edge).map(|barrier| format!("{square} {side} {}", letter(barrier))));
        }
    }
    found
}

#[test]
fn a_cropped_file_keeps_only_the_walls_in_its_picture() {
    let import = imported(file(
        3.0,
        json!({
            "resolution": { "map_origin": { "x": 10, "y": 20 } },
            "line_of_sight": [line(&[(11.3, -50.0), (10.8, 22.0)]), line(&[(40.0, 20.0), (40.0, 23.0)]), line(&[(12.5, 20.5); 2]), []],
            "portals": [portal((11.0, 22.0), (11.0, 23.0), true), portal((2.0, 2.0), (2.0, 3.0), true)],
            "lights": null,
        }),
    ));
    assert_eq!(barriers(&import), ["B1 west #", "B2 west #", "B3 west +"]);
    assert_reports(&import, "outside the picture");
}

#[test]
fn a_wall_through_the_centres_passes_them_all_on_one_side() {
    let wall = line(&[(1.4999, 0.0), (1.5001, 1.0), (1.5001, 2.0), (1.4999, 2.1), (1.4999, 3.0)]);
    let import = imported(file(3.0, json!({ "line_of_sight": [wall] })));
    assert_eq!(barriers(&import), ["B1 west #", "B2 west #", "B3 west #"]);
}

#[test]
fn a_hairline_gap_is_closed_and_a_doorway_is_not() {
    let walls = [[0.0, 0.45], [0.6, 1.0], [2.0, 3.0]].map(|[top, foot]| line(&[(1.0, top), (1.0, foot)]));
    assert_eq!(barriers(&imported(file(3.0, json!({ "line_of_sight": walls })))), ["B1 west #", "B3 west #"]);
}

#[test]
fn a_door_between_two_centres_still_gives_a_way_through() {
    let walls = [line(&[(1.0, 0.0), (1.0, 0.7)]), line(&[(1.0, 1.4), (1.0, 3.0)])];
    let import =
        imported(file(3.0, json!({ "line_of_sight": walls, "portals": [portal((1.0, 0.7), (1.0, 1.4), true)] })));
    assert_eq!(barriers(&import), ["B1 west #", "B2 west +", "B3 west #"]);
    assert_reports(&import, "widened to a square: B2.");
}

#[test]
fn an_unclosed_portal_is_a_window_except_in_arkenforge() {
    let leaf = [(1.35, 0.0), (1.35, 1.0), (1.6, 1.0), (1.7, 0.4), (1.6, 0.0)];
    let portals: Vec<_> = leaf.windows(2).map(|side| portal(side[0], side[1], false)).collect();
    let window = imported(file(3.0, json!({ "portals": portals[..1] })));
    assert_eq!(barriers(&window), ["B1 west #"]);
    assert_reports(&window, "Windows became walls");
    let walls = [line(&[(1.0, 1.0), (1.0, 2.0)])];
    let door = file(3.0, json!({ "software": "Arkenforge", "portals": portals, "objects_line_of_sight": walls }));
    assert_eq!(barriers(&imported(door)), ["B1 west /", "B2 west #"]);
}

#[test]
fn a_pillar_is_solid_and_a_sealed_room_is_reported() {
    let ring = [line(&[(1.2, 1.2), (1.8, 1.2), (1.8, 1.8), (1.2, 1.8), (1.2, 1.2)])];
    let pillar = imported(file(3.0, json!({ "objects_line_of_sight": ring })));
    assert_eq!(rows(&pillar), ["...", ".#.", "..."]);
    assert!(barriers(&pillar).is_empty());
    assert_reports(&imported(file(3.0, json!({ "line_of_sight": ring }))), "to the ones at: B2.");
}

#[test]
fn a_light_is_bright_for_half_its_range_in_the_square_that_it_stands_in() {
    let light = |x: f64, y: f64, range: f64| json!({ "position": { "x": x, "y": y }, "range": range });
    let lights = [
        light(10.9, 21.2, 8.0),
        light(10.1, 21.9, 2.0),
        light(12.5, 20.5, 0.4),
        light(2.0, 2.0, 8.0),
        light(11.5, 20.5, 0.0),
    ];
    let resolution = json!({ "map_origin": { "x": 10, "y": 20 } });
    let import = imported(file(3.0, json!({ "resolution": resolution, "lights": lights })));
    assert_eq!(
        import.draft.lighting.lamps,
        [Lamp { at: at("A2"), feet: Feet(20) }, Lamp { at: at("C1"), feet: Feet(5) }]
    );
    assert_reports(&import, "are left out: 2.");
    assert_reports(&import, "change nothing until");
}

#[test]
fn the_ambient_light_goes_by_its_brightest_channel() {
    let with = |colour: &str| imported(file(3.0, json!({ "environment": { "ambient_light": colour } })));
    let colours = [
        ("ffffffff", Light::Bright),
        ("ff4040A0", Light::Shadowy),
        ("ff1a1a2e", Light::Dark),
        ("#000000", Light::Dark),
    ];
    for (colour, light) in colours {
        assert_eq!(with(colour).draft.lighting.ambient, light, "{colour}");
    }
    assert_reports(&with("dusk"), "not a colour");
}

#[test]
fn the_picture_spans_the_map_whatever_the_file_says_of_its_scale() {
    let (picture, resolution) = (png(30, 30), json!({ "pixels_per_grid": 256 }));
    let text = STANDARD.encode(&picture);
    for image in [text.clone(), format!("data:image/png;base64,{}\n{}", &text[..8], &text[8..])] {
        let import = imported(file(3.0, json!({ "resolution": resolution, "image": image })));
        assert_eq!((import.picture.unwrap(), import.draft.background.unwrap().square().get()), (picture.clone(), 10.0));
    }
    assert!(refusal(file(3.0, json!({ "image": text[..60] }))).contains("cut short"));
}

#[test]
fn a_named_picture_is_looked_for_only_beside_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mill.png"), png(30, 30)).unwrap();
    let found = |at: &Path, name: &str| {
        let bytes = file(3.0, json!({ "image": name }));
        import(&folder.path().join(at), bytes.as_bytes(), Alignment::default()).unwrap().picture.is_some()
    };
    assert!(found(Path::new("mill.uvtt"), "C:\\maps\\mill.png"));
    assert!(!found(Path::new("inner/mill.uvtt"), "../mill.png"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_room_of_any_shape_does_not_leak(radii in prop::collection::vec(2.0..5.4_f64, 5..14), gap in 0.0..0.25_f64) {
        let corner = |index: usize| {
            let (sin, cos) = (index as f64 / radii.len() as f64 * std::f64::consts::TAU).sin_cos();
            (6.5 + cos * radii[index % radii.len()], 6.5 + sin * radii[index % radii.len()])
        };
        // Each side is a line of its own, and stops short of the next.
        let sides = (0..radii.len()).map(|index| {
            let (from, to) = (corner(index), corner(index + 1));
            let share = 1.0 - gap / (to.0 - from.0).hypot(to.1 - from.1);
            line(&[from, (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)])
        });
        let import = imported(file(13.0, json!({ "line_of_sight": sides.collect::<Value>() })));
        let (mut reached, mut next) = (vec![at("G7")], 0);
        while let Some(&square) = reached.get(next) {
            let steps = import.draft.map().steps(Footprint::single(square));
            for direction in Direction::ALL.into_iter().filter(|&direction| steps.allows(direction)) {
                reached.extend(Some(square.toward(direction)).filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        prop_assert!(reached.len() > 1 && !reached.contains(&at("A1")));
    }
}
