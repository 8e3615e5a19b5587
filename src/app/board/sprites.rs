//! From the painter's squares, colours and pictures to Bevy's.

use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::prelude::*;
use crate::present::paint::{Colour, Pixmap, Point};

/// The depths of the sprites.
pub const SKY: f32 = -2.0;
pub const TERRAIN: f32 = 0.0;
pub const CUTAWAYS: f32 = 0.5;
pub const AREAS: f32 = 1.0;
pub const TOKENS: f32 = 2.0;

/// What is not painted in this time waits for the next frame, and is shown as it was meanwhile.
pub const PAINTING_TIME: Duration = Duration::from_millis(40);

/// The world's unit is the projection's, but its y points up.
pub fn world(point: Point, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}

pub fn tint(colour: Colour) -> Color {
    let colour = theme::palette().shown(colour);
    Color::srgba_u8(colour.r, colour.g, colour.b, colour.a)
}

pub fn image(picture: Pixmap, opaque: bool) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let bytes = if opaque { picture.take() } else { picture.take_demultiplied() };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}
