//! How large the interface is drawn, and how large the window opens.

use bevy::math::Vec2;
use bevy::window::{Monitor, PrimaryMonitor};

use super::values::Settings;
use crate::app::prelude::*;
use crate::app::schedule::SMALLEST_WINDOW;

/// Those on offer, on top of the system's own scaling.
pub const PERCENTS: [u16; 8] = [75, 90, 100, 110, 125, 150, 200, 300];
/// Left to itself, the scale grows by quarters as long as this much room is left, in points.
const COMFORTABLE: Vec2 = Vec2::new(1520.0, 800.0);
/// Of the display, when the usual window does not suit it.
const SHARE: f32 = 0.9;

/// For a window of this many logical pixels. It never leaves the panels less room than they need.
pub fn percent(chosen: Option<u16>, window: Vec2) -> u16 {
    let fitting = |room: Vec2| (window / room * 100.0).min_element() as u16;
    let automatic = (fitting(COMFORTABLE) / 25 * 25).max(100);
    chosen.unwrap_or(automatic).min(fitting(SMALLEST_WINDOW).max(PERCENTS[0]))
}

pub fn apply(mut contexts: EguiContexts, settings: Res<Settings>, window: Single<&Window>, mut wake: ResMut<Wake>) {
    let zoom = f32::from(percent(settings.scale, window.size())) / 100.0;
    if let Some(ctx) = contexts.ctx_mut().ok().filter(|ctx| ctx.zoom_factor() != zoom) {
        ctx.set_zoom_factor(zoom);
        wake.keep();
    }
}

/// The usual window would overflow a small display, and be lost on a large one.
pub fn suit_the_display(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else { return };
    let display = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if let Some(size) = opening_size(window.size(), display) {
        window.resolution.set(size.x, size.y);
    }
}

pub fn opening_size(usual: Vec2, display: Vec2) -> Option<Vec2> {
    let ratio = (display / usual).min_element();
    (!(1.0..1.3).contains(&ratio)).then(|| (usual * ratio * SHARE).round().max(SMALLEST_WINDOW))
}
