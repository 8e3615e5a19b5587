//! The menu's way back into a game: Continue, for a fight and an expedition alike, the list of saves, and the road.

use bevy_egui::egui::UiBuilder;

use crate::app::game;
use crate::app::screens::prelude::*;
use crate::campaign::save::Listing;

#[derive(Default)]
pub struct LatestSave {
    /// The game that was played last, of those that are not over.
    latest: Option<Listing>,
    /// How many later ones cannot be read.
    broken: usize,
}

impl LatestSave {
    pub fn find() -> Self {
        let (Ok(home), mut broken) = (game::home(), 0) else { return LatestSave::default() };
        let latest = Listing::all(&home).find(|save| {
            broken += usize::from(save.standing.is_err());
            save.standing.is_ok() && !save.is_over
        });
        LatestSave { latest, broken }
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, tabs: &mut Tabs) {
        if let Some(Listing { path, name, standing: Ok(standing), .. }) = &self.latest
            && resume(ui, name, standing).clicked()
        {
            commands.write_message(SaveRequest::Load(path.clone()));
        }
        let (width, key) =
            (ui.available_width(), &if self.broken > 0 { format!("{} broken", self.broken) } else { String::new() });
        let help = "Your saves, and the autosaves of your latest fights.";
        if (Tile { label: "Saved games", glyph: "save", key, help, ..default() }).row(ui, width).clicked() {
            commands.write_message(SaveRequest::List);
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
    words.add(Label::new(theme::dim(name)).truncate().show_tooltip_when_elided(false));
    probe::note(ui, "Continue", response).on_hover_text(format!("{name}\n{standing}"))
}
