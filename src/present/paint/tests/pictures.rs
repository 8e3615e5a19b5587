//! Pictures checked by their pixels.

use tiny_skia::IntRect;

use crate::grid::sketch::{self, at};
use crate::grid::{Barrier, Edge, Feet, Footprint, Map, Square, Terrain};
use crate::present::paint::areas::outline;
use crate::present::paint::glyphs::TABLE;
use crate::present::paint::palette::{self, DANGER, GOLD, GUARDED, PERIL, REACH, TEXT, VITALITY, WOUNDS};
use crate::present::paint::*;

/// Every terrain and barrier, and ground of several heights.
fn keep() -> Map {
    let mut map = sketch::map(&[
        "####################",
        "#22222#....vvv...#.#",
        "#22222#....vvv.#.+.#",
        "#22222s...vvvv...#.#",
        "#22222....=====..#/#",
        "#.........=====,,..#",
        "#.........vvvv.,...#",
        "#..........vvv.....#",
        "#..........vvv.#...#",
        "#,,..#......vvv....#",
        "#,~~...11...vvv....#",
        "#~~~~..144..vvv..~.#",
        "####################",
    ]);
    map.set_ground(at("G4"), Feet(5));
    for (square, barrier) in [("Q10", Barrier::Wall), ("R10", Barrier::Door), ("S10", Barrier::Wall)] {
        map.set_barrier(Edge::NorthOf(at(square)), Some(barrier));
    }
    for (square, barrier) in [("Q10", Barrier::Wall), ("Q11", Barrier::OpenDoor), ("Q12", Barrier::Wall)] {
        map.set_barrier(Edge::WestOf(at(square)), Some(barrier));
    }
    map
}

fn push_into_the_chasm(map: &Map) -> Diagram<'_> {
    let piece = |figure, side, square, size| {
        let mut piece = Piece::new(TokenLook::stock(figure, side), Footprint::new(at(square), size));
        piece.trimmings.pools = vec![(0.7, VITALITY), (1.0, WOUNDS)];
        piece
    };
    let (mut giant, mut guard) = (piece("hill-giant", 0, "F8", 2), piece("orc", 1, "I3", 1));
    giant.trimmings.active = true;
    giant.name = "Hill giant".into();
    guard.trimmings.badges = vec![("guard".into(), GOLD), ("prone".into(), WOUNDS)];
    let tile = |square, colour, label: &str| Mark::Tile {
        footprint: Footprint::single(at(square)),
        colour,
        label: label.into(),
    };
    let area = |square, side, colour, style| Mark::Area {
        squares: Footprint::new(at(square), side).squares().collect(),
        colour,
        style,
    };
    let figure = |value: &str, label: &str, colour| Headline { value: value.into(), label: label.into(), colour };
    let fallen = Piece { posture: Posture::Down, ..piece("wolf", 4, "C7", 1) };
    Diagram {
        title: "Hill giant's greatclub at Orc".into(),
        caption: vec!["Attack +16 against Defense 10.".into()],
        tokens: vec![
            giant,
            guard,
            fallen,
            piece("sword", 1, "I8", 1),
            piece("bow", 2, "D3", 1),
            piece("wizard", 3, "E4", 1),
        ],
        marks: vec![
            area("D6", 6, REACH, AreaStyle::Outlined),
            area("H2", 3, GUARDED, AreaStyle::Hatched),
            tile("J8", GOLD, "23%"),
            tile("K8", GOLD, "19%"),
            tile("L8", PERIL, "13%"),
            Mark::Arrow { points: vec![Point::new(8.9, 7.6), Point::new(11.7, 7.6)], colour: GOLD, dashed: false },
            Mark::Arrow {
                points: vec![Point::new(9.5, 4.5), Point::new(14.5, 4.5), Point::new(15.5, 3.5)],
                colour: TEXT,
                dashed: true,
            },
            Mark::Label { at: Point::new(15.5, 3.2), text: "30 ft".into(), colour: TEXT },
            Mark::Badge { at: Point::new(9.5, 4.5), glyph: "warning".into(), colour: DANGER },
            Mark::Ring { footprint: Footprint::single(at("D3")), colour: GOLD },
        ],
        side_view: Some(side_view(3, Ending::Drop { depth: Feet(50), dice: "5d6".into() })),
        figures: vec![figure("95%", "Hit", TEXT), figure("55%", "Pushed", GOLD), figure("13%", "Falls", DANGER)],
        ..Diagram::new(map)
    }
}

fn side_view(squares: usize, ending: Ending) -> SideView {
    SideView { ground: vec![Feet(0); squares], flying: None, side: 1, colour: palette::side(1), ending }
}

fn crop(picture: &Pixmap, region: Region, side: u32) -> Pixmap {
    let (x, y) = (i32::from(region.corner.x) * side as i32, i32::from(region.corner.y) * side as i32);
    let rect = IntRect::from_xywh(x, y, region.columns as u32 * side, region.rows as u32 * side).unwrap();
    picture.clone_rect(rect).unwrap()
}

fn square(map: &Map, name: &str) -> Pixmap {
    terrain(map, Region { corner: at(name), columns: 1, rows: 1 }, 32)
}

fn brightness(picture: &Pixmap) -> u32 {
    picture.pixels().iter().map(|pixel| u32::from(pixel.green())).sum()
}

fn all_differ<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

