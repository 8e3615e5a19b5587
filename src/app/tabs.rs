//! The tabs that go from one screen to another, and the gear beside them.

use bevy::ecs::system::SystemParam;

use super::game::Session;
use super::prelude::*;
use super::settings;

/// Each with its width.
const TABS: &[(&str, Screen, f32)] = &[
    ("Play", Screen::Play, 52.0),
    ("Lab", Screen::Lab, 48.0),
    ("Edit", Screen::Edit, 50.0),
    ("Simulate", Screen::Simulate, 80.0),
    ("Bestiary", Screen::Bestiary, 76.0),
];
const HEIGHT: f32 = 32.0;
const GEAR: f32 = 36.0;

#[derive(SystemParam)]
pub struct Tabs<'w> {
    screen: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
}

impl Tabs<'_> {
    pub const WIDTH: f32 = {
        let (mut width, mut tab) = (GEAR, 0);
        while tab < TABS.len() {
            (width, tab) = (width + TABS[tab].2 + 2.0, tab + 1);
        }
        width
    };

    pub fn go(&mut self, screen: Screen) {
        self.next.set(screen);
    }

    /// Play goes back to the fight that was left, or to the menu if there is none.
    pub fn show(&mut self, ui: &mut Ui, fight: Option<&Session>) {
        let here = if **self.screen == Screen::Menu { Screen::Play } else { **self.screen };
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(Self::WIDTH, HEIGHT), layout, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &(label, screen, width) in TABS {
                let tab = Button::selectable(screen == here, label);
                let tab = ui.add_sized([width, HEIGHT], tab);
                if probe::note(ui, label, tab).clicked() && screen != here {
                    self.go(if screen == Screen::Play && fight.is_none() { Screen::Menu } else { screen });
                }
            }
            settings::button(ui);
        });
    }
}
