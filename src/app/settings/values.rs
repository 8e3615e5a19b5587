//! How the player likes to play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::app::input::Keymap;
use crate::app::prelude::*;
use crate::app::widgets;
use crate::battle::{Battle, Prompt};
use crate::present::narrate;
use crate::present::paint::palette::Palette;

pub const FORMAT: u32 = 1;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Of the file.
    pub format: u32,
    /// In percent. Without one, it follows the size of the window.
    pub scale: Option<u16>,
    pub colour_blind: bool,
    /// Nothing slides, jolts or floats. Events keep their pace.
    pub reduced_motion: bool,
    /// The board is seen from above.
    pub flat_board: bool,
    pub speed: Speed,
    /// In percent.
    pub volume: u8,
    /// The one last chosen, which a new fight starts with.
    pub opponent: Opponent,
    pub guard_at_end: bool,
    pub show_movement: bool,
    pub show_reach: bool,
    pub show_guarded: bool,
    pub show_knockback: bool,
    #[serde(rename = "threats")]
    pub show_threats: bool,
    /// Read and ignored. Files have it as false whether or not anyone chose that.
    #[serde(rename = "show_threats", skip_serializing, deserialize_with = "ignore")]
    pub retired: (),
    /// By the prompt's key.
    #[serde(rename = "answers")]
    pub policies: BTreeMap<String, Policy>,
    pub keys: Keymap,
}

fn ignore<'de, D: serde::Deserializer<'de>>(from: D) -> Result<(), D::Error> {
    bool::deserialize(from).map(drop)
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            format: FORMAT,
            scale: None,
            colour_blind: false,
            reduced_motion: false,
            flat_board: false,
            speed: Speed::Normal,
            volume: 60,
            opponent: Opponent::Tactician,
            guard_at_end: true,
            show_movement: true,
            show_reach: true,
            show_guarded: true,
            show_knockback: true,
            show_threats: true,
            retired: (),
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
        let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
        widgets::choices(ui, "Speed", &mut self.speed, speeds.map(|it| (format!("{it:?}"), it)));
    }

    pub fn policy(&self, battle: &Battle, prompt: &Prompt) -> Policy {
        self.policies.get(narrate::prompt(battle, prompt).key).copied().unwrap_or_default()
    }

    pub fn palette(&self) -> Palette {
        if self.colour_blind { Palette::ColourBlind } else { Palette::Usual }
    }
}

/// How one kind of prompt is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Policy {
    #[default]
    Ask,
    Always,
    Never,
    /// As the quick opponent would.
    Best,
}

impl Policy {
    /// A row of buttons, for the kind of prompt that has this key.
    pub fn choose(ui: &mut Ui, key: &str, policies: &mut BTreeMap<String, Policy>) {
        let mut chosen = policies.get(key).copied().unwrap_or_default();
        ui.spacing_mut().item_spacing.x = 3.0;
        for (policy, label, help) in [
            (Policy::Ask, "Ask", "Stop and ask whenever the answer matters."),
            (Policy::Always, "Always", "Say yes without asking."),
            (Policy::Never, "Never", "Say no without asking."),
            (Policy::Best, "Best", "Answer as the quick opponent would."),
        ] {
            if widgets::choice(ui, key, label, &mut chosen, policy).on_hover_text(help).clicked() {
                policies.insert(key.to_owned(), policy);
            }
        }
    }
}