#[test]
fn chunks_join_exactly_as_the_whole_map_paints() {
    let map = keep();
    let whole = terrain(&map, Region::whole(&map), 21);
    for corner in map.squares().filter(|square| square.x % 4 == 0 && square.y % 3 == 0) {
        let region = Region { corner, columns: 4, rows: 3.min(map.height() - corner.y) };
        assert!(terrain(&map, region, 21) == crop(&whole, region, 21), "the chunk at {corner}");
    }
}

#[test]
fn the_map_is_opaque_and_what_lies_beyond_it_is_not() {
    let picture = terrain(&keep(), Region { corner: at("K1"), columns: 12, rows: 13 }, 8);
    for (index, pixel) in picture.pixels().iter().enumerate() {
        assert_eq!(pixel.alpha(), if index % 96 < 80 { 255 } else { 0 });
    }
}

#[test]
fn every_terrain_and_barrier_has_its_own_look() {
    let mut looks = Vec::new();
    for (kind, ..) in Terrain::LEGEND {
        let mut map = Map::new(3, 3);
        map.set_terrain(at("B2"), kind);
        looks.push(square(&map, "B2"));
    }
    for barrier in [Barrier::Wall, Barrier::Door, Barrier::OpenDoor] {
        let mut map = Map::new(3, 3);
        map.set_barrier(Edge::NorthOf(at("B2")), Some(barrier));
        looks.push(square(&map, "B2"));
    }
    assert!(all_differ(&looks));
}

#[test]
fn higher_ground_is_lighter_and_shades_the_ground_below() {
    let levels = ["000", "111", "222", "666"].map(|row| brightness(&square(&sketch::map(&[row; 3]), "B2")));
    assert!(levels.is_sorted_by(|a, b| a < b), "{levels:?}");
    assert!(brightness(&square(&sketch::map(&["200"; 3]), "B2")) < levels[0]);
}

#[test]
fn every_glyph_draws_and_an_unknown_name_draws_a_question_mark() {
    let unknown = glyph("no such thing", 24);
    let names: Vec<_> = TABLE.iter().map(|entry| entry.0).collect();
    assert!(!names.contains(&"no such thing") && brightness(&unknown) > 0 && all_differ(&names));
    for name in names {
        let picture = glyph(name, 24);
        assert!(picture != unknown && brightness(&picture) > 20 * 255, "{name}");
    }
}

#[test]
fn sides_differ_in_shape_as_well_as_colour() {
    let bright_parts = |side| -> Vec<bool> {
        token(&TokenLook::stock("fighter", side), palette::Palette::Usual, 48)
            .pixels()
            .iter()
            .map(|p| p.red().max(p.green()).max(p.blue()) > 120)
            .collect()
    };
    let shapes: Vec<_> = (0..8).map(bright_parts).collect();
    for (side, shape) in shapes.iter().enumerate() {
        for other in &shapes[..side] {
            assert!(shape.iter().zip(other).filter(|(a, b)| a != b).count() > 12, "side {side}");
        }
    }
}

#[test]
fn an_outline_goes_round_the_outside_and_round_holes() {
    let block: Vec<Square> = Footprint::new(at("A1"), 3).squares().collect();
    assert_eq!(outline(&block).len(), 12);
    let ring: Vec<Square> = block.into_iter().filter(|&square| square != at("B2")).collect();
    assert_eq!(outline(&ring).len(), 16);
}

#[test]
fn an_arrow_that_goes_nowhere_draws_nothing() {
    for points in [vec![], vec![Point::new(1.0, 1.0); 2]] {
        assert_eq!(Mark::Arrow { points, colour: GOLD, dashed: false }.shapes(&Projection::default()), []);
    }
}

#[test]
fn a_side_view_names_the_distance_the_depth_and_the_dice() {
    let view = side_view(3, Ending::Drop { depth: Feet(60), dice: "6d6".into() });
    let texts = view.shapes(Point::new(300.0, 90.0)).into_iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text),
        _ => None,
    });
    assert_eq!(texts.collect::<Vec<_>>(), ["10 ft", "5", "60 ft", "6d6"]);
    assert_eq!(side_view(0, Ending::Open).shapes(Point::new(300.0, 90.0)), []);
}

#[test]
fn a_diagram_is_a_png_with_room_for_its_frame() {
    let map = keep();
    let picture = Pixmap::decode_png(&push_into_the_chasm(&map).png(16)).unwrap();
    assert!(picture.width() > 20 * 16 && picture.height() > 13 * 16);
}

#[test]
fn a_board_can_be_painted_down_to_one_pixel_a_square() {
    let map = keep();
    for side in 1..8 {
        assert_eq!(push_into_the_chasm(&map).board(side).width(), 20 * side);
    }
}

#[test]
fn huge_maps_are_capped_and_thumbnails_fit() {
    let map = Map::new(256, 2);
    assert!(Diagram::new(&map).picture(10_000).width() < 4500);
    assert_eq!(thumbnail(Diagram::new(&map), 100).width(), 100);
    let tokens = vec![Piece::new(TokenLook::stock("ranger", 0), Footprint::single(at("B2")))];
    let small = thumbnail(Diagram { tokens, ..Diagram::new(&keep()) }, 200);
    assert!(small.width() == 200 && (100..150).contains(&small.height()), "a diamond is twice as wide as high");
}

#[test]
fn a_region_round_some_squares_stops_at_the_edge_of_the_map() {
    let map = keep();
    assert_eq!(Region::around(&map, [at("B2"), at("E3")], 2), Region { corner: at("A1"), columns: 7, rows: 5 });
    assert_eq!(Region::around(&map, [], 2), Region::whole(&map));
}
