//! The settings, remembered between runs and put into effect.

mod gear;
pub mod scale;
mod store;
pub mod values;

use super::input::Keymap;
use super::prelude::*;
use super::schedule::Closing;
use super::wake;
use crate::platform::files;
pub use gear::{Page, button, open, take_opened};
pub use scale::{PERCENTS, percent};
pub use store::Store;
pub use values::{Policy, Settings};

pub fn plugin(app: &mut App) {
    let (store, settings) = Store::open(files::settings_folder().as_deref());
    theme::use_palette(settings.palette());
    app.insert_resource(settings.keys.clone()).insert_resource(settings).insert_resource(store);
    app.add_systems(Startup, scale::suit_the_display)
        .add_systems(Update, scale::apply.in_set(Phase::Act))
        .add_systems(Last, remember.before(wake::request_frames).in_set(Closing));
}

/// Puts a change into effect, and into the file.
fn remember(settings: Res<Settings>, mut store: ResMut<Store>, mut keymap: ResMut<Keymap>, mut wake: ResMut<Wake>) {
    if store.keep(&settings) {
        keymap.set_if_neq(settings.keys.clone());
        theme::use_palette(settings.palette());
        wake.keep();
    }
}
