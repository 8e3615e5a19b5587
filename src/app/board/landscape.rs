//! The angled view as sprites: the sky, the map in panes that are painted as they come into sight, and cutaways.

use std::sync::Arc;

use bevy::math::Vec2;
use bevy::sprite::Anchor;
use rustc_hash::FxHashMap;

use super::contents::{Ground, Tokens};
use super::light::{BoardLight, Relit, relight};
use super::pointer::Pointer;
use super::scenery::{Scenery, load_picture};
use super::sprites::{CUTAWAYS, PAINTING_TIME, SKY, TERRAIN, image, world};
use super::view::{View, aim_camera};
use crate::app::prelude::*;
use crate::grid::{Footprint, Land, Map};
use crate::platform::clock::Instant;
use crate::present::paint::projection::DEPTHS;
use crate::present::paint::{self, Angle, Landscape, Look, Pixmap, Point};

/// The pixels along the side of a pane.
const PANE: u32 = 320;

pub fn plugin(app: &mut App) {
    let paint = (hang_sky, paint_panes, cut_away).in_set(Phase::Draw);
    app.add_systems(Update, paint.after(aim_camera).after(load_picture).before(relight));
}

fn landscape<'a>(ground: &'a Ground, view: &'a View, scenery: &'a Scenery, is_dark: bool) -> Option<Landscape<'a>> {
    let (map, projection) = (ground.0.as_deref().filter(|_| !view.is_flat())?, view.projection());
    let look = Look { ornaments: !is_dark, ..Look::over(scenery.backdrop()) };
    Some(Landscape { map, projection, look, scale: view.pixels_per_square() as f32 })
}

/// A picture of the landscape as a sprite. By day it is shown as it is, and otherwise it is kept to be lit.
fn lay(
    mut entity: EntityCommands,
    (picture, corner, cutaway): (Pixmap, Point, Option<Footprint>),
    landscape: &Landscape,
    depth: f32,
    images: &mut Assets<Image>,
) -> Entity {
    let scale = landscape.scale;
    let custom_size = Some(Vec2::new(picture.width() as f32, picture.height() as f32) / scale);
    entity.insert((Anchor::TOP_LEFT, Transform::from_translation(world(corner * (1.0 / scale), depth))));
    if landscape.look.ornaments {
        entity.remove::<Relit>().insert(Sprite { image: images.add(image(picture, false)), custom_size, ..default() });
    } else {
        entity.insert((Sprite { custom_size, ..default() }, Relit::new(landscape.unlit(picture, corner, cutaway))));
    }
    entity.id()
}

fn hang_sky(
    mut commands: Commands,
    (ground, view, light): (Res<Ground>, Res<View>, Res<BoardLight>),
    mut images: ResMut<Assets<Image>>,
    mut hung: Local<Option<(Entity, (Option<Land>, bool), [Point; 2])>>,
) {
    let is_night = light.darkness().is_some_and(|shading| shading.is_night());
    let land = ground.0.as_ref().filter(|_| !view.is_flat()).map(|map| (map.land, is_night));
    let corners = [view.frame.min, view.frame.max].map(|corner| view.drawn_at(corner));
    if let Some((sky, ..)) = hung.take_if(|(_, old, _)| Some(*old) != land) {
        commands.entity(sky).despawn();
    }
    let Some(land) = land else { return };
    let (sky, _, old) = hung.get_or_insert_with(|| {
        let picture = images.add(image(paint::sky(land.0, [128; 2]), true));
        let color = if is_night { Color::srgb(0.55, 0.55, 0.7) } else { Color::WHITE };
        let sprite = Sprite { image: picture, color, custom_size: Some(Vec2::ONE), ..default() };
        (commands.spawn((sprite, Anchor::TOP_LEFT)).id(), land, default())
    });
    if std::mem::replace(old, corners) != corners {
        let size = corners[1] - corners[0];
        commands
            .entity(*sky)
            .insert(Transform::from_translation(world(corners[0], SKY)).with_scale(Vec3::new(size.x, size.y, 1.0)));
    }
}

#[derive(Default)]
struct Panes {
    /// By the pixels to a square, the column and the row. Each says whether it is up to date.
    laid: FxHashMap<(u32, i32, i32), (Entity, bool)>,
    map: Option<Arc<Map>>,
    /// What every pane depends on: the angle, how high 5 ft is drawn, the scenery's revision, and whether it is dark.
    manner: (Angle, f32, u64, bool),
}

