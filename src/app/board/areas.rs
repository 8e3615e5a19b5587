//! The marks that lie under the tokens, as one mesh.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::sprite_render::AlphaMode2d;

use super::contents::Marks;
use super::light::BoardLight;
use super::sprites::{AREAS, tint};
use super::view::{View, aim_camera};
use crate::app::prelude::*;
use crate::present::paint::palette::{self, Palette};
use crate::present::paint::{Colour, Mark, Point, Projection, Shape};

/// The most opaque that a wash is.
const WASH: u8 = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, lay_areas.in_set(Phase::Draw).after(aim_camera));
}

/// What the mesh was made from.
#[derive(Component, Default)]
struct Laid(Vec<Mark>, (Palette, u64, bool));

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>) {
    let material = MeshMaterial2d(materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() }));
    let at = Transform::from_xyz(0.0, 0.0, AREAS);
    commands.spawn((Laid::default(), Mesh2d(meshes.add(mesh(&[], &default(), false))), material, at, NoFrustumCulling));
}

fn lay_areas(
    (marks, view, light): (Res<Marks>, Res<View>, Res<BoardLight>),
    mut meshes: ResMut<Assets<Mesh>>,
    laid: Single<(&mut Laid, &Mesh2d)>,
) -> Result {
    let (mut laid, handle) = laid.into_inner();
    let areas = marks.0.iter().filter(|mark| mark.is_under_tokens());
    let manner = (theme::palette(), view.revision(), light.darkness().is_some());
    if laid.1 != manner || marks.is_changed() && !areas.clone().eq(&laid.0) {
        *laid = Laid(areas.cloned().collect(), manner);
        meshes.insert(handle.id(), mesh(&laid.0, view.projection(), manner.2))?;
    }
    Ok(())
}

fn mesh(areas: &[Mark], projection: &Projection, is_dark: bool) -> Mesh {
    let (mut positions, mut colours, mut indices) = (Vec::new(), Vec::new(), Vec::new());
    let mut ink = (palette::CLEAR, [0.0; 4]);
    let mut polygon = |corners: &[Point], colour: Colour| {
        if ink.0 != colour {
            ink = (colour, tint(colour).to_linear().to_f32_array());
        }
        let first = positions.len() as u32;
        indices.extend((2..corners.len() as u32).flat_map(|corner| [first, first + corner - 1, first + corner]));
        positions.extend(corners.iter().map(|corner| [corner.x, -corner.y, 0.0]));
        colours.resize(positions.len(), ink.1);
    };
    // A mesh may not be empty.
    polygon(&[Point::default(); 3], palette::CLEAR);
    for shape in areas.iter().flat_map(|area| area.shapes(projection)) {
        if let Shape::Polygon { points, fill, .. } = shape {
            // Blending is linear, so over dark ground a pale wash would pass for light.
            let is_wash = is_dark && fill.a <= WASH && fill.lettering() == palette::INK;
            polygon(&points, if is_wash { fill.with_alpha(fill.a.div_ceil(12)) } else { fill });
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}
