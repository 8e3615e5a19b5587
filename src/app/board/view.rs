//! Where the map lies in the window, and the camera that follows from it.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::math::Vec2;

use super::contents::Ground;
use super::sprites::{tint, world};
use crate::app::prelude::*;
use crate::present::paint::{Point, palette};

/// The room for column letters and row numbers.
pub const GUTTER: f32 = 26.0;
const SMALLEST_SQUARE: f32 = 2.0;
const LARGEST_FITTED: f32 = 96.0;
const LARGEST_SQUARE: f32 = 160.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>().insert_resource(ClearColor(tint(palette::FRAME)));
    app.add_systems(Startup, spawn_camera).add_systems(Update, aim_camera.in_set(Phase::Draw));
}

/// Lengths are in egui's points.
#[derive(Resource, Clone, PartialEq)]
pub struct View {
    /// The part of the window that the panels leave. The screen sets it.
    pub frame: Rect,
    /// The top-left corner of A1.
    pub origin: Pos2,
    /// The side of a square.
    pub square: f32,
    /// Pixels to a point.
    density: f32,
    /// The map's columns and rows.
    pub extent: egui::Vec2,
    /// Until it is zoomed or panned, the map follows the size of the frame.
    fitted: bool,
}

impl Default for View {
    fn default() -> Self {
        let (frame, extent) = (Rect::ZERO, vec2(1.0, 1.0));
        View { frame, origin: Pos2::ZERO, square: SMALLEST_SQUARE, density: 1.0, extent, fitted: true }
    }
}

impl View {
    pub fn to_screen(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.square
    }

    pub fn to_board(&self, position: Pos2) -> Point {
        let squares = (position - self.origin) / self.square;
        Point::new(squares.x, squares.y)
    }

    /// The frame, less the letters and numbers.
    pub fn inner(&self) -> Rect {
        Rect::from_min_max(self.frame.min + vec2(GUTTER + 4.0, GUTTER), self.frame.max)
    }

    /// Pans to a point if it is out of sight.
    pub fn reveal(&mut self, point: Point) {
        let at = self.to_screen(point);
        if !self.fitted && !self.inner().shrink(self.square / 2.0).contains(at) {
            self.pan(self.inner().center() - at);
        }
    }

    /// A whole number, so that pictures are painted at the size that they are shown.
    pub(super) fn pixels_per_square(&self) -> u32 {
        (self.square * self.density).round() as u32
    }

    pub fn map_rect(&self) -> Rect {
        Rect::from_min_size(self.origin, self.extent * self.square)
    }

    pub fn fit(&mut self) {
        self.fitted = true;
        self.square = self.fitting_square();
        self.origin = self.room().center() - self.extent * self.square / 2.0;
        self.snap();
    }

    pub(super) fn pan(&mut self, by: egui::Vec2) {
        self.fitted = false;
        // Some of the map always stays in the middle of the frame.
        let middle = self.inner().center();
        self.origin = (self.origin + by).clamp(middle - self.extent * self.square, middle);
        self.snap();
    }

    /// Keeps the point under `anchor` where it is. Zooming all the way out fits the map again.
    pub fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let pixels = self.square * self.density * factor;
        let square = (if factor > 1.0 { pixels.ceil() } else { pixels.floor() } / self.density).min(LARGEST_SQUARE);
        if square <= self.fitting_square() {
            return self.fit();
        }
        let held = self.to_board(anchor);
        self.square = square;
        self.pan(anchor - self.to_screen(held));
    }

    pub fn room(&self) -> Rect {
        Rect::from_min_max(self.inner().min, self.frame.max - vec2(16.0, 4.0))
    }

    fn fitting_square(&self) -> f32 {
        let square = (self.room().size() / self.extent).min_elem().clamp(SMALLEST_SQUARE, LARGEST_FITTED);
        (square * self.density).floor() / self.density
    }

    fn snap(&mut self) {
        self.origin = (self.origin * self.density).round() / self.density;
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

pub fn aim_camera(
    mut view: ResMut<View>,
    ground: Res<Ground>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut contexts: EguiContexts,
    mut wake: ResMut<Wake>,
) {
    let (Some(map), Ok(ctx)) = (&ground.0, contexts.ctx_mut()) else { return };
    let (before, zoom) = (view.clone(), ctx.zoom_factor());
    view.density = window.scale_factor() * zoom;
    view.extent = vec2(map.width().into(), map.height().into());
    if view.fitted {
        view.fit();
    }
    if *view != before {
        wake.keep();
    }
    camera.translation = world(view.to_board(pos2(window.width(), window.height()) / zoom / 2.0), 0.0);
    camera.scale = Vec2::splat(1.0 / (view.square * zoom)).extend(1.0);
}
