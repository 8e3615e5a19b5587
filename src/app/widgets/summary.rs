//! How a batch went for the first side, and what that leaves out. Every screen that shows a rate shows it with these.

use super::layout::excerpt;
use super::sides::rate_bar;
use crate::analysis::review::Caveats;
use crate::analysis::simulate::Rates;
use crate::app::prelude::*;
use crate::present::narrate::capitalised;
use crate::present::paint::palette;
use crate::present::paint::preview::words;

/// `rows` is how many lines each list of caveats may take. Pointing at one shows it whole.
pub fn summary(ui: &mut Ui, rates: Rates, caveats: &Caveats, rows: usize) {
    self::rates(ui, rates);
    self::caveats(ui, caveats, rows);
}

/// A bar of the wins, the draws and the losses, over the same in words.
pub fn rates(ui: &mut Ui, rates: Rates) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let bar =
            rate_bar(ui, ui.available_width() - 2.0, rates.share(rates.wins), theme::colour(palette::side(0))).rect;
        let after = |fights| bar.left() + bar.width() * rates.share(fights).value as f32;
        // The draws are a thin line, so that colour alone does not tell them from the losses.
        let [draws, losses] =
            [after(rates.wins)..=after(rates.wins + rates.draws), after(rates.wins + rates.draws)..=bar.right()];
        ui.painter().rect_filled(Rect::from_x_y_ranges(draws, bar.bottom() - 3.0..=bar.bottom()), 0, theme::DIM);
        let lost = theme::colour(palette::side(1)).gamma_multiply(0.6);
        ui.painter().rect_filled(Rect::from_x_y_ranges(losses, bar.y_range()), 3, lost);
        let figures = words::rates(rates).map(|figure| figure.replace(' ', "\u{a0}")).join(" · ");
        ui.label(egui::RichText::new(figures).size(12.5)).on_hover_text(format!(
            "Of {} fights, for the first side. A stall is a draw in which the sides never came to blows.",
            rates.runs()
        ));
    });
}

pub fn caveats(ui: &mut Ui, caveats: &Caveats, rows: usize) {
    for (heading, lines) in caveats.sections() {
        let text = format!("{heading} ({}) · {}", lines.len(), lines.join(" · "));
        let label = ui.add(excerpt(ui, text, theme::GOLD, rows).show_tooltip_when_elided(false));
        probe::note(ui, heading, label).on_hover_ui(|ui| {
            ui.set_max_width(480.0);
            ScrollArea::vertical().max_height(440.0).show(ui, |ui| {
                lines.iter().for_each(|line| drop(ui.label(capitalised(line) + ".")));
            });
        });
    }
}
