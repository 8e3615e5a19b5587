//! Maps, tokens and marks as images, painted on the CPU. The window and the exports show the same pictures.

mod backdrop;
mod canvas;
mod diagram;
pub mod fonts;
mod glyphs;
mod marks;
pub mod palette;
mod picture;
pub mod preview;
mod secrets;
mod shape;
mod side_view;
mod terrain;
mod token;

pub use backdrop::Backdrop;
pub use diagram::{Diagram, Figure, Piece, Posture, thumbnail};
pub use fonts::{Font, font_with};
pub use marks::{AreaStyle, Mark};
pub use palette::Colour;
pub use picture::{Encoding, Header, MAX_MEGAPIXELS, Picture};
pub use secrets::{note_marks, secret_door_mark, secret_doors};
pub use shape::{Align, Point, Shape, Stroke};
pub use side_view::{Ending, SideView};
#[cfg(test)]
pub use terrain::terrain;
pub use terrain::{Chunk, Look, MAX_SQUARE, Region, terrain_with};
pub use tiny_skia::Pixmap;
pub use token::{TokenLook, Trimmings, glyph, token};

#[cfg(test)]
mod tests;
