//! The order of turns, down the left edge, from whoever is acting.

use crate::app::screens::play::state::{Attention, Play};
use crate::app::screens::prelude::*;
use crate::battle::Life;

pub const WIDTH: f32 = 44.0;
/// With more than fit at this pitch, the last place opens the whole order.
const LEAST_PITCH: f32 = 34.0;
/// Of the whole order.
const COLUMNS: usize = 12;

/// How many tokens there is room for, and how far apart they go.
pub fn fit(height: f32, count: usize) -> (usize, f32) {
    let places = ((height / LEAST_PITCH) as usize).max(2);
    (if count > places { places - 1 } else { count }, (height / count.clamp(1, places) as f32).min(WIDTH).floor())
}

pub fn show(ui: &mut Ui, play: &mut Play, height: f32) {
    let (scene, attention) = (&play.playback.scene, &mut *play.attention);
    let now = scene.order.iter().position(|&who| Some(who) == scene.latest).unwrap_or(0);
    let (gone_by, to_come) = scene.order.split_at(now);
    let fighting = |order: &[_]| -> Vec<&Portrait> {
        order
            .iter()
            .map(|&who| scene.creature(who))
            .filter(|it| it.life == Life::Active && it.is_seen && !it.gone)
            .collect()
    };
    let mut order = fighting(to_come);
    let next_round = order.len();
    order.extend(fighting(gone_by));
    let (shown, pitch) = fit(height, order.len());
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    for (place, creature) in order.iter().take(shown).enumerate() {
        let rect = token(ui, creature, vec2(WIDTH, pitch), scene.current == Some(creature.id), attention);
        if place == next_round && place > 0 {
            ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.5, theme::DIM));
        }
    }
    if shown < order.len() {
        let more = Button::new(theme::bold(format!("+{}", order.len() - shown), 12.0)).small();
        ui.spacing_mut().button_padding = Vec2::ZERO;
        let more = ui.add_sized(vec2(WIDTH, 26.0), more).on_hover_text("The whole order of turns.");
        Popup::menu(&probe::note(ui, "Whole order", more)).align(egui::RectAlign::RIGHT_END).gap(6.0).show(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let columns = COLUMNS.max(order.len().isqrt() + 1);
            let size = Vec2::splat((560.0 / columns as f32).min(LEAST_PITCH));
            for row in order.chunks(columns) {
                ui.horizontal(|ui| {
                    for creature in row {
                        token(ui, creature, size, scene.current == Some(creature.id), attention);
                    }
                });
            }
        });
    }
}

fn token(ui: &mut Ui, creature: &Portrait, size: Vec2, has_turn: bool, attention: &mut Attention) -> Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    widgets::token(ui.painter(), &creature.look, rect.center(), size.y * 0.96);
    if has_turn {
        ui.painter().circle_stroke(rect.center(), size.y * 0.45, Stroke::new(2.5, Color32::WHITE));
    }
    if response.hovered() {
        attention.highlight.creatures.push(creature.id);
    }
    if response.on_hover_text(&creature.name).clicked() {
        attention.sheet = Some(creature.id);
    }
    rect
}
