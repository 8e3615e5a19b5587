//! Encounters that load, however they were typed and saved.

use super::*;
use crate::content::{Health, SideId};
use crate::grid::sketch::at;
use crate::grid::{Barrier, Edge, Feet, Terrain};

#[test]
fn the_ledge_reads_as_it_is_drawn() {
    let level = read(LEDGE).unwrap();
    assert_eq!((level.name.as_str(), level.map.width(), level.map.height()), ("Ledge", 10, 5));
    assert_eq!((level.map.terrain(at("H2")), level.map.ground(at("H2"))), (Terrain::Chasm, Feet(-60)));
    assert_eq!(level.sides, ["giants", "orcs"]);
    let cast: Vec<_> = level.creatures.iter().map(|it| (it.name.as_str(), it.side, it.at)).collect();
    assert_eq!(cast, [("Hill giant", SideId(0), at("B2")), ("Grak", SideId(1), at("E3"))]);
}

#[test]
fn namesakes_are_numbered_around_names_that_are_taken() {
    let text = include_str!("../../../../tests/levels/four-a-side.ron");
    let names = |text: &str| read(text).unwrap().creatures.into_iter().map(|it| it.name).take(5).collect::<Vec<_>>();
    assert_eq!(names(text), ["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Hobgoblin 1"]);
    let renamed = text.replace(r#""C9""#, r#""C9", name: "orc 2""#);
    assert_eq!(names(&renamed), ["Orc 1", "Orc 3", "Orc 4", "orc 2", "Hobgoblin 1"]);
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let text = LEDGE.replace("Grak", "Ørjan 鬼 🐗");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let expected = read(&text).unwrap();
    assert_eq!(expected.creatures[1].name, "Ørjan 鬼 🐗");
    for bytes in [
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        text.replace('\n', "\r").into_bytes(),
        marked.into_bytes(),
    ] {
        assert_eq!(on_disk(bytes, |path| Encounter::open(path, Library::shipped())).unwrap(), expected);
    }
    assert!(checked(wide(&text, u16::to_le_bytes)).to_string().contains("save the file as UTF-8"));
}

#[test]
fn case_spaces_and_other_ways_to_write_ron_read_the_same() {
    for (old, new) in [
        ("chasm_depth: 60", "ChasmDepth: /* feet */ \" 60\" // deep\n"),
        ("\"hill-giant\"", "\" Hill Giant \""),
        ("kind: \"orc\"", "KIND: Orc"),
        ("\"E3\"", "\" e3\""),
        ("\"Grak\"", "Some(\"\u{a0}Grak \")"),
        ("\"Grak\"", "r#\"Grak\"#"),
        ("\"#......vv#\"", "\" #......VV# \""),
        ("(\n", "#![enable(implicit_some)]\nEncounter(\n"),
        ("format: 1", "format: 1, rules: \"D20\", options: {}, briefing: None, heights: None"),
        ("],\n)\n", "]) // the end"),
    ] {
        assert_eq!(ledge(old, new), read(LEDGE), "{new}");
    }
}

#[test]
fn a_side_is_one_side_in_any_case() {
    let level = ledge(r#""orcs""#, r#"" GIANTS""#).unwrap();
    assert_eq!((level.sides, level.creatures[1].side), (vec!["giants".to_owned()], SideId(0)));
}

#[test]
fn options_are_a_map_or_a_struct() {
    for text in [r#"{ " Health": "SEPARATE", "wound_stun": true }"#, "(health: separate, wound_stun: \"on\")"] {
        let options = with(&format!("options: {text}")).unwrap().options.d20();
        assert_eq!((options.health, options.wound_stun), (Health::Separate, true));
    }
}

#[test]
fn a_briefing_keeps_its_paragraphs_and_not_its_indent() {
    assert_eq!(with("briefing: \"One\n    two.\n\n    Three.\"").unwrap().briefing, "One two.\n\nThree.");
}

#[test]
fn heights_count_in_fives_from_digits_to_letters() {
    let rows = r#"heights: ["0000000000", "00019aZ000", "0000000000", "0000000000", "0000000000"]"#;
    let map = with(rows).unwrap().map;
    assert_eq!(["D2", "E2", "F2", "G2"].map(|name| map.ground(at(name)).0), [5, 45, 50, 175]);
}

#[test]
fn a_door_is_cut_into_a_run_of_wall() {
    let map = with(r#"doors: ["f3 EAST", "G4 west open"], walls: ["F4 - F2 east", "E2 south"]"#).unwrap().map;
    let west_of = ["G1", "G2", "G3", "G4"].map(|name| map.barrier(Edge::WestOf(at(name))));
    assert_eq!(west_of, [None, Some(Barrier::Wall), Some(Barrier::Door), Some(Barrier::OpenDoor)]);
    assert!(map.is_parted(at("E2"), at("E3")));
}

#[test]
fn a_tiny_creature_may_share_and_a_large_one_may_overhang() {
    assert!(ledge(r#""E3""#, r#""B2", size: "tiny""#).is_ok());
    assert!(ledge(r#""B2""#, r#""G2""#).is_ok());
}

#[test]
fn the_largest_map_and_cast_load() {
    let rows = format!("\"{}\",", ".".repeat(256)).repeat(256);
    let cast = (0..500).map(|n| format!("(kind: orc, side: {}, at: \"{}{}\"),", n % 2, ["A", "IV"][n % 2], n / 2 + 1));
    let level = read(&format!("(format: 1, name: \"Big\", map: [{rows}], creatures: [{}])", cast.collect::<String>()));
    assert_eq!(level.unwrap().creatures[499].at, at("IV250"));
}

#[test]
fn a_shipped_level_opens_by_name() {
    let open = |name| Encounter::open(name, Library::shipped());
    assert_eq!(open("Pike Line").unwrap().name, "The Pike Line");
    says(open("brigde"), "Did you mean \"bridge\"?");
    says(open("absent.ron"), "absent.ron: cannot read it: no such file");
}
