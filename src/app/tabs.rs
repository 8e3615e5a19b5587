//! The tabs that go from one screen to another, and the gear beside them.

use bevy::ecs::system::SystemParam;

use super::game::Session;
use super::prelude::*;
use super::settings;
use super::widgets::Tile;

/// Each with its width and its glyph.
const TABS: &[(&str, Screen, f32, &str)] = &[
    ("Play", Screen::Play, 52.0, "play"),
    ("Lab", Screen::Lab, 48.0, "push"),
    ("Edit", Screen::Edit, 50.0, "pencil"),
    ("Simulate", Screen::Simulate, 80.0, "chart"),
    ("Bestiary", Screen::Bestiary, 76.0, "book"),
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

    /// An icon that offers the other screens.
    pub fn menu(&mut self, ui: &mut Ui) {
        let help = "The Lab, the editor, the simulator and the bestiary. The fight waits.";
        Popup::menu(&Tile { label: "Screens", glyph: "screens", help, ..default() }.icon(ui)).show(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &(label, screen, _, glyph) in TABS {
                if screen != **self.screen && (Tile { label, glyph, ..default() }).row(ui, 140.0).clicked() {
                    self.go(screen);
                }
            }
        });
    }

    /// Play goes back to the fight that was left, or to the menu if there is none.
    pub fn show(&mut self, ui: &mut Ui, fight: Option<&Session>) {
        let here = if **self.screen == Screen::Menu { Screen::Play } else { **self.screen };
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(Self::WIDTH, HEIGHT), layout, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &(label, screen, width, _) in TABS {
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
