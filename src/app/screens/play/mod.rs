//! The play screen: one fight, with its panels and prompts.

mod compose;
mod floating;
mod orders;
mod panels;
mod preview;
mod report;
mod state;
#[cfg(test)]
mod tests;

use crate::app::board;
use crate::app::game::LastLevel;
use crate::app::screens::prelude::*;
use crate::campaign::save::Origin;
use floating::{Hint, Verdict, dice, hint, odds, prompt, ready, result};
pub use orders::Order;
use orders::{Aiming, Approaching, approach, keyboard};
use panels::{Coaching, GameMaster, coach, game_master};
use preview::{Forecasts, Overlays, Preview, ThreatPreview, forecasts, overlays};
use state::Attention;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "fight", report::report);
    let read = (keyboard::steer, game_master::act, hint::update, orders::read_keys, approach::read, orders::read_board)
        .chain();
    let act = (read, orders::obey, play, result::update).chain().in_set(Phase::Act);
    let previews = (keyboard::offer_arrows, overlays::update, preview::update, forecasts::update).chain();
    let compose = (previews, preview::threats::update, compose::board).chain().in_set(Phase::Compose);
    let notes = (odds::show, floating::threats::show, floating::light::show).chain();
    let floating = (panels::sheet, ready::show, prompt::show, dice::show, result::show, hint::show, notes)
        .chain()
        .in_set(Layer::Floating);
    let panels = (panels::show.in_set(Layer::Panels), floating, coach::point.after(Layer::Floating));
    app.add_message::<Order>()
        .add_systems(OnEnter(Screen::Play), start)
        .add_systems(OnExit(Screen::Play), (leave, board::clear))
        .add_systems(Update, (act, compose).run_if(in_state(Screen::Play)))
        .add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Play)));
}

/// A fight waits while another tab is open. Only a new [`Setup`] starts another.
fn start(mut commands: Commands, mut setup: ResMut<Setup>, mut wake: ResMut<Wake>) {
    wake.keep();
    if !setup.is_changed() {
        return;
    }
    let setup = setup.bypass_change_detection();
    let gather = |setup: &Setup| Some(Origin::new(setup.draft()?, setup.encounter.clone()));
    setup.origin = setup.origin.take().or_else(|| gather(setup));
    let session = Session::new(setup);
    // To start again is to start from the beginning.
    setup.resumed = default();
    commands.insert_resource(Playback::new(&session));
    commands.insert_resource(session);
    commands.insert_resource(Aiming::default());
    commands.insert_resource(Approaching::default());
    commands.insert_resource(Attention::default());
    commands.insert_resource(GameMaster::new(setup));
    commands.insert_resource(Hint::default());
    commands.insert_resource(Verdict::default());
    match setup.lesson {
        Some(number) => commands.insert_resource(Coaching::new(number)),
        None => commands.remove_resource::<Coaching>(),
    }
    commands.insert_resource(Preview::default());
    commands.insert_resource(Forecasts::default());
    commands.insert_resource(Overlays::default());
    commands.insert_resource(ThreatPreview::default());
}

/// The cores are for whatever is in front.
fn leave(
    setup: Res<Setup>,
    mut last_level: ResMut<LastLevel>,
    mut forecasts: ResMut<Forecasts>,
    mut threats: ResMut<ThreatPreview>,
) {
    (last_level.0, *forecasts, *threats) = (setup.draft(), default(), default());
}

fn play(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut view: ResMut<View>,
    (mut wake, mut sounds): (ResMut<Wake>, ResMut<Sounds>),
) {
    playback.run(&time, &settings, &mut session, &mut view, (&mut wake, &mut sounds));
}
