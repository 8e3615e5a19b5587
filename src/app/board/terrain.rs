//! The map as sprites: chunks, painted when they come into sight and again for each zoom.

use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::view::aim_camera;
use super::{Ground, TERRAIN, View, image, world};
use crate::app::Phase;
use crate::app::wake::Wake;
use crate::grid::{Map, Square};
use crate::paint::{self, Point, Region};

/// A chunk is about this wide at any zoom, so that the frame always holds only a few.
const CHUNK_PIXELS: u32 = 384;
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
    mut chunks: Local<FxHashMap<Region, Chunk>>,
) {
    let (pixels, started) = (view.pixels_per_square(), Instant::now());
    let wanted = ground.0.as_ref().map(|map| regions_in_sight(map, &view)).unwrap_or_default();
    for (&region, map) in wanted.iter().zip(ground.0.iter().cycle()) {
        if chunks.get(&region).is_some_and(|chunk| chunk.pixels == pixels && Arc::ptr_eq(&chunk.map, map)) {
            continue;
        }
        wake.keep();
        if started.elapsed() > PAINTING_TIME {
            return;
        }
        let picture = images.add(image(paint::terrain(map, region, pixels), true));
        let size = Vec2::new(region.columns.into(), region.rows.into());
        let sprite = Sprite { image: picture, custom_size: Some(size), ..default() };
        let middle = Point::corner(region.corner).offset(size.x / 2.0, size.y / 2.0);
        // While chunks of two zooms overlap, the finer shows.
        let at = world(middle, TERRAIN - 1.0 / pixels as f32);
        let sprite = commands.spawn((sprite, Transform::from_translation(at))).id();
        if let Some(old) = chunks.insert(region, Chunk { sprite, map: map.clone(), pixels }) {
            commands.entity(old.sprite).despawn();
        }
    }
    for (_, chunk) in chunks.extract_if(|region, _| !wanted.contains(region)) {
        commands.entity(chunk.sprite).despawn();
    }
}

fn regions_in_sight(map: &Map, view: &View) -> Vec<Region> {
    let side = (CHUNK_PIXELS / view.pixels_per_square()).max(1).next_power_of_two() as i16;
    let (min, max) = (view.to_board(view.frame.min), view.to_board(view.frame.max));
    let span = |from: f32, to: f32, limit: i16| {
        let starts = ((from as i16).max(0) / side * side..(to.ceil() as i16).min(limit)).step_by(side as usize);
        starts.map(move |start| (start, side.min(limit - start)))
    };
    let column = |(x, columns)| {
        span(min.y, max.y, map.height()).map(move |(y, rows)| Region { corner: Square::new(x, y), columns, rows })
    };
    span(min.x, max.x, map.width()).flat_map(column).collect()
}
