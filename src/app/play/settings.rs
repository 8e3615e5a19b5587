//! How the player likes to play. These last until the window closes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::widgets;
use crate::battle::{Battle, Prompt};
use crate::narrate;

/// How one kind of prompt is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub fn choose(ui: &mut Ui, key: &str, chosen: &mut Policy) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (policy, label, help) in [
                (Policy::Ask, "Ask", "Stop and ask each time."),
                (Policy::Always, "Always", "Say yes without asking."),
                (Policy::Never, "Never", "Say no without asking."),
                (Policy::Best, "Best", "Answer as the quick opponent would."),
            ] {
                widgets::choice(ui, key, label, chosen, policy).on_hover_text(help);
            }
        });
    }
}

/// Each with how many times faster than normal it is.
const SPEEDS: [(f32, &str); 4] = [(0.5, "Slow"), (1.0, "Normal"), (2.5, "Fast"), (f32::INFINITY, "Instant")];

#[derive(Resource)]
pub struct Settings {
    pub speed: f32,
    pub guard_at_end: bool,
    pub show_movement: bool,
    pub show_reach: bool,
    pub show_guarded: bool,
    pub show_knockback: bool,
    pub show_threats: bool,
    /// By the prompt's key.
    pub policies: BTreeMap<&'static str, Policy>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            speed: 1.0,
            guard_at_end: true,
            show_movement: true,
            show_reach: true,
            show_guarded: true,
            show_knockback: true,
            show_threats: false,
            policies: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn choose_speed(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (speed, label) in SPEEDS {
            widgets::choice(ui, "Speed", label, &mut self.speed, speed);
        }
    }

    pub fn policy(&self, battle: &Battle, prompt: &Prompt) -> Policy {
        self.policies.get(narrate::prompt(battle, prompt).key).copied().unwrap_or_default()
    }
}
