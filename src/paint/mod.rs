//! Maps, tokens and marks as images, painted on the CPU. The window and the exports show the same pictures.

mod canvas;
mod diagram;
pub mod fonts;
mod glyphs;
mod marks;
pub mod palette;
pub mod preview;
mod shape;
mod side_view;
mod terrain;
mod token;

pub use diagram::{Diagram, Figure, Piece, Posture, thumbnail};
pub use fonts::Font;
pub use glyphs::{glyph, glyph_names, has_glyph};
pub use marks::{AreaStyle, Mark, outline};
pub use palette::Colour;
pub use shape::{Align, Point, Shape, Stroke};
pub use side_view::{Ending, SideView};
pub use terrain::{Region, terrain};
pub use tiny_skia::Pixmap;
pub use token::{TokenLook, Trimmings, token};

#[cfg(test)]
mod tests;
