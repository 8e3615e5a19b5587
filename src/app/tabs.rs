//! The tabs that go from one screen to another.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::play::Session;
use super::{Screen, probe};

const TABS: [(&str, Screen); 2] = [("Play", Screen::Play), ("Lab", Screen::Lab)];
const TAB: egui::Vec2 = vec2(62.0, 32.0);

#[derive(SystemParam)]
pub struct Tabs<'w> {
    screen: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
}

impl Tabs<'_> {
    pub const WIDTH: f32 = TABS.len() as f32 * (TAB.x + 2.0);

    pub fn go(&mut self, screen: Screen) {
        self.next.set(screen);
    }

    /// Play goes back to the fight that was left, or to the menu if there is none.
    pub fn show(&mut self, ui: &mut Ui, fight: Option<&Session>) {
        let here = if **self.screen == Screen::Menu { Screen::Play } else { **self.screen };
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(Self::WIDTH, TAB.y), layout, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (label, screen) in TABS {
                let tab = egui::Button::selectable(screen == here, label);
                let tab = ui.add_sized(TAB, tab);
                if probe::note(ui, label, tab).clicked() && screen != here {
                    self.go(if screen == Screen::Play && fight.is_none() { Screen::Menu } else { screen });
                }
            }
        });
    }
}