fn paint_panes(
    mut commands: Commands,
    (ground, view, scenery, light): (Res<Ground>, Res<View>, Res<Scenery>, Res<BoardLight>),
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
    mut panes: Local<Panes>,
) {
    let Panes { laid, map: painted, manner } = &mut *panes;
    let is_dark = light.darkness().is_some();
    let (landscape, started) = (landscape(&ground, &view, &scenery, is_dark), Instant::now());
    let now = (view.projection().angle(), view.projection().rise(), scenery.revision(), is_dark);
    let old = std::mem::replace(painted, ground.0.clone());
    let old = old.filter(|old| landscape.is_some_and(|new| new.map.zone() == old.zone()) && manner.0 == now.0);
    let is_alike = std::mem::replace(manner, now) == now;
    let (Some(landscape), Some(old)) = (landscape, old) else {
        laid.drain().for_each(|(_, (sprite, _))| commands.entity(sprite).despawn());
        return landscape.iter().for_each(|_| wake.keep());
    };
    let pane_at =
        |point: Point, pixels: u32| [point.x, point.y].map(|it| (it * pixels as f32 / PANE as f32).floor() as i32);
    if !is_alike || !std::ptr::eq(&*old, landscape.map) {
        let changed = landscape.map.differences(&old, old.zone().first, old.zone().last.offset(1, 1));
        let reach =
            changed.into_iter().map(|square| landscape.reach(square)).reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]);
        for (&(pixels, x, y), (_, is_fresh)) in laid.iter_mut() {
            let reach = reach.map(|corners| corners.map(|corner| pane_at(corner, pixels)));
            *is_fresh &=
                is_alike && reach.is_none_or(|[min, max]| x < min[0] || x > max[0] || y < min[1] || y > max[1]);
        }
    }

    let (pixels, [min, max]) = (view.pixels_per_square(), landscape.projection.bounds());
    let [left, top] = pane_at(view.drawn_at(view.frame.min).max(min.offset(-4.0, -4.0)), pixels);
    let [right, bottom] = pane_at(view.drawn_at(view.frame.max).min(max.offset(4.0, DEPTHS + 2.0)), pixels);
    let mut wanted: Vec<_> = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (pixels, x, y))).collect();
    wanted.sort_by_key(|&(_, x, y)| (2 * x - left - right).abs() + (2 * y - top - bottom).abs());
    for &key @ (_, x, y) in &wanted {
        if laid.get(&key).is_some_and(|&(_, is_fresh)| is_fresh) {
            continue;
        }
        wake.keep();
        if started.elapsed() > PAINTING_TIME {
            return;
        }
        let (pane, is_fresh) = laid.entry(key).or_insert_with(|| (commands.spawn_empty().id(), false));
        let corner = Point::new(x as f32, y as f32) * PANE as f32;
        // While panes of two zooms overlap, the finer shows.
        let depth = TERRAIN - 1.0 / landscape.scale;
        lay(commands.entity(*pane), (landscape.paint(corner, [PANE; 2]), corner, None), &landscape, depth, &mut images);
        *is_fresh = true;
    }
    for (_, (sprite, _)) in laid.extract_if(|key, _| !wanted.contains(key)) {
        commands.entity(sprite).despawn();
    }
}

#[derive(Default)]
struct Cutaways {
    /// Each place that has been looked at, with a sprite if it is hidden.
    laid: FxHashMap<Footprint, Option<Entity>>,
    /// The revisions of the view and the scenery, the pixels to a square, and whether it is dark.
    manner: (u64, u64, u32, bool),
}

/// Fades whatever hides a creature or the cursor.
fn cut_away(
    mut commands: Commands,
    (ground, view, scenery): (Res<Ground>, Res<View>, Res<Scenery>),
    (tokens, pointer, light): (Res<Tokens>, Res<Pointer>, Res<BoardLight>),
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
    mut cutaways: Local<Cutaways>,
) {
    let (Cutaways { laid, manner }, started) = (&mut *cutaways, Instant::now());
    let now = (view.revision(), scenery.revision(), view.pixels_per_square(), light.darkness().is_some());
    let is_alike = std::mem::replace(manner, now) == now;
    let places =
        pointer.square().map(Footprint::single).into_iter().chain(tokens.0.iter().map(paint::Piece::footprint));
    let wanted: Vec<Footprint> =
        places.filter(|&place| !view.is_flat() && view.frame.intersects(view.bounds(place))).collect();
    let stale = laid.extract_if(|place, _| !is_alike || !wanted.contains(place));
    stale.filter_map(|(_, sprite)| sprite).for_each(|sprite| commands.entity(sprite).despawn());
    let Some(landscape) = landscape(&ground, &view, &scenery, now.3) else { return };
    for place in wanted {
        if started.elapsed() > PAINTING_TIME {
            return wake.keep();
        }
        laid.entry(place).or_insert_with(|| {
            let (picture, corner) = landscape.cutaway(place)?;
            wake.keep();
            let depth = CUTAWAYS + corner.y * 1e-6;
            Some(lay(commands.spawn_empty(), (picture, corner, Some(place)), &landscape, depth, &mut images))
        });
    }
}
