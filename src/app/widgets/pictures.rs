//! Painted glyphs and tokens as egui textures, each made once at the size that it is shown.

use std::hash::Hash;

use bevy_egui::egui::{Painter, TextureHandle};

use super::layout::space;
use crate::app::prelude::*;
use crate::present::paint::{self, Pixmap, TokenLook};

pub fn texture(ctx: &Context, picture: &Pixmap) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    ctx.load_texture("picture", egui::ColorImage::from_rgba_premultiplied(size, picture.data()), Default::default())
}

pub fn glyph(painter: &Painter, name: &str, centre: Pos2, size: f32, colour: Color32) {
    stamp(painter, name, centre, size, colour, |pixels| paint::glyph(name, pixels));
}

pub fn token(painter: &Painter, look: &TokenLook, centre: Pos2, size: f32) {
    let palette = theme::palette();
    stamp(painter, (look, palette), centre, size, Color32::WHITE, |pixels| paint::token(look, palette, pixels));
}

/// In the middle of so much room.
pub fn glyph_in(ui: &mut Ui, room: Vec2, name: &str, size: f32, colour: Color32) {
    let centre = space(ui, room).center();
    glyph(ui.painter(), name, centre, size, colour);
}

pub fn token_in(ui: &mut Ui, room: Vec2, look: &TokenLook, size: f32) {
    let centre = space(ui, room).center();
    token(ui.painter(), look, centre, size);
}

/// The whole figure, standing in a square of this size.
pub fn figure_in(ui: &mut Ui, look: &TokenLook, size: f32) {
    let centre = space(ui, Vec2::splat(size)).center();
    stamp(ui.painter(), (look, "figure"), centre, size, Color32::WHITE, |pixels| paint::likeness(look, pixels));
}

fn stamp(
    painter: &Painter,
    key: impl Hash + std::fmt::Debug,
    centre: Pos2,
    size: f32,
    tint: Color32,
    paint: impl FnOnce(u32) -> Pixmap,
) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let pixels = (size * density).round().max(1.0);
    let id = Id::new((key, pixels as u32));
    let picture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let picture = texture(ctx, &paint(pixels as u32));
        ctx.data_mut(|data| data.insert_temp(id, picture.clone()));
        picture
    });
    let size = Vec2::splat(pixels / density);
    let corner = ((centre - size / 2.0) * density).round() / density;
    let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
    painter.image(picture.id(), Rect::from_min_size(corner, size), whole, tint);
}
