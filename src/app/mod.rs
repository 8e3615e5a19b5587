//! The game in a window: the board, the panels, input, and the screens.

mod background;
mod bestiary;
mod board;
mod editor;
mod expedition;
mod input;
mod job;
mod lab;
mod menu;
mod play;
mod probe;
mod simulate;
mod tabs;
mod theme;
mod wake;
mod widgets;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::ai::Opponent;
use crate::launch::Launch;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Play,
    Lab,
    Edit,
    Simulate,
    Bestiary,
    Expeditions,
    Road,
}

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The board works out what the pointer is on.
    Point,
    /// The screen acts on input.
    Act,
    /// The screen says what the board should show.
    Compose,
    /// The board makes its sprites match.
    Draw,
}

/// The order of an egui pass, from the back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Board,
    Panels,
    Floating,
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), String> {
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err("there is no display to open the window on (DISPLAY is not set)".into());
    }
    let window = Window {
        title: "Fivefoot".into(),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width: 1100.0, min_height: 620.0, ..default() },
        ..default()
    };
    // Frames are drawn only on demand, so each must be whole and up to date when it is shown.
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    app.add_plugins((engine, EguiPlugin::default()))
        .init_state::<Screen>()
        .configure_sets(Update, (Phase::Point, Phase::Act, Phase::Compose, Phase::Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (Layer::Board, Layer::Panels, Layer::Floating).chain())
        .add_plugins((wake::plugin, input::plugin, theme::plugin, board::plugin))
        .add_plugins((menu::plugin, play::plugin, lab::plugin, editor::plugin, simulate::plugin, bestiary::plugin))
        .add_plugins((expedition::plugin, probe::plugin));
    match launch {
        Launch::Menu => &mut app,
        Launch::Play { encounter, draft, seed, real_dice, opponents } => {
            let mut setup =
                play::Setup { draft: draft.map(|draft| *draft), real_dice, ..play::Setup::new(encounter, seed) };
            hand_over(&mut setup.controllers, opponents);
            app.insert_resource(setup).insert_state(Screen::Play)
        }
        Launch::Expedition { expedition, seed, real_dice, opponents } => {
            let mut trek = expedition::Trek::set_out(expedition, seed);
            trek.real_dice = real_dice;
            hand_over(&mut trek.controllers, opponents);
            app.insert_resource(trek).insert_state(Screen::Road)
        }
        Launch::Lab(Some(encounter)) => app.insert_resource(lab::Specimen(encounter)).insert_state(Screen::Lab),
        Launch::Edit(Some((draft, file))) => {
            app.insert_resource(editor::desk::Commission(draft, file)).insert_state(Screen::Edit)
        }
        Launch::Edit(None) => app.insert_state(Screen::Edit),
        Launch::Lab(None) => app.insert_state(Screen::Lab),
    };
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => Err(format!("the window stopped with error {code}")),
    }
}

/// Gives each side to the opponent that was named for it, if any was.
fn hand_over(controllers: &mut [play::Controller], opponents: Vec<Option<Opponent>>) {
    for (controller, named) in controllers.iter_mut().zip(opponents) {
        *controller = named.map_or(*controller, play::Controller::Ai);
    }
}
