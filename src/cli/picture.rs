//! What `--png` does.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::content::Mistakes;
use crate::files;
use crate::paint::Diagram;

const PIXELS_PER_SQUARE: u32 = 96;

/// The ending is required, so that a slip such as `--png level.ron` replaces nothing.
pub fn file(typed: &str) -> Result<PathBuf, &'static str> {
    let is_png = Path::new(typed).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    is_png.then(|| typed.into()).ok_or("end its name in .png")
}

pub fn save(file: &Path, diagram: &Diagram) -> Result<(), Failure> {
    files::write(file, &diagram.png(PIXELS_PER_SQUARE)).map_err(|error| Mistakes::from(error).into())
}
