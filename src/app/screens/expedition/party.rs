//! Each member's pools and state, and the fallen.

use crate::app::screens::prelude::*;
use crate::battle::{Condition, CreatureId};
use crate::rules::travel::Party;

const TOKEN: f32 = 40.0;

/// Gives whose name was clicked, if names open sheets.
pub fn show(ui: &mut Ui, party: &Party, has_sheets: bool) -> Option<CreatureId> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 3.0;
    for who in party.living() {
        if member(ui, &Portrait::of(who), party.conditions(who.id), has_sheets) {
            clicked = Some(who.id);
        }
        ui.add_space(7.0);
    }
    for member in &party.fallen {
        ui.horizontal(|ui| {
            widgets::glyph_in(ui, vec2(TOKEN, 24.0), "skull", 20.0, theme::DANGER);
            let name = &party.expedition.party[member.place].placement.name;
            ui.add(Label::new(theme::dim(format!("{name} is dead"))).truncate());
        });
    }
    clicked
}

fn member(ui: &mut Ui, one: &Portrait, conditions: Vec<Condition>, has_sheet: bool) -> bool {
    let card = ui.horizontal_top(|ui| {
        widgets::token_in(ui, Vec2::splat(TOKEN), &one.look, TOKEN + 6.0);
        let column = ui.vertical(|ui| {
            let name = ui.add(Label::new(theme::title(&one.name, 16.0)).truncate().sense(Sense::CLICK));
            let is_clicked =
                has_sheet && probe::note(ui, &one.name, name).on_hover_text("Click for the whole sheet.").clicked();
            for (pool, fraction, colour) in one.bars() {
                let bar = widgets::space(ui, vec2(ui.available_width(), 16.0));
                let (painter, font) = (ui.painter(), theme::font(Font::Sans, 11.5));
                painter.rect_filled(bar, 4, theme::WELL);
                let filled = bar.with_max_x(bar.left() + bar.width() * fraction);
                painter.rect_filled(filled, 4, theme::colour(colour).gamma_multiply(0.5));
                painter.text(bar.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, pool.name, font, theme::TEXT);
                let (left, font) = (format!("{} / {}", pool.now, pool.max), theme::font(Font::Bold, 11.5));
                painter.text(bar.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, left, font, theme::TEXT);
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(9.0, 0.0);
                ui.spacing_mut().interact_size.y = 0.0;
                for condition in conditions {
                    let label = Label::new(theme::dim(condition.name).size(12.0).color(theme::GOLD)).extend();
                    ui.add(label).on_hover_ui(|ui| widgets::rule_text(ui, condition.rule));
                }
            });
            is_clicked
        });
        column.inner
    });
    card.inner
}
