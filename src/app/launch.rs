//! Builds the app, and opens it on the screen that the command line asked for.

use bevy_egui::EguiPlugin;

use super::game::{self, Setup, Trip};
use super::prelude::*;
use super::screens::{self, EditorLevel, LabLevel};
use super::settings::{self, Settings};
use super::{board, engine, fallback_fonts, focus, input, report, sounds, wake, watch};
use crate::ai::Opponent;
use crate::campaign::launch::Launch;
use crate::campaign::timeline::Controller;

/// Opens the window, and returns when it is closed. The error says why there can be none.
pub fn run(launch: Launch) -> Result<(), String> {
    show(build(launch)?)
}

pub fn build(launch: Launch) -> Result<App, String> {
    let mut app = engine::start()?;
    app.add_plugins(EguiPlugin::default())
        .init_state::<Screen>()
        .configure_sets(Update, (Phase::Focus, Phase::Point, Phase::Act, Phase::Compose, Phase::Draw).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Layer::Board, Layer::Panels, Layer::Floating, Layer::Settings, Layer::Focus).chain(),
        )
        .add_plugins((wake::plugin, input::plugin, theme::plugin, board::plugin, focus::plugin, settings::plugin))
        .add_plugins((game::plugin, screens::plugin, watch::plugin, fallback_fonts::plugin))
        .add_plugins((sounds::plugin, probe::plugin, report::plugin));
    let usual = app.world().resource::<Settings>().opponent;
    match launch {
        Launch::Menu => &mut app,
        Launch::Tutorial => {
            app.insert_resource(Setup::of_lesson(0).expect("there are lessons")).insert_state(Screen::Play)
        }
        Launch::Play { encounter, draft, seed, real_dice, opponents } => {
            let plain = Setup::new(encounter, seed).against(usual);
            let mut setup = Setup { draft: draft.map(|draft| *draft), real_dice, ..plain };
            hand_over(&mut setup.controllers, opponents);
            app.insert_resource(setup).insert_state(Screen::Play)
        }
        Launch::Expedition { expedition, seed, real_dice, opponents } => {
            let mut trip = Trip::set_out(expedition, seed);
            trip.real_dice = real_dice;
            trip.controllers = Some(vec![Controller::Player, Controller::Ai(usual)]);
            hand_over(trip.controllers.as_deref_mut().unwrap_or_default(), opponents);
            app.insert_resource(trip).insert_state(Screen::Road)
        }
        Launch::Saved(saved, path) => {
            let screen = game::enter(app.world_mut(), saved, &path);
            app.insert_state(screen)
        }
        Launch::Lab(Some(encounter)) => app.insert_resource(LabLevel(encounter)).insert_state(Screen::Lab),
        Launch::Edit(Some((draft, file))) => app.insert_resource(EditorLevel(draft, file)).insert_state(Screen::Edit),
        Launch::Edit(None) => app.insert_state(Screen::Edit),
        Launch::Lab(None) => app.insert_state(Screen::Lab),
    };
    Ok(app)
}

pub fn show(mut app: App) -> Result<(), String> {
    engine::use_one_thread(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => Err(format!("the window stopped with error {code}")),
    }
}

/// Gives each side to the opponent that was named for it, if any was.
fn hand_over(controllers: &mut [Controller], opponents: Vec<Option<Opponent>>) {
    for (controller, named) in controllers.iter_mut().zip(opponents) {
        *controller = named.map_or(*controller, Controller::Ai);
    }
}
