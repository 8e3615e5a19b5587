//! Exports, read back.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::content::{Encounter, Lamp, Library, Light, Lighting, Note, Placement, SideId};
use crate::formats::export::pdf::Tiling;
use crate::formats::export::{Format, Paper, Settings, export};
use crate::formats::maps::{self, Alignment};
use crate::grid::sketch::{self, at};
use crate::grid::{Barrier, Direction, Door, Edge, Feet, Footprint, Map, Terrain};
use crate::present::paint::{self, Pixmap, Region};

fn sized(format: Format, pixels: u32) -> Settings {
    Settings { pixels_per_square: Some(pixels), ..Settings::new(format) }
}

fn dd2vtt(map: &Map) -> Value {
    let file = export(&Encounter::new("Keep", map.clone()), None, sized(Format::Dd2vtt, 2)).unwrap();
    serde_json::from_slice(&file.bytes).unwrap()
}

fn read_back(file: &Value) -> Map {
    let import = maps::import(Path::new("keep.dd2vtt"), file.to_string().as_bytes(), Alignment::default()).unwrap();
    Map::clone(&import.draft.encounter(Library::shipped()).unwrap().map)
}

/// Every step that a creature of this side can take, from the places where it fits on `from_map`.
fn steps(map: &Map, side: u8, from_map: &Map) -> Vec<(Footprint, Direction)> {
    let places = map.squares().map(|at| Footprint::new(at, side)).filter(|&place| from_map.fits(place));
    let all = places.flat_map(|place| Direction::ALL.map(|direction| (place, direction)));
    all.filter(|&(place, direction)| map.steps(place).allows(direction)).collect()
}

