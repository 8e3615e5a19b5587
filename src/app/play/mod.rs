//! The play screen: one fight, with its panels and prompts.

mod action_bar;
mod aiming;
pub mod animation;
mod coach;
mod compose;
mod counsel;
mod dice;
mod floaters;
mod hint;
mod keyboard;
mod master;
mod orders;
mod outlook;
mod overlays;
mod panels;
mod plate;
mod playback;
mod preview;
mod prompt;
mod ready;
mod report;
mod result;
mod ruler;
mod scene;
mod session;
mod thinker;
mod threats;
mod top_bar;
pub mod transport;
mod verdict;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use dice::switch as choose_real_dice;
pub use hint::name_of;
pub use master::signs;
pub use orders::Order;
pub use playback::Playback;
pub use report::report;
pub use scene::Scene;
pub use session::{Controller, Resumed, Session, Setup, fresh_seed};
pub use settings::Settings;
pub use top_bar::choose_controllers;

use super::simulate::InHand;
use super::wake::Wake;
use super::widgets::{Highlight, LogView};
use super::{Layer, Phase, Screen, board, settings};
use crate::battle::CreatureId;
use crate::campaign::save::Origin;
use aiming::Aiming;

pub fn plugin(app: &mut App) {
    let act = (
        keyboard::steer,
        master::act,
        counsel::update,
        orders::read_keys,
        orders::read_board,
        orders::obey,
        playback::play,
        verdict::update,
    )
        .chain()
        .in_set(Phase::Act);
    let compose =
        (keyboard::offer_arrows, overlays::update, preview::update, outlook::update, compose::tokens, compose::marks)
            .chain()
            .in_set(Phase::Compose);
    let floating =
        (panels::sheet, ready::show, prompt::show, counsel::show, dice::show, result::show, hint::guide, hint::show)
            .chain()
            .in_set(Layer::Floating);
    app.init_resource::<compose::Missile>()
        .add_message::<orders::Order>()
        .add_systems(OnEnter(Screen::Play), start)
        .add_systems(OnExit(Screen::Play), (leave, board::clear))
        .add_systems(OnEnter(Screen::Menu), stop)
        .add_systems(Update, (act, compose).run_if(in_state(Screen::Play)))
        .add_systems(
            EguiPrimaryContextPass,
            (panels::show.in_set(Layer::Panels), floating, coach::point.after(Layer::Floating))
                .run_if(in_state(Screen::Play)),
        );
}

/// What the player is looking at.
#[derive(Resource, Default)]
pub struct Attention {
    /// What the pointer is on in a panel, to be marked on the board.
    highlight: Highlight,
    /// Whose sheet is open.
    sheet: Option<CreatureId>,
    log: LogView,
    master: master::Master,
    /// What has been typed for the roll being asked.
    thrown: String,
    counsel: counsel::Counsel,
    /// In a lesson of the tutorial.
    coaching: Option<coach::Coaching>,
    verdict: Option<verdict::Verdict>,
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
    let coaching = setup.lesson.map(coach::Coaching::new);
    commands.insert_resource(Attention { master: master::Master::new(setup), coaching, ..default() });
    commands.insert_resource(preview::Preview::default());
    commands.insert_resource(outlook::Outlook::default());
    commands.insert_resource(overlays::Overlays::default());
}

fn leave(setup: Res<Setup>, mut in_hand: ResMut<InHand>) {
    in_hand.0 = setup.draft();
}

pub fn stop(mut commands: Commands) {
    commands.remove_resource::<Session>();
    commands.remove_resource::<Playback>();
    commands.remove_resource::<outlook::Outlook>();
}
