//! The marks that lie under the tokens, as plain sprites.

use bevy::prelude::*;

use super::{AREAS, Marks, tint, world};
use crate::app::Phase;
use crate::paint::{Mark, Shape};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lay_areas.in_set(Phase::Draw).run_if(resource_changed::<Marks>));
}

#[derive(Component)]
struct AreaPart;

fn lay_areas(
    mut commands: Commands,
    marks: Res<Marks>,
    old: Query<Entity, With<AreaPart>>,
    mut laid: Local<Vec<Mark>>,
) {
    let areas = marks.0.iter().filter(|mark| mark.is_under_tokens());
    if areas.clone().eq(laid.iter()) {
        return;
    }
    *laid = areas.cloned().collect();
    old.iter().for_each(|part| commands.entity(part).despawn());
    let shapes: Vec<Shape> = laid.iter().flat_map(Mark::shapes).collect();
    for (place, shape) in shapes.iter().enumerate() {
        let depth = AREAS + place as f32 / shapes.len() as f32;
        let mut lay = |middle, size, angle, colour| {
            let transform =
                Transform::from_translation(world(middle, depth)).with_rotation(Quat::from_rotation_z(angle));
            commands.spawn((AreaPart, Sprite::from_color(tint(colour), size), transform));
        };
        // An area is made of nothing but blocks and straight stripes.
        if let &Shape::Rect { min, max, fill, .. } = shape {
            lay((min + max) * 0.5, Vec2::new(max.x - min.x, max.y - min.y), 0.0, fill);
        } else if let Shape::Line { points, stroke, .. } = shape {
            for &[from, to] in points.array_windows() {
                let along = to - from;
                lay((from + to) * 0.5, Vec2::new(along.length(), stroke.width), -along.y.atan2(along.x), stroke.colour);
            }
        }
    }
}
