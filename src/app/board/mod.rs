//! The board: a map with tokens and marks, zoomed and panned, that reports what is pointed at.
//!
//! It knows nothing of fights. A screen sets [`Ground`], [`Scenery`], [`Tokens`], [`Marks`] and [`View::frame`],
//! and reads [`Pointer`].

mod areas;
mod cursor;
mod overlay;
mod pointer;
mod scenery;
mod terrain;
mod tokens;
mod view;

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

pub use cursor::{Arrows, Cursor, roam};
pub use pointer::Pointer;
pub use scenery::Scenery;
pub use view::View;

use crate::grid::Map;
use crate::present::paint::{Colour, Mark, Piece, Pixmap, Point};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ground>().init_resource::<Tokens>().init_resource::<Marks>();
    app.add_plugins((view::plugin, pointer::plugin, terrain::plugin, areas::plugin, tokens::plugin, overlay::plugin));
    app.add_plugins(scenery::plugin);
}

/// The map to show. When the `Arc` changes, the squares that differ are painted again.
#[derive(Resource, Default)]
pub struct Ground(pub Option<Arc<Map>>);

/// Back to front.
#[derive(Resource, Default, PartialEq)]
pub struct Tokens(pub Vec<Token>);

#[derive(Clone, PartialEq)]
pub struct Token {
    pub piece: Piece,
    /// 1, unless it is falling away.
    pub scale: f32,
}

/// Back to front.
#[derive(Resource, Default, PartialEq)]
pub struct Marks(pub Vec<Mark>);

/// Empties the board, as a screen does when it is left.
pub fn clear(
    mut ground: ResMut<Ground>,
    mut tokens: ResMut<Tokens>,
    mut marks: ResMut<Marks>,
    mut view: ResMut<View>,
    mut scenery: ResMut<Scenery>,
    mut cursor: ResMut<Cursor>,
) {
    scenery.background = None;
    (*ground, *tokens, *marks, *view, *cursor) = default();
}

/// The depths of the sprites.
const TERRAIN: f32 = 0.0;
const AREAS: f32 = 1.0;
const TOKENS: f32 = 2.0;

/// The world's unit is a square too, but its y points up.
fn world(point: Point, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}

fn tint(colour: Colour) -> Color {
    let colour = super::theme::palette().shown(colour);
    Color::srgba_u8(colour.r, colour.g, colour.b, colour.a)
}

fn image(picture: Pixmap, opaque: bool) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let bytes = if opaque { picture.take() } else { picture.take_demultiplied() };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}
