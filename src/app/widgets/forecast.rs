//! Exact odds, ready to show: the headline figures, the side view and the particulars.

use bevy_egui::egui::{self, Sense, Ui, vec2};

use crate::app::theme;
use crate::battle::Battle;
use crate::odds::Odds;
use crate::paint::preview::{self, words};
use crate::paint::{Figure, Mark, Point, SideView};

/// It is made beside the odds, off the render thread, and needs no battle afterwards.
#[derive(Clone)]
pub struct Forecast {
    pub odds: Odds,
    pub marks: Vec<Mark>,
    figures: Vec<Figure>,
    side_view: Option<SideView>,
    /// Each fall and collision of the subject, with its chance.
    impacts: Vec<(String, f64)>,
    caveats: Vec<String>,
}

impl Forecast {
    /// `battle` is as it was before.
    pub fn new(battle: &Battle, odds: Odds) -> Self {
        let impacts = odds.subject_fate().impacts.iter().map(|(it, chance)| (words::impact(battle, it), *chance));
        Forecast {
            marks: preview::marks(battle, &odds),
            figures: preview::figures(&odds),
            side_view: preview::side_view(battle, &odds),
            impacts: impacts.collect(),
            caveats: words::caveats(battle, &odds),
            odds,
        }
    }

    pub fn figures(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let width = (ui.available_width() / self.figures.len() as f32).min(76.0);
            for figure in &self.figures {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = -2.0;
                    ui.label(theme::bold(&figure.value, 22.0).color(theme::colour(figure.colour)));
                    ui.label(theme::dim(&figure.label).size(12.0));
                });
            }
        });
    }

    pub fn side_view(&self, ui: &mut Ui) {
        if let Some(view) = &self.side_view {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::hover());
            super::shapes(ui.painter(), rect.min, 1.0, view.shapes(Point::new(rect.width(), rect.height())));
        }
    }

    /// What becomes of the subject: its state, and each pool's mean loss.
    pub fn summary(&self) -> Vec<(String, String)> {
        let fate = self.odds.subject_fate();
        let states = [("Prone", fate.prone), ("Unconscious", fate.unconscious), ("Dead", fate.dead)];
        let states = states.map(|(state, chance)| (state.to_owned(), words::percent(chance)));
        let losses =
            fate.losses.iter().flatten().map(|loss| (format!("{} lost", loss.pool), format!("{:.1}", loss.mean)));
        states.into_iter().chain(losses).collect()
    }

    /// Each landing square, fall and collision, and how much each pool may lose.
    pub fn particulars(&self, ui: &mut Ui) {
        let fate = self.odds.subject_fate();
        let lands = fate.lands.iter().map(|(at, chance)| (format!("Ends at {at}"), *chance));
        for (what, chance) in lands.chain(self.impacts.iter().cloned()) {
            ui.horizontal_top(|ui| {
                ui.add_sized(vec2(48.0, 16.0), egui::Label::new(theme::bold(words::percent_to(chance, 1), 13.0)));
                ui.add(egui::Label::new(egui::RichText::new(what).size(13.0)).wrap());
            });
        }
    }

    pub fn caveats(&self, ui: &mut Ui) {
        for line in &self.caveats {
            ui.label(theme::dim(line).size(12.0));
        }
    }
}
