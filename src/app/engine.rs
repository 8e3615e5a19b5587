//! Starts Bevy, or says in plain words why this machine cannot show a window.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;
use bevy::winit::EventLoopProxyWrapper;

use super::schedule::SMALLEST_WINDOW;

/// Bevy reports a missing display or graphics card by panicking, on every system. Nothing of ours runs in here, so a
/// panic can mean nothing else.
pub fn start() -> Result<App, String> {
    let (mut app, usual_hook) = (App::new(), panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins())));
    panic::set_hook(usual_hook);
    match started {
        Ok(()) => Ok(app),
        Err(_) if app.world().contains_resource::<EventLoopProxyWrapper>() => Err(no_graphics()),
        Err(_) => Err(no_display()),
    }
}

/// A frame's systems are many and short. Handing them round threads costs more than running them.
pub fn use_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn plugins() -> PluginGroupBuilder {
    let [min_width, min_height] = SMALLEST_WINDOW.to_array();
    let window = Window {
        title: "Fivefoot".into(),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    };
    // Frames are drawn only on demand, so each must be whole and up to date when it is shown.
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

fn no_display() -> String {
    const LIBRARIES: &str = "libX11, libX11-xcb, libXcursor, libXi and libxkbcommon-x11";
    let cause = match std::env::var_os("DISPLAY").filter(|display| !display.is_empty()) {
        _ if cfg!(any(windows, target_os = "macos")) => "this session has no desktop".to_owned(),
        Some(at) => format!("no X server answers at DISPLAY={}, or one of {LIBRARIES} is missing", at.display()),
        None => "DISPLAY is not set, and the window needs X11 or XWayland".to_owned(),
    };
    format!("there is no display to open the window on: {cause}")
}

fn no_graphics() -> String {
    let needed = match std::env::consts::OS {
        "windows" => "a driver for DirectX 12 or Vulkan",
        "macos" => "Metal",
        _ => "a Vulkan driver, and Mesa has one that works without a graphics card",
    };
    format!("there is no usable graphics card: the window needs {needed}")
}
