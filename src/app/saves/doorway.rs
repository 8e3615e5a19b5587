//! The menu's way back into a game: Continue, for a fight and an expedition alike, the list of saves, and the road.

use bevy::prelude::*;
use bevy_egui::egui::{self, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{Errand, store};
use crate::app::tabs::Tabs;
use crate::app::widgets::{self, Tile};
use crate::app::{Screen, probe, theme};
use crate::campaign::save::Listing;

#[derive(Default)]
pub struct Doorway {
    /// The game that was played last, of those that are not over.
    latest: Option<Listing>,
    /// How many later ones cannot be read.
    broken: usize,
}

impl Doorway {
    pub fn find() -> Self {
        let (Ok(home), mut broken) = (store::home(), 0) else { return Doorway::default() };
        let latest = Listing::all(&home).find(|save| {
            broken += usize::from(save.standing.is_err());
            save.standing.is_ok() && !save.is_over
        });
        Doorway { latest, broken }
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, tabs: &mut Tabs) {
        if let Some(Listing { path, name, standing: Ok(standing), .. }) = &self.latest
            && resume(ui, name, standing).clicked()
        {
            commands.write_message(Errand::Load(path.clone()));
        }
        let (width, key) =
            (ui.available_width(), &if self.broken > 0 { format!("{} broken", self.broken) } else { String::new() });
        let help = "Your saves, and the autosaves of your latest fights.";
        if (Tile { label: "Saved games", glyph: "save", key, help, ..default() }).row(ui, width).clicked() {
            commands.write_message(Errand::List);
        }
        let help = "A string of fights, with the road and the camp between them.";
        if (Tile { label: "Expeditions", glyph: "pin", help, ..default() }).row(ui, width).clicked() {
            tabs.go(Screen::Expeditions);
        }
    }
}

fn resume(ui: &mut Ui, name: &str, standing: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::CLICK);
    let fill = if response.hovered() { theme::HOVERED } else { theme::RAISED };
    ui.painter().rect(rect, 8, fill, Stroke::new(1.0, theme::ACCENT), StrokeKind::Inside);
    widgets::glyph(ui.painter(), "play", rect.left_center() + vec2(16.0, 0.0), 20.0, theme::ACCENT);
    let room = rect.shrink2(vec2(6.0, 5.0)).with_min_x(rect.left() + 34.0);
    let mut words = ui.new_child(UiBuilder::new().max_rect(room));
    words.spacing_mut().item_spacing.y = 0.0;
    words.label(theme::bold("Continue", 14.0));
    words.add(egui::Label::new(theme::dim(name)).truncate().show_tooltip_when_elided(false));
    probe::note(ui, "Continue", response).on_hover_text(format!("{name}\n{standing}"))
}
