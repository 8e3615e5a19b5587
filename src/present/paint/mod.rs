//! Maps, tokens and marks as images, painted on the CPU. The window and the exports show the same pictures.

mod altitude;
mod areas;
mod backdrop;
mod canvas;
mod country;
mod diagram;
mod effects;
mod figure;
pub mod fonts;
mod glyphs;
mod light;
mod marks;
mod medium;
pub mod palette;
mod picture;
mod piece;
pub mod preview;
pub mod projection;
mod region;
mod secrets;
mod shape;
mod side_view;
mod stamp;
mod terrain;
mod token;
mod zones;

pub use altitude::{as_drawn, squares_up};
pub use areas::AreaStyle;
pub use backdrop::Backdrop;
pub use diagram::{Diagram, Headline, thumbnail};
pub use effects::{Burst, Effect, Element, Missile, Spot, Trail, Word};
pub use figure::{Posture, Standee, TokenLook, likeness, standee, token_fault};
pub use fonts::{Font, font_with};
pub use light::{Coverage, Fire, Lookout, Shade, Shading, Unlit};
pub use marks::{Mark, over_the_pieces};
#[cfg(test)]
pub use medium::Medium;
pub use palette::Colour;
pub use picture::{Encoding, Header, MAX_MEGAPIXELS, Picture};
pub use piece::{Piece, Trimmings};
pub use projection::{Angle, Projection};
pub use region::Region;
pub use secrets::{note_marks, secret_door_mark, secret_doors};
pub use shape::{Align, Point, Shape, Stroke};
pub use side_view::{Ending, SideView};
pub use stamp::{Art, Stamp, stamps};
#[cfg(test)]
pub use terrain::terrain;
pub use terrain::{Chunk, Landscape, Look, MAX_SQUARE, sky, terrain_with};
pub use tiny_skia::Pixmap;
pub use token::{glyph, token};
pub use zones::zone_marks;

#[cfg(test)]
mod tests;
