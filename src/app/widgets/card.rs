//! A creature's card: its pools, its chief numbers, its conditions, and what is left of its turn.

use super::layout::{caption, space};
use super::pictures::{glyph_in, token_in};
use super::portrait::Portrait;
use super::sheet::{derivation, rule_text};
use crate::app::prelude::*;
use crate::battle::{Battle, Stat};
use crate::present::paint::Font;

/// The numbers are those in `battle`. `has_turn` adds the actions that it has left.
pub fn card(ui: &mut Ui, creature: &Portrait, battle: &Battle, has_turn: bool) {
    let Some(who) = Some(battle.fighter(creature.id)).filter(|who| who.is_here()) else { return };
    let card = battle.rules().card(who);
    ui.horizontal(|ui| {
        token_in(ui, Vec2::splat(58.0), &creature.look, 64.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(6.0);
            ui.add(Label::new(theme::title(&creature.name, 19.0)).truncate());
            // Left to wrap, it would part a number from its unit.
            let subtitle = &card.subtitle;
            let fits = Font::Sans.width(subtitle, 12.0) < ui.available_width();
            let subtitle = if fits { subtitle.clone() } else { subtitle.replacen(" · ", "\n", 1) };
            ui.add(Label::new(theme::dim(subtitle).size(12.0)).wrap());
        });
    });
    ui.add_space(4.0);
    for (pool, fraction, colour) in creature.bars() {
        ui.horizontal(|ui| {
            ui.label(theme::dim(pool.name));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(theme::bold(format!("{} / {}", pool.now, pool.max), 13.0));
            });
        });
        ui.add_space(-4.0);
        let bar = space(ui, vec2(ui.available_width(), 9.0));
        ui.painter().rect_filled(bar, 5, theme::WELL);
        if fraction > 0.0 {
            let filled = bar.with_max_x(bar.left() + (bar.width() * fraction).max(bar.height()));
            ui.painter().rect_filled(filled, 5, theme::colour(colour));
        }
    }
    ui.add_space(6.0);
    stats(ui, &card.stats);
    conditions(ui, creature);
    if has_turn {
        budget(ui, &card.budget);
    }
}

fn stats(ui: &mut Ui, stats: &[Stat]) {
    const GAP: f32 = 5.0;
    let width = (ui.available_width() + GAP) / stats.len() as f32 - GAP;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for stat in stats {
            let (rect, response) = ui.allocate_exact_size(vec2(width, 54.0), Sense::hover());
            ui.painter().rect_filled(rect, 8, theme::WELL);
            for (down, text, face, size, ink) in
                [(-8.0, &stat.text, Font::Bold, 19.0, theme::TEXT), (14.0, &stat.label, Font::Sans, 11.0, theme::DIM)]
            {
                let font = theme::font(face, ((width - 4.0) / face.width(text, 1.0)).floor().min(size));
                ui.painter().text(rect.center() + vec2(0.0, down), Align2::CENTER_CENTER, text, font, ink);
            }
            response.on_hover_ui(|ui| derivation(ui, stat));
        }
    });
}

fn conditions(ui: &mut Ui, creature: &Portrait) {
    if !creature.conditions.is_empty() {
        caption(ui, "Conditions");
    }
    for condition in &creature.conditions {
        let row = ui.horizontal(|ui| {
            glyph_in(ui, Vec2::splat(15.0), condition.badge.unwrap_or("warning"), 16.0, theme::GOLD);
            ui.add(Label::new(&condition.name).wrap());
        });
        row.response.on_hover_ui(|ui| rule_text(ui, condition.rule));
    }
}

fn budget(ui: &mut Ui, budget: &[(String, bool)]) {
    caption(ui, "This turn");
    for (part, unspent) in budget {
        ui.horizontal(|ui| {
            let rect = space(ui, Vec2::splat(15.0));
            if *unspent {
                ui.painter().circle_filled(rect.center(), 6.0, theme::GOLD);
                ui.label(part);
            } else {
                ui.painter().circle_stroke(rect.center(), 5.0, Stroke::new(1.0, theme::DIM));
                ui.colored_label(theme::DIM, part);
            }
        });
    }
}
