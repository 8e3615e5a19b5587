//! The settings file, and the scale of the interface.

use std::fs;

use bevy::prelude::*;

use crate::ai::Opponent;
use crate::app::input::SECTIONS;
use crate::app::schedule::SMALLEST_WINDOW;
use crate::app::settings::scale::opening_size;
use crate::app::settings::values::{FORMAT, Speed};
use crate::app::settings::{Policy, Settings, Store, percent};

const FIXTURE: &str = include_str!("../../../tests/fixtures/format-1/settings.ron");

fn folder_with(bytes: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.ron"), bytes).unwrap();
    folder
}

fn changed() -> Settings {
    Settings { speed: Speed::Slow, opponent: Opponent::Quick, ..default() }
}

#[test]
fn a_file_of_format_1_opens_whole_and_comes_back_from_a_save() {
    let (store, settings) = Store::open(Some(folder_with(FIXTURE.as_bytes()).path()));
    assert_eq!(store.trouble, None);
    let policies = [("balance", Policy::Best), ("cleave", Policy::Always), ("dive", Policy::Never)];
    let expected = Settings {
        format: FORMAT,
        scale: Some(125),
        colour_blind: true,
        reduced_motion: true,
        flat_board: false,
        speed: Speed::Fast,
        volume: Settings::default().volume,
        opponent: Opponent::Tactician,
        guard_at_end: false,
        show_movement: false,
        show_reach: false,
        show_guarded: false,
        show_knockback: false,
        show_threats: true,
        retired: (),
        policies: policies.map(|(key, policy)| (key.into(), policy)).into(),
        keys: settings.keys.clone(),
    };
    assert_eq!(settings, expected);
    for (id, keys) in [("guard", "J, Ctrl Alt Shift Pad5"), ("ruler", ""), ("zoom-in", "]"), ("ready", "R")] {
        let binding = SECTIONS.iter().flat_map(|section| section.1).find(|binding| binding.id == id).unwrap();
        let bound: Vec<String> = settings.keys.chords(binding).iter().map(ToString::to_string).collect();
        assert_eq!(bound.join(", "), keys);
    }

    let fresh = tempfile::tempdir().unwrap();
    let (mut store, usual) = Store::open(Some(fresh.path()));
    assert!(!store.keep(&usual) && fresh.path().read_dir().unwrap().count() == 0, "no change, no file");
    assert!(store.keep(&settings));
    assert_eq!(Store::open(Some(fresh.path())).1, settings);
}

#[test]
fn threats_are_on_until_their_own_key_turns_them_off() {
    for (keys, is_on) in [("", true), ("show_threats: false", true), ("threats: false", false)] {
        let (store, settings) = Store::open(Some(folder_with(format!("(format: 1, {keys})").as_bytes()).path()));
        assert_eq!((store.trouble, settings.show_threats), (None, is_on), "{keys}");
    }
}

#[test]
fn a_file_from_notepad_with_keys_left_out_reads() {
    let text = "\u{feff}(format: 1,\r\n speed: slow, opponent: quick)\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(Store::open(Some(folder_with(&bytes).path())).1, changed());
    }
}

#[test]
fn each_broken_file_is_set_aside_whole_with_its_cause() {
    let (folder, deep) = (tempfile::tempdir().unwrap(), format!("(format: 1, keys: {}", "[".repeat(100_000)));
    let cases: [(&[u8], &str); 10] = [
        (b"", "line 1"),
        (b"(format: 1,\n speed: ", "line 2"),
        (b"(speed: fast)", "format"),
        (b"(format: 1,\n\n sped: fast)", "line 3"),
        (b"(format: 1, scale: 0)", "from 75 to 300"),
        (b"(format: 1, volume: 101)", "from 0 to 100"),
        (br#"(format: 1, keys: {"gaurd": ["J"]})"#, "\"guard\""),
        (br#"(format: 1, keys: {"guard": ["Ctrl Jay"]})"#, "\"Jay\" is not a key"),
        (b"\x80\x81\x82", "not text"),
        (deep.as_bytes(), "line 1"),
    ];
    for (bytes, cause) in cases {
        fs::write(folder.path().join("settings.ron"), bytes).unwrap();
        let (mut store, settings) = Store::open(Some(folder.path()));
        let trouble = store.trouble.clone().unwrap();
        assert!(trouble.contains(cause) && trouble.contains("settings.ron"), "{trouble}");
        assert_eq!(settings, Settings::default());
        store.keep(&changed());
        assert_eq!(Store::open(Some(folder.path())).1, changed());
    }
    let kept: Vec<_> = folder.path().read_dir().unwrap().map(|it| fs::read(it.unwrap().path()).unwrap()).collect();
    assert!(cases.iter().all(|(bytes, _)| kept.iter().any(|kept| kept == bytes)));
}

#[test]
fn a_newer_format_is_never_written_over_even_if_it_comes_later() {
    let newer = b"(format: 2, speed: (moves: 3), voice: loud)";
    for at_first in [&newer[..], b"(format: 1)"] {
        let folder = folder_with(at_first);
        let (mut store, _) = Store::open(Some(folder.path()));
        fs::write(folder.path().join("settings.ron"), newer).unwrap();
        assert!(store.keep(&changed()));
        assert!(store.trouble.unwrap().contains("newer Fivefoot"));
        assert_eq!(fs::read(folder.path().join("settings.ron")).unwrap(), newer);
    }
}

#[test]
fn a_save_that_fails_says_so() {
    let folder = folder_with(b"");
    let (mut store, _) = Store::open(Some(&folder.path().join("settings.ron/under-a-file")));
    store.keep(&changed());
    assert!(store.trouble.unwrap().starts_with("The settings were not saved."));
}

#[test]
fn the_scale_follows_the_window_and_never_crowds_it() {
    let sizes = [[1280.0, 720.0], [1600.0, 900.0], [1920.0, 1080.0], [2560.0, 1440.0], [3440.0, 1440.0]];
    assert_eq!(sizes.map(|size| percent(None, size.into())), [100, 100, 125, 150, 175]);
    assert_eq!(percent(Some(200), Vec2::new(2560.0, 1440.0)), 200);
    assert_eq!(percent(Some(200), SMALLEST_WINDOW * 1.5), 150);
}

#[test]
fn the_window_opens_within_the_display_and_large_on_a_large_one() {
    let opening = |display: [f32; 2]| opening_size(Vec2::new(1600.0, 900.0), display.into());
    assert_eq!(opening([1280.0, 720.0]), Some(Vec2::new(1152.0, 648.0)));
    assert_eq!(opening([1920.0, 1080.0]), None);
    assert_eq!(opening([2560.0, 1440.0]).map(|window| percent(None, window)), Some(150));
}
