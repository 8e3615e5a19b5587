//! Tokens as sprites, painted at the size that they are shown.

use bevy::math::Vec2;
use rustc_hash::FxHashMap;

use super::contents::{Token, Tokens};
use super::sprites::{TOKENS, image, world};
use super::view::{View, aim_camera};
use crate::app::prelude::*;
use crate::present::paint::palette::Palette;
use crate::present::paint::{self, Point, Posture, TokenLook};

/// The depth between one token and the next.
const LAYER: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_tokens.in_set(Phase::Draw).after(aim_camera));
}

#[derive(Default)]
struct Placed {
    /// Each with what it shows.
    sprites: Vec<(Entity, Option<Pose>)>,
    /// The pixels to a square and the palette that the pictures were painted for.
    manner: (u32, Palette),
    /// By look and pixels across.
    pictures: FxHashMap<(TokenLook, u32), Handle<Image>>,
}

/// All that a sprite depends on.
#[derive(PartialEq)]
struct Pose {
    look: TokenLook,
    centre: Point,
    side: f32,
    scale: f32,
    posture: Posture,
}

fn place_tokens(
    mut commands: Commands,
    tokens: Res<Tokens>,
    view: Res<View>,
    mut images: ResMut<Assets<Image>>,
    mut placed: Local<Placed>,
) {
    let Placed { sprites, manner, pictures } = &mut *placed;
    let (pixels_per_square, palette) = (view.pixels_per_square(), theme::palette());
    if *manner != (pixels_per_square, palette) {
        *manner = (pixels_per_square, palette);
        pictures.clear();
        sprites.iter_mut().for_each(|sprite| sprite.1 = None);
    } else if !tokens.is_changed() {
        return;
    }
    let kept = tokens.0.len().min(sprites.len());
    sprites.drain(kept..).for_each(|(sprite, _)| commands.entity(sprite).despawn());
    sprites.resize_with(tokens.0.len(), || (commands.spawn_empty().id(), None));

    for (place, (&Token { ref piece, scale }, (sprite, shown))) in tokens.0.iter().zip(sprites).enumerate() {
        let (centre, side, posture) = (piece.trimmings.centre(), piece.trimmings.side, piece.posture);
        let pose = Some(Pose { look: piece.look.clone(), centre, side, scale, posture });
        if *shown == pose {
            continue;
        }
        *shown = pose;
        let pixels = (side * pixels_per_square as f32) as u32;
        let paint = || images.add(image(paint::token(&piece.look, palette, pixels), false));
        let image = pictures.entry((piece.look.clone(), pixels)).or_insert_with(paint).clone();
        let opacity = if posture == Posture::Down { 0.5 } else { 1.0 };
        let turn = if posture == Posture::Standing { 0.0 } else { -std::f32::consts::FRAC_PI_2 };
        let color = Color::WHITE.with_alpha(opacity * scale.sqrt());
        let at = world(centre, TOKENS + place as f32 * LAYER);
        commands.entity(*sprite).insert((
            Sprite { image, color, custom_size: Some(Vec2::splat(side * scale)), ..default() },
            Transform::from_translation(at).with_rotation(Quat::from_rotation_z(turn)),
        ));
    }
}
