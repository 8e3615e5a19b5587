//! The map as a picture. A `Tile` describes a square, and the flat view and the angled one each draw that.

mod angled;
mod borders;
mod chunk;
mod draw;
mod flat;
mod ground;
mod growth;
mod jitter;
mod look;
mod props;
mod solids;
mod tile;
mod water;

pub use angled::{Landscape, sky};
pub use chunk::Chunk;
pub use draw::{MAX_SQUARE, terrain_with};
pub use look::Look;
#[cfg(test)]
pub use {draw::terrain, flat::DETAIL, tile::is_labelled};
