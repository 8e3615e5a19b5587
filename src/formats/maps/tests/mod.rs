//! Small files with the quirks of real ones.

mod dungeons;
mod pictures;
mod refusals;
mod uvtt;

use std::path::Path;

use super::{Alignment, Import, import};
use crate::content::Library;
use crate::grid::Square;
use crate::present::paint::Pixmap;

/// Also asserts that the encounter opens once it is saved.
fn imported(bytes: impl AsRef<[u8]>) -> Import {
    let import = import(Path::new("old_mill.map"), bytes.as_ref(), Alignment::default()).unwrap();
    assert_eq!(import.draft.encounter(Library::shipped()).unwrap().map, *import.draft.map());
    import
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let mistakes = import(Path::new("old_mill.map"), bytes.as_ref(), Alignment::default()).unwrap_err();
    assert_eq!(mistakes.list[0].file, "old_mill.map");
    mistakes.list[0].cause.clone()
}

fn rows(import: &Import) -> Vec<String> {
    let map = import.draft.map();
    (0..map.height()).map(|y| (0..map.width()).map(|x| map.letter(Square::new(x, y))).collect()).collect()
}

#[track_caller]
fn assert_reports(import: &Import, words: &str) {
    assert!(import.report.iter().any(|line| line.contains(words)), "{:#?}", import.report);
}

fn png(width: u32, height: u32) -> Vec<u8> {
    Pixmap::new(width, height).unwrap().encode_png().unwrap()
}
