//! Where the map lies in the window and from which angle it is seen, and the camera that follows from that.

use std::sync::Arc;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::math::Vec2;

use super::contents::{Ground, Tokens};
use super::sprites::{tint, world};
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::grid::{Footprint, Map};
use crate::present::paint::{Angle, Point, Projection, Region, palette};

/// The room for column letters and row numbers in the flat view.
pub const GUTTER: f32 = 26.0;
const SMALLEST_SQUARE: f32 = 2.0;
const LARGEST_FITTED: f32 = 96.0;
const LARGEST_SQUARE: f32 = 160.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>().insert_resource(ClearColor(tint(palette::FRAME)));
    app.add_systems(Startup, spawn_camera).add_systems(Update, aim_camera.in_set(Phase::Draw));
}

/// Lengths are in egui's points.
#[derive(Resource, Clone)]
pub struct View {
    /// Where the board is drawn, and takes the pointer. The screen sets it.
    pub frame: Rect,
    /// What a fitted map leaves free within the frame, for panels that float. The screen may set it.
    pub margins: egui::epaint::MarginF32,
    /// Whether the screen has only the flat view.
    pub is_plan: bool,
    /// The top-left corner of A1, at height 0.
    pub origin: Pos2,
    /// The projection's unit, which is about the side of a square.
    pub square: f32,
    /// Pixels to a point.
    density: f32,
    /// Until it is zoomed or panned, the map follows the size of the frame.
    fitted: bool,
    map: Option<Arc<Map>>,
    projection: Projection,
    /// Changes whenever the projection does.
    revision: u64,
    /// Quarter turns, from the map's best angle.
    turns: u8,
    best: Angle,
    /// Once any creature that flies has been on the board: where the heads of those in the air were first drawn.
    pub(super) fliers: Option<Vec<Point>>,
    /// Whether the player has just asked for the other of the two views.
    pub(super) is_flipped: bool,
}

impl Default for View {
    fn default() -> Self {
        let (margins, is_plan, origin, map, projection, revision, turns, best, fliers, is_flipped) = default();
        let (frame, square, density, fitted) = (Rect::ZERO, SMALLEST_SQUARE, 1.0, true);
        View {
            frame,
            margins,
            is_plan,
            origin,
            square,
            density,
            fitted,
            map,
            projection,
            revision,
            turns,
            best,
            fliers,
            is_flipped,
        }
    }
}

impl View {
    pub fn projection(&self) -> &Projection {
        &self.projection
    }

    pub fn is_flat(&self) -> bool {
        self.projection.is_flat()
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// A point of the board, on the ground.
    pub fn to_screen(&self, point: Point) -> Pos2 {
        self.place(self.projection.point(point))
    }

    /// A point of the projection.
    pub fn place(&self, drawn: Point) -> Pos2 {
        self.origin + vec2(drawn.x, drawn.y) * self.square
    }

    /// The inverse of [`View::place`].
    pub fn drawn_at(&self, position: Pos2) -> Point {
        let units = (position - self.origin) / self.square;
        Point::new(units.x, units.y)
    }

    /// Round a creature that is there, and the ground beneath it.
    pub fn bounds(&self, footprint: Footprint) -> Rect {
        let ground = Rect::from_points(&self.projection.corners(footprint, 0.0).map(|corner| self.place(corner)));
        let height = if self.is_flat() { 0.0 } else { (0.5 + 0.85 * f32::from(footprint.side)) * self.square };
        let body = ground.with_min_y(ground.top().min(ground.center().y - height));
        ground.union(body.translate(self.place(self.projection.feet(footprint)) - ground.center()))
    }

    /// The frame, less the flat view's letters and numbers.
    pub fn inner(&self) -> Rect {
        let gutters = if self.is_flat() { vec2(GUTTER + 4.0, GUTTER) } else { egui::Vec2::ZERO };
        Rect::from_min_max(self.frame.min + gutters, self.frame.max)
    }

    /// Pans to a point if it is out of sight.
    pub fn reveal(&mut self, point: Point) {
        let at = self.to_screen(point);
        if !self.fitted && !self.room().shrink(self.square).contains(at) {
            self.pan(self.room().center() - at);
        }
    }

    /// Fits the map if its squares are then at least so big. If not, it zooms in to that on the point.
    pub fn look_at(&mut self, point: Point, least_square: f32) {
        self.fit();
        if self.square < least_square {
            self.square = (least_square * self.density).round() / self.density;
            self.pan(self.room().center() - self.to_screen(point));
        }
    }

    /// A whole number, so that pictures are painted at the size that they are shown.
    pub(super) fn pixels_per_square(&self) -> u32 {
        (self.square * self.density).round() as u32
    }

    /// The map's columns and rows.
    pub fn extent(&self) -> egui::Vec2 {
        self.map.as_ref().map_or(egui::Vec2::ZERO, |map| vec2(map.width().into(), map.height().into()))
    }

    pub fn map_rect(&self) -> Rect {
        Rect::from_points(&self.projection.bounds().map(|corner| self.place(corner)))
    }

    pub fn fit(&mut self) {
        self.fitted = true;
        self.square = self.fitting_square();
        let [min, max] = self.projection.bounds();
        self.origin = self.room().center() - vec2(min.x + max.x, min.y + max.y) * self.square / 2.0;
        self.snap();
    }

    pub(super) fn pan(&mut self, by: egui::Vec2) {
        self.fitted = false;
        // Some of the map always stays in the middle of the frame.
        let middle = self.room().center();
        self.origin += by + (middle - self.map_rect().translate(by).clamp(middle));
        self.snap();
    }

    /// Keeps the point under `anchor` where it is. Zooming all the way out fits the map again.
    pub fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let pixels = self.square * self.density * factor;
        let square = (if factor > 1.0 { pixels.ceil() } else { pixels.floor() } / self.density).min(LARGEST_SQUARE);
        if square <= self.fitting_square() {
            return self.fit();
        }
        let held = self.drawn_at(anchor);
        self.square = square;
        self.pan(anchor - self.place(held));
    }

