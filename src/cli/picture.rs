//! What `--png` does.

use std::path::Path;

use super::failure::Failure;
use crate::files;
use crate::paint::Diagram;

const PIXELS_PER_SQUARE: u32 = 96;

pub fn save(file: &Path, diagram: &Diagram) -> Result<(), Failure> {
    files::write(file, &diagram.png(PIXELS_PER_SQUARE)).map_err(|error| Failure::Refused(error.to_string()))
}
