//! The game in progress, which several screens show, start or save: a fight, and the expedition that it is part of.

mod animation;
mod expedition;
mod follow_up;
mod labels;
pub mod levels;
mod order_form;
mod playback;
mod players;
mod replay;
mod requests;
mod saved;
mod scene;
mod session;
mod setup;
#[cfg(test)]
mod tests;
mod thinker;
mod trails;
pub mod transport;
mod viewpoint;

use super::prelude::*;
pub use animation::Animation;
pub use expedition::Trip;
pub use labels::{name_of, signs};
pub use levels::{LevelGroup, Levels};
pub use order_form::{OrderForm, OrderPage, nearest};
pub use playback::Playback;
pub use players::{choose_controllers, choose_real_dice};
pub use requests::{EditorDraft, LastLevel, SaveRequest};
pub use saved::{enter, home};
pub use scene::Scene;
pub use session::Session;
pub use setup::{Resumed, Setup, fresh_seed};
pub use transport::Request;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastLevel>().init_resource::<EditorDraft>();
    app.add_message::<SaveRequest>().add_systems(OnEnter(Screen::Menu), stop);
}

/// Puts the fight away.
pub fn stop(mut commands: Commands) {
    commands.remove_resource::<Session>();
    commands.remove_resource::<Playback>();
}