    /// Clockwise, by so many quarters.
    pub fn turn(&mut self, quarters: i8) {
        self.turns = self.turns.wrapping_add_signed(quarters) % 4;
        self.is_flipped |= self.is_flat() && !self.is_plan;
    }

    /// Where a fitted map lies.
    pub fn room(&self) -> Rect {
        (self.inner() - self.margins) - egui::Margin { left: 4, right: 12, top: 4, bottom: 4 }
    }

    /// Takes up a map, or another view of it. What was in the middle of the frame stays there.
    pub fn follow(&mut self, map: &Arc<Map>, is_flat: bool) {
        if self.map.as_ref().is_none_or(|old| old.zone() != map.zone()) {
            self.best = Angle::best(map);
        }
        let angle = match self.best {
            Angle::Turned(best) if !is_flat && !self.is_plan => Angle::Turned((best + self.turns) % 4),
            _ => Angle::Flat,
        };
        let is_turned = angle != self.projection.angle();
        if is_turned || self.map.as_ref().is_none_or(|old| !Arc::ptr_eq(old, map)) {
            let middle = self.room().center();
            let held = self
                .projection
                .pick(self.drawn_at(middle))
                .unwrap_or(self.projection.on_the_board(self.drawn_at(middle)));
            let projection = Projection::new(map, Region::whole(map), angle);
            self.projection = if self.fliers.is_some() { projection.for_fliers(map) } else { projection };
            self.map = Some(map.clone());
            self.revision += 1;
            if is_turned && !self.fitted {
                self.pan(middle - self.to_screen(held));
            }
        }
        if self.fitted {
            self.fit();
        }
    }

    /// All that says where things are drawn.
    pub fn placing(&self) -> (Rect, Pos2, f32, u64) {
        (self.frame, self.origin, self.square, self.revision)
    }

    fn fitting_square(&self) -> f32 {
        let [min, max] = self.projection.bounds();
        let size = vec2(max.x - min.x, max.y - min.y).max(egui::Vec2::splat(1.0));
        let square = (self.room().size() / size).min_elem().clamp(SMALLEST_SQUARE, LARGEST_FITTED);
        (square * self.density).floor() / self.density
    }

    fn snap(&mut self) {
        self.origin = (self.origin * self.density).round() / self.density;
    }

    /// As a screen finds it.
    pub(super) fn reset(&mut self) {
        *self = View { revision: self.revision + 1, ..default() };
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

pub fn aim_camera(
    (mut view, mut settings): (ResMut<View>, ResMut<Settings>),
    (ground, tokens): (Res<Ground>, Res<Tokens>),
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut contexts: EguiContexts,
    mut wake: ResMut<Wake>,
) {
    let (Some(map), Ok(ctx)) = (&ground.0, contexts.ctx_mut()) else { return };
    let (before, zoom) = (view.placing(), ctx.zoom_factor());
    view.density = window.scale_factor() * zoom;
    if std::mem::take(&mut view.is_flipped) && !view.is_plan {
        settings.flat_board ^= true;
    }
    if view.fliers.is_none() && tokens.0.iter().any(|piece| piece.look.flies) {
        (view.fliers, view.map) = (Some(Vec::new()), None);
    }
    view.follow(map, settings.flat_board);
    if view.revision != before.3 && view.fliers.is_some() {
        let aloft = tokens.0.iter().filter(|piece| piece.height.is_some() && !view.is_flat());
        let corners = |[min, max]: [Point; 2]| [min, Point::new(max.x, min.y)];
        let heads: Vec<_> = aloft.flat_map(|piece| corners(piece.bounds(map, &view.projection))).collect();
        view.projection.make_room_for(heads.iter().copied());
        view.fliers = Some(heads);
        view.follow(map, settings.flat_board);
    }
    view.projection.top = Some(view.drawn_at(view.room().min).y);
    if view.placing() != before {
        wake.keep();
    }
    camera.translation = world(view.drawn_at(pos2(window.width(), window.height()) / zoom / 2.0), 0.0);
    camera.scale = Vec2::splat(1.0 / (view.square * zoom)).extend(1.0);
}
