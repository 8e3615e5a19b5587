//! The marks that lie under the tokens, as one mesh.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::sprite_render::AlphaMode2d;

use super::contents::Marks;
use super::sprites::{AREAS, tint};
use crate::app::prelude::*;
use crate::present::paint::palette::{self, Palette};
use crate::present::paint::{Colour, Mark, Point, Shape};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, lay_areas.in_set(Phase::Draw));
}

/// What the mesh was made from.
#[derive(Component, Default)]
struct Laid(Vec<Mark>, Palette);

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>) {
    let material = MeshMaterial2d(materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() }));
    let at = Transform::from_xyz(0.0, 0.0, AREAS);
    commands.spawn((Laid::default(), Mesh2d(meshes.add(mesh(&[]))), material, at, NoFrustumCulling));
}

fn lay_areas(marks: Res<Marks>, mut meshes: ResMut<Assets<Mesh>>, laid: Single<(&mut Laid, &Mesh2d)>) -> Result {
    let (mut laid, handle) = laid.into_inner();
    let areas = marks.0.iter().filter(|mark| mark.is_under_tokens());
    if laid.1 != theme::palette() || marks.is_changed() && !areas.clone().eq(&laid.0) {
        *laid = Laid(areas.cloned().collect(), theme::palette());
        meshes.insert(handle.id(), mesh(&laid.0))?;
    }
    Ok(())
}

fn mesh(areas: &[Mark]) -> Mesh {
    let (mut positions, mut colours, mut indices) = (Vec::new(), Vec::new(), Vec::new());
    let mut ink = (palette::CLEAR, [0.0; 4]);
    let mut quad = |corners: [Point; 4], colour: Colour| {
        if ink.0 != colour {
            ink = (colour, tint(colour).to_linear().to_f32_array());
        }
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| positions.len() as u32 + corner));
        positions.extend(corners.map(|corner| [corner.x, -corner.y, 0.0]));
        colours.extend([ink.1; 4]);
    };
    // A mesh may not be empty.
    quad([Point::default(); 4], palette::CLEAR);
    // An area is made of nothing but blocks and straight stripes.
    for shape in areas.iter().flat_map(Mark::shapes) {
        if let Shape::Rect { min, max, fill, .. } = shape {
            quad([min, Point::new(min.x, max.y), max, Point::new(max.x, min.y)], fill);
        } else if let Shape::Line { points, stroke, .. } = shape {
            for &[from, to] in points.array_windows() {
                let along = to - from;
                let half = Point::new(-along.y, along.x) * (stroke.width / 2.0 / along.length().max(f32::EPSILON));
                quad([from - half, from + half, to + half, to - half], stroke.colour);
            }
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}
