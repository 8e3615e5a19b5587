//! The map as a picture.

mod borders;
mod chunk;
mod draw;
mod flat;
mod ground;
mod growth;
mod jitter;
mod tile;
mod view;

pub use chunk::Chunk;
pub use draw::{MAX_SQUARE, terrain_with};
pub use view::{Look, Region};
#[cfg(test)]
pub use {draw::terrain, flat::DETAIL, tile::is_labelled};
