//! Light, darkness and fog of war. The ground is painted as by day, and each pixel then takes the shade of its square.

mod coverage;
mod flames;
mod lookout;
mod shading;
mod tints;

pub use coverage::{Coverage, Unlit};
pub use flames::Fire;
pub use lookout::Lookout;
pub use shading::{Shade, Shading};
pub(super) use tints::Tint;
