//! Tokens as sprites, painted at the size that they are shown.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::view::aim_camera;
use super::{TOKENS, Token, Tokens, View, image, world};
use crate::app::Phase;
use crate::paint::{self, Posture, TokenLook};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_tokens.in_set(Phase::Draw).after(aim_camera));
}

#[derive(Default)]
struct Placed {
    sprites: Vec<Entity>,
    pixels_per_square: u32,
    /// By look and pixels across.
    pictures: FxHashMap<(TokenLook, u32), Handle<Image>>,
}

fn place_tokens(
    mut commands: Commands,
    tokens: Res<Tokens>,
    view: Res<View>,
    mut images: ResMut<Assets<Image>>,
    mut placed: Local<Placed>,
) {
    if placed.pixels_per_square != view.pixels_per_square() {
        placed.pixels_per_square = view.pixels_per_square();
        placed.pictures.clear();
    } else if !tokens.is_changed() {
        return;
    }
    let count = tokens.0.len();
    let kept = count.min(placed.sprites.len());
    placed.sprites.drain(kept..).for_each(|sprite| commands.entity(sprite).despawn());
    placed.sprites.resize_with(count, || commands.spawn_empty().id());

    for (place, Token { piece, scale }) in tokens.0.iter().enumerate() {
        let side = piece.trimmings.side;
        let pixels = (side * placed.pixels_per_square as f32) as u32;
        let picture = placed.pictures.entry((piece.look.clone(), pixels));
        let picture = picture.or_insert_with(|| images.add(image(paint::token(&piece.look, pixels), false))).clone();
        let opacity = if piece.posture == Posture::Down { 0.5 } else { 1.0 };
        let turn = if piece.posture == Posture::Standing { 0.0 } else { -std::f32::consts::FRAC_PI_2 };
        let color = Color::WHITE.with_alpha(opacity * scale.sqrt());
        let sprite = Sprite { image: picture, color, custom_size: Some(Vec2::splat(side * scale)), ..default() };
        let at = world(piece.trimmings.centre(), TOKENS + place as f32 / count as f32);
        let transform = Transform::from_translation(at).with_rotation(Quat::from_rotation_z(turn));
        commands.entity(placed.sprites[place]).insert((sprite, transform));
    }
}
