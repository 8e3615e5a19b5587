//! The map as sprites: chunks, painted when they come into sight and again for each zoom.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::view::aim_camera;
use super::{Ground, TERRAIN, View, image, world};
use crate::app::Phase;
use crate::app::wake::Wake;
use crate::grid::{Map, Square};
use crate::paint::{self, Point, Region};

/// Squares along a chunk's side.
const CHUNK: i16 = 8;
/// What is not painted in this time waits for the next frame, and is shown stretched meanwhile.
const PAINTING_TIME: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_chunks.in_set(Phase::Draw).after(aim_camera));
}

struct Chunk {
    sprite: Entity,
    map: Arc<Map>,
    pixels: u32,
}

fn paint_chunks(
    mut commands: Commands,
    ground: Res<Ground>,
    view: Res<View>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
    mut chunks: Local<BTreeMap<Square, Chunk>>,
) {
    let wanted = ground.0.as_ref().map(|map| corners_in_sight(map, &view)).unwrap_or_default();
    for (_, chunk) in chunks.extract_if(.., |corner, _| wanted.binary_search(corner).is_err()) {
        commands.entity(chunk.sprite).despawn();
    }
    let Some(map) = &ground.0 else { return };
    let (pixels, started) = (view.pixels_per_square(), Instant::now());
    for corner in wanted {
        if chunks.get(&corner).is_some_and(|chunk| chunk.pixels == pixels && Arc::ptr_eq(&chunk.map, map)) {
            continue;
        }
        wake.keep();
        if started.elapsed() > PAINTING_TIME {
            return;
        }
        let (columns, rows) = (CHUNK.min(map.width() - corner.x), CHUNK.min(map.height() - corner.y));
        let picture = paint::terrain(map, Region { corner, columns, rows }, pixels);
        let size = Vec2::new(columns.into(), rows.into());
        let sprite = Sprite { image: images.add(image(picture, true)), custom_size: Some(size), ..default() };
        let middle = Point::corner(corner).offset(size.x / 2.0, size.y / 2.0);
        let sprite = commands.spawn((sprite, Transform::from_translation(world(middle, TERRAIN)))).id();
        if let Some(old) = chunks.insert(corner, Chunk { sprite, map: map.clone(), pixels }) {
            commands.entity(old.sprite).despawn();
        }
    }
}

/// The top-left squares of the chunks that the frame shows, sorted.
fn corners_in_sight(map: &Map, view: &View) -> Vec<Square> {
    let (min, max) = (view.to_board(view.frame.min), view.to_board(view.frame.max));
    let span = |from: f32, to: f32, limit: i16| {
        ((from as i16).max(0) / CHUNK * CHUNK..(to.ceil() as i16).min(limit)).step_by(CHUNK as usize)
    };
    let rows = span(min.y, max.y, map.height());
    span(min.x, max.x, map.width()).flat_map(|x| rows.clone().map(move |y| Square::new(x, y))).collect()
}
