//! Tokens and figures as sprites, painted at the size that they are shown.

use bevy::math::Vec2;
use bevy::sprite::Anchor;
use rustc_hash::FxHashMap;

use super::contents::{Ground, Tokens};
use super::light::BoardLight;
use super::pointer::Pointer;
use super::sprites::{TOKENS, image, tint, world};
use super::view::{View, aim_camera};
use crate::app::prelude::*;
use crate::grid::Square;
use crate::present::paint::palette::Palette;
use crate::present::paint::{Art, Region, Stamp, stamps};

/// The depth between one sprite and the next.
const LAYER: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_tokens.in_set(Phase::Draw).after(aim_camera));
}

#[derive(Default)]
struct Placed {
    /// Each with what it shows.
    sprites: Vec<(Entity, Option<Stamp>)>,
    /// The pixels to a square and the palette that the pictures were painted for.
    manner: (u32, Palette),
    /// The view's revision and its top, the square that was pointed at, and the light's revision.
    seen: (u64, Option<f32>, Option<Square>, u64),
    /// Each with its size and where it is held, in squares.
    pictures: FxHashMap<Art, (Handle<Image>, Vec2, Anchor)>,
}

fn place_tokens(
    mut commands: Commands,
    (tokens, ground, light): (Res<Tokens>, Res<Ground>, Res<BoardLight>),
    (view, pointer): (Res<View>, Res<Pointer>),
    mut images: ResMut<Assets<Image>>,
    mut placed: Local<Placed>,
) {
    let Placed { sprites, manner, seen, pictures } = &mut *placed;
    let (pixels, palette) = (view.pixels_per_square(), theme::palette());
    let now = (view.revision(), view.projection().top, pointer.square(), light.revision());
    let is_seen_alike = std::mem::replace(seen, now) == now;
    if *manner != (pixels, palette) {
        *manner = (pixels, palette);
        pictures.clear();
        sprites.iter_mut().for_each(|sprite| sprite.1 = None);
    } else if !tokens.is_changed() && is_seen_alike {
        return;
    }
    let cursor = pointer.square().map(super::middle);
    let stamps = ground.0.iter().flat_map(|map| {
        let lamps = light.shading().map(|shading| shading.stamps(view.projection(), Region::whole(map)));
        lamps.into_iter().flatten().chain(stamps(&tokens.0, map, view.projection(), cursor))
    });
    let stamps: Vec<Stamp> = stamps.collect();
    sprites.drain(stamps.len().min(sprites.len())..).for_each(|(sprite, _)| commands.entity(sprite).despawn());
    sprites.resize_with(stamps.len(), || (commands.spawn_empty().id(), None));

    for (place, (stamp, (sprite, shown))) in stamps.into_iter().zip(sprites).enumerate() {
        if shown.as_ref() == Some(&stamp) {
            continue;
        }
        let (image, size, anchor) = pictures.entry(stamp.art.clone()).or_insert_with(|| {
            let (picture, foot) = stamp.art.paint(palette, pixels as f32);
            let size = Vec2::new(picture.width() as f32, picture.height() as f32);
            let anchor = Anchor((Vec2::new(foot.x, foot.y).round() / size - 0.5) * Vec2::new(1.0, -1.0));
            (images.add(image(picture, false)), size / pixels as f32, anchor)
        });
        let color = Color::from(tint(stamp.tint).to_linear() * (1.0 + 4.0 * stamp.flash)).with_alpha(stamp.opacity);
        // On a whole pixel, or it would blur.
        let mut at = world(stamp.at, TOKENS + place as f32 * LAYER);
        at = ((at.truncate() * pixels as f32).round() / pixels as f32).extend(at.z);
        let turn = Quat::from_rotation_z(-stamp.turns * std::f32::consts::TAU);
        commands.entity(*sprite).insert((
            Sprite { image: image.clone(), color, custom_size: Some(*size), ..default() },
            *anchor,
            Transform { translation: at, rotation: turn, scale: Vec3::new(stamp.scale.x, stamp.scale.y, 1.0) },
        ));
        *shown = Some(stamp);
    }
}
