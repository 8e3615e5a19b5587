//! How the player likes to play, remembered between runs, with the dialog that changes it and the help.

mod answers;
mod dialog;
mod general;
mod help;
mod keys;
mod legend;
mod scale;
mod store;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use serde::{Deserialize, Serialize};

pub use answers::Policy;
pub use dialog::{Page, button, open, report};

use super::input::Keymap;
use super::wake::{self, Wake};
use super::{Closing, Layer, Phase, theme, widgets};
use crate::ai::Opponent;
use crate::battle::{Battle, Prompt};
use crate::platform::files;
use crate::present::narrate;
use crate::present::paint::palette::Palette;
use store::Store;

pub fn plugin(app: &mut App) {
    let (store, settings) = Store::open(files::settings_folder().as_deref());
    theme::use_palette(settings.palette());
    app.insert_resource(settings.keys.clone()).insert_resource(settings).insert_resource(store);
    app.init_resource::<dialog::Dialog>()
        .add_systems(Startup, scale::suit_the_display)
        .add_systems(Update, (dialog::read_keys, scale::apply).in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, dialog::show.in_set(Layer::Settings))
        .add_systems(Last, remember.before(wake::request_frames).in_set(Closing));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Of the file.
    format: u32,
    /// In percent. Without one, it follows the size of the window.
    scale: Option<u16>,
    colour_blind: bool,
    /// Nothing slides, jolts or floats. Events keep their pace.
    pub reduced_motion: bool,
    pub speed: Speed,
    /// The one last chosen, which a new fight starts with.
    pub opponent: Opponent,
    pub guard_at_end: bool,
    pub show_movement: bool,
    pub show_reach: bool,
    pub show_guarded: bool,
    pub show_knockback: bool,
    pub show_threats: bool,
    /// By the prompt's key.
    #[serde(rename = "answers")]
    pub policies: BTreeMap<String, Policy>,
    keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            format: store::FORMAT,
            scale: None,
            colour_blind: false,
            reduced_motion: false,
            speed: Speed::Normal,
            opponent: Opponent::Tactician,
            guard_at_end: true,
            show_movement: true,
            show_reach: true,
            show_guarded: true,
            show_knockback: true,
            show_threats: false,
            policies: BTreeMap::new(),
            keys: Keymap::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How many times faster than normal it is, unless it is instant.
    pub fn rate(self) -> Option<f32> {
        match self {
            Speed::Slow => Some(0.5),
            Speed::Normal => Some(1.0),
            Speed::Fast => Some(2.5),
            Speed::Instant => None,
        }
    }
}

impl Settings {
    pub fn choose_speed(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 3.0;
        for speed in [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant] {
            widgets::choice(ui, "Speed", &format!("{speed:?}"), &mut self.speed, speed);
        }
    }

    pub fn policy(&self, battle: &Battle, prompt: &Prompt) -> Policy {
        self.policies.get(narrate::prompt(battle, prompt).key).copied().unwrap_or_default()
    }

    fn palette(&self) -> Palette {
        if self.colour_blind { Palette::ColourBlind } else { Palette::Usual }
    }
}

/// Puts a change into effect, and into the file.
fn remember(settings: Res<Settings>, mut store: ResMut<Store>, mut keymap: ResMut<Keymap>, mut wake: ResMut<Wake>) {
    if store.keep(&settings) {
        keymap.set_if_neq(settings.keys.clone());
        theme::use_palette(settings.palette());
        wake.keep();
    }
}
