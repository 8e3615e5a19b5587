//! What belongs to a side: its name, a choice for it, and its rate of wins.

use bevy_egui::egui::RichText;

use super::buttons::choice;
use crate::analysis::simulate::Estimate;
use crate::app::prelude::*;
use crate::present::narrate::capitalised;
use crate::present::paint::palette;

pub fn side_name(name: &str, side: usize) -> RichText {
    theme::bold(capitalised(name), 14.0).color(theme::colour(palette::side(side)))
}

/// For each side, a row of the same choices: each a label, its help and its value. Gives the one clicked, by side.
pub fn choose_by_side<T: Copy + PartialEq>(
    ui: &mut Ui,
    sides: &[String],
    chosen: &mut [T],
    choices: &[(String, &str, T)],
) -> Option<(usize, T)> {
    let mut clicked = None;
    for (side, (name, chosen)) in sides.iter().zip(chosen).enumerate() {
        ui.add(Label::new(side_name(name, side)).truncate());
        ui.add_space(-3.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (label, help, value) in choices {
                if choice(ui, name, label, chosen, *value).on_hover_text(*help).clicked() {
                    clicked = Some((side, *value));
                }
            }
        });
    }
    clicked
}

/// A bar from 0 to 100%, with a whisker across the rate's interval.
pub fn rate_bar(ui: &mut Ui, width: f32, rate: Estimate, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
    let along = |share: f64| rect.left() + rect.width() * share as f32;
    let (painter, pen) = (ui.painter(), Stroke::new(1.5, theme::TEXT));
    painter.rect(rect, 3, theme::WELL, Stroke::new(1.0, theme::BORDER), StrokeKind::Outside);
    painter.rect_filled(Rect::from_min_max(rect.min, pos2(along(rate.value), rect.bottom())), 3, colour);
    painter.hline(along(rate.low)..=along(rate.high), rect.center().y, pen);
    for end in [rate.low, rate.high] {
        painter.vline(along(end), rect.y_range().shrink(3.0), pen);
    }
    let Estimate { low, high, .. } = rate.in_percent();
    response.on_hover_text(format!("The whisker is the 95% interval: from {low:.1}% to {high:.1}%."))
}
