//! The note at the cursor: what a click would do, or why it cannot.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::aiming::Intent;
use super::panels::Play;
use super::preview::Preview;
use super::target;
use crate::app::board::{Pointer, View};
use crate::app::theme;
use crate::battle::{Fighter, Gait, Verb};
use crate::narrate;
use crate::paint::Point;

pub fn show(mut contexts: EguiContexts, play: Play, preview: Res<Preview>, pointer: Res<Pointer>, view: Res<View>) {
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), play.session.actor(&play.settings)) else { return };
    let (Some(intent), Some(_)) = (&preview.intent, pointer.at) else { return };
    // Beside the place and on its far side, so that it hides neither the place nor the way there.
    let place = view.to_screen(Point::centre(intent.place));
    let beyond = place - view.to_screen(Point::centre(who.footprint()));
    let clearance = view.square * f32::from(intent.place.side) / 2.0;
    let right = beyond.x >= 0.0 && place.x + clearance + 300.0 < ctx.viewport_rect().right();
    let pivot = Align2([
        if right { egui::Align::Min } else { egui::Align::Max },
        if beyond.y >= 0.0 { egui::Align::Min } else { egui::Align::Max },
    ]);
    let corner = place - pivot.to_sign() * vec2(clearance, clearance + 4.0);
    let area = egui::Area::new("hint".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(corner).show(ctx, |ui| {
        theme::plate().inner_margin(egui::Margin::symmetric(12, 8)).show(ui, |ui| {
            ui.set_max_width(280.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            describe(ui, who, intent, &preview);
        })
    });
}

fn describe(ui: &mut Ui, who: Fighter, intent: &Intent, preview: &Preview) {
    let mut heading = narrate::verb(who, intent.verb).name;
    if !preview.path.is_empty() && intent.action.is_ok() {
        heading += &format!(" {}", preview.distance);
    }
    if let Some(target) = intent.target {
        heading += &format!(" · {}", who.other(target).name());
    }
    ui.label(theme::bold(heading, 14.0));
    let action = match &intent.action {
        Ok(action) => action,
        Err(refusal) => {
            ui.colored_label(theme::DANGER, refusal.0);
            return;
        }
    };
    if let Verb::Move(Gait::Walk | Gait::Squeeze | Gait::Tumble) = intent.verb {
        let is_double = preview.distance > who.rules().speed(who);
        ui.label(theme::dim(if is_double { "Takes both actions" } else { "Takes one action" }));
    }
    target::show(ui, who, action, &preview.path);
    for &(enemy, square) in &preview.provokes {
        ui.colored_label(theme::GOLD, format!("Provokes {} at {square}", who.other(enemy).name()));
    }
}