fn any_map(terrains: &'static str, highest: i32) -> impl Strategy<Value = Map> {
    let barrier =
        prop::option::weighted(0.2, prop::sample::select(&[Barrier::Wall, Barrier::Door, Barrier::OpenDoor][..]));
    let cell = (prop::sample::select(terrains.as_bytes()), 0..=highest, barrier.clone(), barrier, any::<bool>());
    (1..8_i16, 1..8_i16, prop::collection::vec(cell, 49)).prop_map(|(width, height, cells)| {
        let mut map = Map::new(width, height);
        for (square, (letter, level, north, west, secret)) in map.squares().zip(cells) {
            map.set_terrain(square, Terrain::from_letter(letter.into()).unwrap());
            map.set_ground(square, Feet::from_squares(level));
            map.set_barrier(Edge::NorthOf(square), north);
            map.set_barrier(Edge::WestOf(square), west);
            map.set_secret(Door::In(square), secret);
            map.set_secret(Door::On(Edge::WestOf(square)), secret);
        }
        map
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_dd2vtt_keeps_which_steps_are_blocked(map in any_map("......#,~wvv=s+/", 2)) {
        let back = read_back(&dd2vtt(&map));
        for side in [1, 2] {
            prop_assert_eq!(steps(&back, side, &map), steps(&map, side, &map));
        }
        prop_assert_eq!(back, map);
    }

    #[test]
    fn the_lines_that_other_tools_read_block_the_same_steps(map in any_map("....#", 0)) {
        let mut file = dd2vtt(&map);
        file["fivefoot"] = Value::Null;
        prop_assert_eq!(steps(&read_back(&file), 1, &map), steps(&map, 1, &map));
    }
}

#[test]
fn a_dd2vtt_has_whole_runs_of_wall_and_a_portal_across_each_doorway() {
    let file = dd2vtt(&sketch::map(&["....", "##+#", "...."]));
    let spot = |x: f64, y: f64| json!({ "x": x, "y": y });
    assert_eq!(file["line_of_sight"][0], json!([spot(0.0, 1.0), spot(2.0, 1.0)]));
    let (position, bounds) = (spot(2.5, 1.5), [spot(2.0, 1.5), spot(3.0, 1.5)]);
    let door =
        json!({ "position": position, "bounds": bounds, "rotation": 0.0, "closed": true, "freestanding": false });
    assert_eq!(file["portals"], json!([door]));
    assert_eq!((&file["format"], &file["resolution"]["pixels_per_grid"]), (&json!(0.3), &json!(2)));
}

#[test]
fn a_dd2vtt_has_the_lights_for_other_tools_and_gives_them_back() {
    for ambient in Light::ALL {
        let lamps = vec![Lamp { at: at("C2"), feet: Feet(20) }, Lamp { at: at("A1"), feet: Feet(5) }];
        let lit = Encounter { lighting: Lighting { ambient, lamps }, ..Encounter::new("Keep", Map::new(4, 3)) };
        let bytes = export(&lit, None, sized(Format::Dd2vtt, 2)).unwrap().bytes;
        let torch = &serde_json::from_slice::<Value>(&bytes).unwrap()["lights"][0];
        assert_eq!((&torch["position"], &torch["range"]), (&json!({ "x": 2.5, "y": 1.5 }), &json!(8)));
        let back = maps::import(Path::new("keep.dd2vtt"), &bytes, Alignment::default()).unwrap();
        assert_eq!(back.draft.encounter(Library::shipped()).unwrap().lighting, lit.lighting);
    }
}

#[test]
fn walls_that_another_tool_has_changed_win_over_our_own_record() {
    let mut file = dd2vtt(&sketch::map(&["..v"]));
    file["line_of_sight"] = json!([[{ "x": 1, "y": 0 }, { "x": 1, "y": 1 }]]);
    assert!(read_back(&file).is_parted(at("A1"), at("B1")));
}

#[test]
fn a_png_made_in_strips_is_the_whole_map() {
    let map = sketch::map(&["..#..", ".2v~.", "..+s.", ",,#.."]);
    let png = export(&Encounter::new("Keep", map.clone()), None, sized(Format::Png, 500)).unwrap().bytes;
    assert!(Pixmap::decode_png(&png).unwrap() == paint::terrain(&map, Region::whole(&map), 500));
}

#[test]
fn what_is_left_out_leaves_no_trace() {
    let bare = Encounter::new("Keep", sketch::map(&["..###", "..###"]));
    let mut map = sketch::map(&["..+..", "..#.."]);
    map.set_secret(Door::In(at("C1")), true);
    let mut full = Encounter::new("Keep", map);
    full.notes.push(Note { at: at("B2"), text: "A pit".into(), secret: true });
    full.creatures.push(Placement::new(Arc::clone(&Library::shipped().creature("orc").unwrap()), SideId(0), at("A1")));
    let png = |encounter: &Encounter, settings| export(encounter, None, settings).unwrap().bytes;
    let hidden = Settings { creatures: false, ..sized(Format::Png, 40) };
    assert!(png(&full, hidden) == png(&bare, hidden));
    for shown in [
        Settings { creatures: true, ..hidden },
        Settings { secrets: true, ..hidden },
        Settings { grid: false, ..hidden },
    ] {
        assert!(png(&full, shown) != png(&bare, hidden), "{shown:?}");
    }
}

#[test]
fn a_size_over_the_limit_is_refused() {
    let huge = Encounter::new("Plain", Map::new(256, 256));
    for pixels in [0, 68, u32::MAX] {
        // 256 x 67 pixels is the longest side of a square picture within 300 megapixels.
        assert!(export(&huge, None, sized(Format::Png, pixels)).unwrap_err().contains("from 1 to 67 pixels"));
    }
}

#[test]
fn pages_hold_seven_inches_by_ten_and_are_turned_to_save_paper() {
    for paper in [Paper::A4, Paper::Letter] {
        for (size, pages) in [((7, 10), (1, 1)), ((10, 7), (1, 1)), ((8, 11), (1, 2)), ((21, 20), (3, 2))] {
            let tiling = Tiling::new(&Map::new(size.0, size.1), paper);
            assert_eq!((tiling.across, tiling.down), pages, "{size:?}");
        }
    }
}

#[test]
fn a_pdf_prints_each_square_an_inch_across_and_labels_its_pages() {
    let pdf = export(&Encounter::new("Keep", Map::new(13, 9)), None, sized(Format::Pdf(Paper::Letter), 4)).unwrap();
    let text = String::from_utf8_lossy(&pdf.bytes);
    // At 72 points to the inch: 7 x 9 squares and then 6 x 9.
    for words in ["[0 0 612 792]", "504 0 0 648 ", "432 0 0 648 ", "Page 2 of 2: H1 to M9.  Left: 1."] {
        assert!(text.contains(words), "{words}");
    }
}

/// The west room is the party's. `east` is the rest of each of its three rows.
fn keep(east: [&str; 3], more: &str, creatures: &str) -> Encounter {
    let rows = east.map(|east| format!("#...{east}"));
    let text = format!(r#"(format: 1, name: "Keep", map: {rows:?}, creatures: [{creatures}], {more})"#);
    Encounter::read("keep.ron", &text, Library::shipped()).unwrap()
}

const HERO: &str = r#"(kind: "fighter-1", side: "heroes", at: "B2"),"#;
const ROCK: [&str; 3] = ["#####"; 3];
const ROOM: [&str; 3] = ["#...#", "?...#", "#...#"];

#[track_caller]
fn look_alike(one: &Encounter, other: &Encounter) {
    let (png, pdf) = (Format::Png, Format::Pdf(Paper::A4));
    for (format, pixels, angled) in [(png, 20, false), (png, 5, false), (png, 16, true), (pdf, 9, false)] {
        let settings = Settings { creatures: true, angled, ..sized(format, pixels) };
        let bytes = |level, secrets| export(level, None, Settings { secrets, ..settings }).unwrap().bytes;
        assert!(bytes(one, false) == bytes(other, false) && bytes(one, true) != bytes(other, true), "{settings:?}");
    }
}

#[test]
fn what_lies_only_behind_a_secret_door_is_rock() {
    let rock = keep(ROCK, "", HERO);
    let furnished = r#"heights: ["000022222", "000022222", "000022222"], doors: ["F1 east", "H1 south secret"],
        walls: ["G3 north"], notes: [(at: "G2", text: "Gold"), (at: "I2", text: "Vault")], goal: (reach: "G2")"#;
    look_alike(&rock, &keep(["#..v#", "?.~.+", "#s..#"], furnished, HERO));
    look_alike(&rock, &keep(["....."; 3], r#"walls: ["D1-D3 east"], doors: ["D2 east secret"]"#, HERO));
    // The closet beyond it would show its shape.
    let closet = r#"walls: ["D1-D3 east", "F1-F3 east"], doors: ["D2 east secret"]"#;
    look_alike(&rock, &keep(["....."; 3], closet, HERO));
    // Monsters alone on a map are its first side.
    let [guard, lurker] = ["C2", "G2"].map(|at| format!("(kind: orc, side: orcs, at: \"{at}\"),"));
    look_alike(&keep(ROCK, "", &guard), &keep(["#..##", "?..##", "#####"], "", &(lurker + &guard)));
    look_alike(&keep(ROCK, "", ""), &keep(["#..##", "?..##", "#####"], "", ""));
}

#[test]
fn what_has_another_way_in_or_none_is_drawn() {
    look_alike(&keep(["#...#", "#...#", "+...#"], "", HERO), &keep(["#...#", "?...#", "+...#"], "", HERO));
    assert_eq!(keep(["#...#"; 3], "", HERO).handout().hidden, 0);
    // With the party inside, it is the other room that they do not know.
    let inside = keep(ROOM, "", &HERO.replace("B2", "G2")).handout().encounter;
    assert_eq!(["B2", "G2"].map(|square| inside.map.terrain(at(square))), [Terrain::Wall, Terrain::Floor]);
}

#[test]
fn unseen_creatures_leave_no_gap_in_numbers_or_colours() {
    let orc = |side, at, behaviour| format!("(kind: orc, side: {side}, at: \"{at}\", behaviour: {behaviour}),");
    let (seen, shut) = (orc("orcs", "D3", "wait"), ["#...#", "+...#", "#...#"]);
    let with = |east, unseen: &str| keep(east, "", &format!("{HERO}{unseen}{seen}"));
    look_alike(&with(ROCK, ""), &with(ROOM, &orc("ambush", "G2", "attack")));
    look_alike(&with(shut, ""), &with(shut, &orc("ambush", "G2", "wait")));
    assert_eq!(with(shut, &(orc("ambush", "G2", "wait") + &orc("orcs", "G3", "hold"))).handout().places, [0, 2, 3]);
}

#[test]
fn the_hidden_and_those_in_the_dark_are_left_out() {
    let (open, orc) = (["....."; 3], |more| format!("{HERO}(kind: orc, side: orcs, at: \"G2\", {more}),"));
    let shown = |keys, more| crate::rules::handout(&keep(open, keys, &orc(more))).places;
    assert_eq!([shown("", ""), shown("", "hidden: true")], [vec![0, 1], vec![0]]);
    assert_eq!([shown("light: dark", ""), shown("light: dark", "torch: true")], [vec![0], vec![0, 1]]);
}

#[test]
fn a_background_gives_away_nothing_that_is_painted_in_a_secret_room() {
    let thin = keep(["....."; 3], r#"walls: ["D1-D3 east"], doors: ["D2 east secret"]"#, HERO);
    let background = crate::content::Background::new("a.png", Default::default(), crate::content::Pixels::new(10.5));
    let png = |level: &Encounter, [west, east]: [u8; 2], settings| {
        let mut picture = Pixmap::new(95, 32).unwrap();
        for (place, pixel) in picture.data_mut().chunks_mut(4).enumerate() {
            pixel.copy_from_slice(&[if place % 95 < 42 { west } else { east }, 90, 90, 255]);
        }
        let picture = paint::Picture::decode(&picture.encode_png().unwrap()).unwrap();
        let backdrop = paint::Backdrop::new(Arc::new(picture), background.as_ref().unwrap());
        export(level, Some(&backdrop), settings).unwrap().bytes
    };
    for settings in
        [sized(Format::Png, 30), sized(Format::Png, 3), Settings { tracing: false, ..sized(Format::Png, 9) }]
    {
        assert!(png(&thin, [0, 0], settings) == png(&thin, [0, 255], settings), "{settings:?}");
        assert!(png(&thin, [0, 0], settings) != png(&thin, [255, 0], settings), "{settings:?}");
    }
    assert!(png(&thin, [0, 255], sized(Format::Png, 30)) == png(&keep(ROCK, "", HERO), [0, 0], sized(Format::Png, 30)));
}

#[test]
fn a_pdf_has_its_title_in_unicode() {
    let pdf = export(&Encounter::new("Имена", Map::new(2, 2)), None, sized(Format::Pdf(Paper::A4), 4)).unwrap();
    let text = String::from_utf8_lossy(&pdf.bytes);
    for key in ["/Title", "/ActualText"] {
        assert!(text.contains(&format!("{key} <FEFF0418043C0435043D0430>")), "{key}");
    }
    assert!(!text.contains("???") && pdf.warning.is_none());
}
