//! How large the interface is drawn, and how large the window opens.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor};
use bevy_egui::EguiContexts;

use super::Settings;
use crate::app::SMALLEST_WINDOW;
use crate::app::wake::Wake;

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

fn opening_size(usual: Vec2, display: Vec2) -> Option<Vec2> {
    let ratio = (display / usual).min_element();
    (!(1.0..1.3).contains(&ratio)).then(|| (usual * ratio * SHARE).round().max(SMALLEST_WINDOW))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_follows_the_window_and_never_crowds_it() {
        let sizes = [[1280.0, 720.0], [1600.0, 900.0], [1920.0, 1080.0], [2560.0, 1440.0], [3440.0, 1440.0]];
        assert_eq!(sizes.map(|size| percent(None, size.into())), [100, 100, 125, 150, 175]);
        assert_eq!(percent(Some(200), Vec2::new(2560.0, 1440.0)), 200);
        assert_eq!(percent(Some(200), SMALLEST_WINDOW * 1.5), 150);
    }

    #[test]
    fn the_window_opens_within_the_display_and_large_on_a_large_one() {
        let opening = |display: [f32; 2]| opening_size(Vec2::new(1600.0, 900.0), display.into());
        assert_eq!(opening([1280.0, 720.0]), Some(Vec2::new(1152.0, 648.0)));
        assert_eq!(opening([1920.0, 1080.0]), None);
        assert_eq!(opening([2560.0, 1440.0]).map(|window| percent(None, window)), Some(150));
    }
}
