//! A creature's card: its pools, its chief numbers, its conditions, and what is left of its turn.

use super::layout::space;
use super::pictures::{glyph_in, token_in};
use super::portrait::Portrait;
use super::sheet::{derivation, rule_text};
use crate::app::prelude::*;
use crate::battle::{Battle, Stat};
use crate::present::paint::Font;

const SMALL: f32 = 12.0;

/// The numbers are those in `battle`. `has_turn` adds the actions that it has left.
pub fn card(ui: &mut Ui, creature: &Portrait, battle: &Battle, has_turn: bool) {
    let Some(who) = Some(battle.fighter(creature.id)).filter(|who| who.is_here()) else { return };
    let card = battle.rules().card(who);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
    ui.horizontal(|ui| {
        token_in(ui, Vec2::splat(40.0), &creature.look, 44.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = -1.0;
            // The corner is left free for a button.
            ui.allocate_ui(vec2(ui.available_width() - 24.0, 24.0), |ui| {
                ui.add(Label::new(theme::title(&creature.name, 18.0)).truncate())
            });
            let subtitle = if creature.is_seen { &card.subtitle } else { "Only its place is known." };
            ui.add(Label::new(theme::dim(subtitle).size(11.5)).truncate());
        });
    });
    if !creature.is_seen {
        return;
    }
    pools(ui, creature);
    stats(ui, &card.stats);
    conditions(ui, creature);
    if has_turn {
        budget(ui, &card.budget);
    }
}

fn pools(ui: &mut Ui, creature: &Portrait) {
    let widest = |widths: &mut dyn Iterator<Item = f32>| widths.fold(0.0, f32::max) + 8.0;
    let names = widest(&mut creature.bars().map(|(pool, ..)| Font::Sans.width(pool.name, SMALL)));
    let counts = widest(&mut creature.bars().map(|(pool, ..)| Font::Bold.width(&format!("{0}/{0}", pool.max), SMALL)));
    for (pool, fraction, colour) in creature.bars() {
        let row = space(ui, vec2(ui.available_width(), 15.0));
        let (painter, count) = (ui.painter(), format!("{}/{}", pool.now, pool.max));
        painter.text(row.left_center(), Align2::LEFT_CENTER, pool.name, theme::font(Font::Sans, SMALL), theme::DIM);
        painter.text(row.right_center(), Align2::RIGHT_CENTER, count, theme::font(Font::Bold, SMALL), theme::TEXT);
        let bar = Rect::from_min_max(row.min + vec2(names, 3.5), row.max - vec2(counts + 4.0, 3.5));
        painter.rect_filled(bar, 4, Color32::BLACK);
        if fraction > 0.0 {
            let filled = bar.with_max_x(bar.left() + (bar.width() * fraction).max(bar.height()));
            painter.rect_filled(filled, 4, theme::colour(colour));
        }
    }
}

fn stats(ui: &mut Ui, stats: &[Stat]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        for stat in stats {
            let mut text = egui::text::LayoutJob::default();
            text.append(&stat.label, 0.0, egui::TextFormat::simple(theme::font(Font::Sans, SMALL), theme::DIM));
            text.append(&stat.text, 4.0, egui::TextFormat::simple(theme::font(Font::Bold, SMALL), theme::TEXT));
            ui.add(Label::new(text).extend()).on_hover_ui(|ui| derivation(ui, stat));
        }
    });
}

fn conditions(ui: &mut Ui, creature: &Portrait) {
    for condition in &creature.conditions {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            glyph_in(ui, Vec2::splat(14.0), condition.badge.unwrap_or("warning"), 14.0, theme::GOLD);
            ui.add(Label::new(egui::RichText::new(&condition.name).size(SMALL).color(theme::GOLD)).wrap());
        });
        row.response.on_hover_ui(|ui| rule_text(ui, condition.rule));
    }
}

/// A full dot for each part that is unspent, and an empty one for the rest.
fn budget(ui: &mut Ui, budget: &[(String, bool)]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
        for &(ref part, unspent) in budget {
            let (ink, font) = (if unspent { theme::TEXT } else { theme::DIM }, theme::font(Font::Sans, 11.5));
            let text = ui.painter().layout_no_wrap(part.replace(" ·", ""), font, ink);
            let rect = space(ui, text.size() + vec2(12.0, 0.0));
            let (fill, edge) = if unspent { (theme::GOLD, theme::GOLD) } else { (Color32::TRANSPARENT, theme::DIM) };
            ui.painter().circle(rect.left_center() + vec2(4.0, 0.0), 3.0, fill, Stroke::new(1.0, edge));
            ui.painter().galley(rect.min + vec2(12.0, 0.0), text, ink);
        }
    });
}
