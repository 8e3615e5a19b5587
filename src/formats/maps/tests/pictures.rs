//! Plain pictures, and saving a background.

use std::fs;
use std::path::Path;

use super::{assert_reports, imported, png};
use crate::formats::maps::{Alignment, Scale, import, save_picture};
use crate::present::paint::Point;

fn squares(name: &str, bytes: &[u8], scale: Scale, origin: Point) -> (i16, i16, f64) {
    let draft = import(Path::new(name), bytes, Alignment { scale, origin }).unwrap().draft;
    (draft.map().width(), draft.map().height(), draft.background.unwrap().square().get())
}

#[test]
fn a_picture_is_cut_into_the_squares_that_were_asked_for() {
    let (picture, corner) = (png(100, 55), Point::default());
    assert_eq!(squares("a.png", &picture, Scale::Square(10.0), corner), (10, 6, 10.0));
    assert_eq!(squares("a.png", &picture, Scale::Columns(8), corner), (8, 5, 12.5));
    assert_eq!(squares("a.png", &picture, Scale::Columns(8), Point::new(20.0, 5.0)), (8, 5, 10.0));
}

#[test]
fn a_guess_comes_from_the_name_or_a_usual_size_and_is_stated() {
    let (picture, corner) = (png(420, 280), Point::default());
    assert_eq!(squares("Box [21 x 14].png", &picture, Scale::Guess, corner), (21, 14, 20.0));
    assert_eq!(squares("mill 420x280.png", &picture, Scale::Guess, corner), (6, 4, 70.0));
    assert_eq!(squares("mill 0x0.png", &png(90, 31), Scale::Guess, corner), (30, 11, 3.0));
    assert_reports(&imported(picture), "guessed to be 70 pixels");
}

#[test]
fn saving_a_picture_never_replaces_another() {
    let folder = tempfile::tempdir().unwrap();
    let (level, picture) = (folder.path().join("mill.ron"), png(30, 30));
    let saved = || {
        let mut draft = imported(&picture).draft;
        assert_eq!(fs::read(save_picture(&mut draft, &picture, &level).unwrap()).unwrap(), picture);
        draft.background.unwrap().picture().to_owned()
    };
    fs::write(folder.path().join("mill-background.png"), "a holiday").unwrap();
    assert_eq!([saved(), saved()], ["mill-background-2.png"; 2]);
    assert_eq!(fs::read(folder.path().join("mill-background.png")).unwrap(), b"a holiday");
    fs::write(folder.path().join("old_mill.png"), &picture).unwrap();
    assert_eq!(saved(), "old_mill.png");
}
