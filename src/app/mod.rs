//! The game in a window: the board, the panels, input, and the screens.

mod background;
mod bestiary;
mod board;
mod editor;
mod engine;
mod expedition;
mod fallback_fonts;
mod focus;
mod input;
mod job;
mod lab;
mod menu;
mod play;
mod probe;
mod rehearsal;
mod saves;
mod settings;
mod simulate;
mod tabs;
mod theme;
mod wake;
mod watch;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

pub use rehearsal::rehearse;

use crate::ai::Opponent;
use crate::campaign::launch::Launch;

/// That the panels fit in, in points.
const SMALLEST_WINDOW: Vec2 = Vec2::new(1100.0, 620.0);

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
    /// The keys that go between buttons are taken out.
    Focus,
    /// The board works out what the pointer is on.
    Point,
    /// The screen acts on input.
    Act,
    /// The screen says what the board should show.
    Compose,
    /// The board makes its sprites match.
    Draw,
}

/// The end of a frame, in `Last`: what has changed is kept, and the next frame is asked for if one is needed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Closing;

/// The order of an egui pass, from the back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Board,
    Panels,
    Floating,
    Settings,
    Focus,
}

/// Opens the window, and returns when it is closed. The error says why there can be none.
pub fn run(launch: Launch) -> Result<(), String> {
    show(build(launch)?)
}

fn build(launch: Launch) -> Result<App, String> {
    let mut app = engine::start()?;
    app.add_plugins(EguiPlugin::default())
        .init_state::<Screen>()
        .configure_sets(Update, (Phase::Focus, Phase::Point, Phase::Act, Phase::Compose, Phase::Draw).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Layer::Board, Layer::Panels, Layer::Floating, Layer::Settings, Layer::Focus).chain(),
        )
        .add_plugins((wake::plugin, input::plugin, theme::plugin, board::plugin, focus::plugin, settings::plugin))
        .add_plugins((menu::plugin, play::plugin, lab::plugin, editor::plugin, simulate::plugin, bestiary::plugin))
        .add_plugins((expedition::plugin, saves::plugin, watch::plugin, fallback_fonts::plugin, probe::plugin));
    let usual = app.world().resource::<play::Settings>().opponent;
    match launch {
        Launch::Menu => &mut app,
        Launch::Tutorial => {
            app.insert_resource(play::Setup::of_lesson(0).expect("there are lessons")).insert_state(Screen::Play)
        }
        Launch::Play { encounter, draft, seed, real_dice, opponents } => {
            let plain = play::Setup::new(encounter, seed).against(usual);
            let mut setup = play::Setup { draft: draft.map(|draft| *draft), real_dice, ..plain };
            hand_over(&mut setup.controllers, opponents);
            app.insert_resource(setup).insert_state(Screen::Play)
        }
        Launch::Expedition { expedition, seed, real_dice, opponents } => {
            let mut trek = expedition::Trek::set_out(expedition, seed);
            trek.real_dice = real_dice;
            trek.controllers = Some(vec![play::Controller::Player, play::Controller::Ai(usual)]);
            hand_over(trek.controllers.as_deref_mut().unwrap_or_default(), opponents);
            app.insert_resource(trek).insert_state(Screen::Road)
        }
        Launch::Saved(saved, path) => {
            let screen = saves::enter(app.world_mut(), saved, &path);
            app.insert_state(screen)
        }
        Launch::Lab(Some(encounter)) => app.insert_resource(lab::Specimen(encounter)).insert_state(Screen::Lab),
        Launch::Edit(Some((draft, file))) => {
            app.insert_resource(editor::desk::Commission(draft, file)).insert_state(Screen::Edit)
        }
        Launch::Edit(None) => app.insert_state(Screen::Edit),
        Launch::Lab(None) => app.insert_state(Screen::Lab),
    };
    Ok(app)
}

fn show(mut app: App) -> Result<(), String> {
    engine::use_one_thread(&mut app);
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
