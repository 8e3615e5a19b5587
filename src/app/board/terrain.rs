//! The flat view as sprites: chunks, painted when they come into sight and for each zoom, and touched up as it changes.

use bevy::math::Vec2;
use rustc_hash::FxHashMap;

use super::contents::Ground;
use super::light::{BoardLight, Relit, relight};
use super::pointer::Pointer;
use super::scenery::{Scenery, load_picture};
use super::sprites::{PAINTING_TIME, TERRAIN, image, world};
use super::view::{View, aim_camera};
use crate::app::prelude::*;
use crate::grid::{Map, Square};
use crate::platform::clock::Instant;
use crate::present::paint::{Chunk, Coverage, Look, Point, Region, Unlit};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_chunks.in_set(Phase::Draw).after(aim_camera).after(load_picture).before(relight));
}

struct Laid {
    sprite: Entity,
    chunk: Chunk,
    /// The scenery's when it was painted, and whether it was dark.
    revision: (u64, bool),
}

fn paint_chunks(
    mut commands: Commands,
    (ground, scenery, light): (Res<Ground>, Res<Scenery>, Res<BoardLight>),
    (view, pointer): (Res<View>, Res<Pointer>),
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
    mut laid: Local<FxHashMap<Region, Laid>>,
) {
    let Some(map) = ground.0.as_ref().filter(|_| view.is_flat()) else {
        return laid.drain().for_each(|(_, old)| commands.entity(old.sprite).despawn());
    };
    let (pixels, started) = (view.pixels_per_square(), Instant::now());
    let (look, revision) = (Look::over(scenery.backdrop()), (scenery.revision(), light.darkness().is_some()));
    let mut wanted = regions_in_sight(map, &view);
    // The stalest first, so that all of them move while a picture is being aligned.
    wanted.sort_by_key(|region| laid.get(region).map(|old| old.revision));
    let mut is_whole = true;
    for &region in &wanted {
        let has_time = started.elapsed() < PAINTING_TIME;
        let changed = match laid.get_mut(&region).filter(|old| old.revision == revision && old.chunk.fits(map, pixels))
        {
            Some(Laid { chunk, .. }) => {
                // What a change does farther off can wait until the stroke ends.
                let near = chunk.follow(map, look);
                let far = if has_time && !pointer.held { chunk.settle(look) } else { 0 };
                is_whole &= pointer.held || chunk.is_settled();
                near + far > 0
            }
            None if has_time => {
                let sprite = laid.get(&region).map_or_else(|| commands.spawn_empty().id(), |old| old.sprite);
                laid.insert(region, Laid { sprite, chunk: Chunk::paint(map, region, pixels, look), revision });
                true
            }
            None => {
                is_whole = false;
                false
            }
        };
        if let Some(Laid { sprite, chunk, .. }) = laid.get(&region).filter(|_| changed) {
            let (picture, mut sprite) = (chunk.picture().clone(), commands.entity(*sprite));
            if revision.1 {
                let unlit = Unlit { picture, coverage: Coverage::flat(region, pixels) };
                sprite.insert((sprite_of(default(), region, pixels), Relit::new(unlit)));
            } else {
                sprite.remove::<Relit>().insert(sprite_of(images.add(image(picture, true)), region, pixels));
            }
            wake.keep();
        }
    }
    if !is_whole {
        return wake.keep();
    }
    for (_, old) in laid.extract_if(|region, _| !wanted.contains(region)) {
        commands.entity(old.sprite).despawn();
    }
}

fn sprite_of(picture: Handle<Image>, region: Region, pixels: u32) -> (Sprite, Transform) {
    let size = Vec2::new(region.columns.into(), region.rows.into());
    let middle = Point::corner(region.corner).offset(size.x / 2.0, size.y / 2.0);
    // While chunks of two zooms overlap, the finer shows.
    let at = world(middle, TERRAIN - 1.0 / pixels as f32);
    (Sprite { image: picture, custom_size: Some(size), ..default() }, Transform::from_translation(at))
}

fn regions_in_sight(map: &Map, view: &View) -> Vec<Region> {
    let side = Chunk::side(view.pixels_per_square());
    let (min, max) = (view.drawn_at(view.frame.min), view.drawn_at(view.frame.max));
    let span = |from: f32, to: f32, limit: i16| {
        let starts = ((from as i16).max(0) / side * side..(to.ceil() as i16).min(limit)).step_by(side as usize);
        starts.map(move |start| (start, side.min(limit - start)))
    };
    let column = |(x, columns)| {
        span(min.y, max.y, map.height()).map(move |(y, rows)| Region { corner: Square::new(x, y), columns, rows })
    };
    span(min.x, max.x, map.width()).flat_map(column).collect()
}
