//! How the fight ended, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::orders::Order;
use super::panels::Play;
use super::session::Controller;
use super::verdict::Verdict;
use crate::app::board::View;
use crate::app::{probe, theme, widgets};
use crate::battle::Battle;

const WIDTH: f32 = 496.0;

pub fn show(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    let (Ok(ctx), Some(outcome)) = (contexts.ctx_mut(), play.session.outcome()) else { return };
    // A lesson's coach has the last word.
    if play.session.is_lesson {
        return;
    }
    let verdict = play.attention.verdict.as_ref();
    let (battle, controllers) = (play.session.battle(), &play.session.controllers);
    let has_stake = controllers.contains(&Controller::Player) && controllers.iter().any(|&it| it != Controller::Player);
    let winner = outcome.winner.map(|side| usize::from(side.0));
    let is_ours = |side: usize| {
        let mut ours = battle.fighters().filter(|one| controllers[usize::from(one.side().0)] == Controller::Player);
        ours.any(|one| battle.fighters().any(|other| usize::from(other.side().0) == side && other.team() == one.team()))
    };
    let headline = match winner {
        None => "A draw".into(),
        Some(side) if !has_stake => format!("Victory for {}", battle.encounter().sides[side]),
        Some(side) if is_ours(side) => "Victory".into(),
        Some(_) => "Defeat".into(),
    };
    let area = egui::Area::new("result".into()).pivot(Align2::CENTER_CENTER).default_pos(view.frame.center());
    area.fade_in(false).show(ctx, |ui| {
        theme::plate().inner_margin(22).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| {
                ui.label(theme::title(headline, 32.0));
                ui.label(theme::dim(format!("In round {} · seed {}", outcome.rounds, play.session.seed)));
            });
            ui.add_space(8.0);
            survivors(ui, battle);
            verdict.inspect(|verdict| record(ui, verdict));
            ui.add_space(12.0);
            let next = verdict.and_then(|verdict| verdict.next.as_ref());
            if let Some(next) = next {
                let label = theme::bold(format!("Next level: {}", next.encounter.name), 15.0);
                let button = ui.add_sized([WIDTH, 42.0], egui::Button::new(label).selected(true).truncate());
                if probe::note(ui, "Next level", button).clicked() {
                    play.orders.write(Order::Offer(Box::new(next.clone())));
                }
            }
            ui.horizontal(|ui| {
                let size = vec2((WIDTH - 24.0) / 4.0, 38.0);
                let (first, last) = match play.session.is_on_the_road {
                    true => (("Go on", Order::Leave), ("Play again", Order::Restart, true)),
                    false => (("Play again", Order::Restart), ("Menu", Order::Leave, true)),
                };
                let button = if next.is_some() { widgets::plain_button } else { widgets::primary_button };
                if button(ui, first.0, size).clicked() {
                    play.orders.write(first.1);
                }
                let others = [
                    ("Undo last step", Order::Undo, play.session.can_undo()),
                    ("Replay", Order::Replay, play.session.can_replay()),
                    last,
                ];
                for (label, order, possible) in others {
                    let button = ui.add_enabled_ui(possible, |ui| ui.add_sized(size, egui::Button::new(label))).inner;
                    if probe::note(ui, label, button).clicked() {
                        play.orders.write(order);
                    }
                }
            });
        });
    });
}

fn record(ui: &mut Ui, verdict: &Verdict) {
    if let Some(best) = verdict.best {
        let (lead, colour) = if verdict.is_best { ("A new best.", theme::GOLD) } else { ("Your best:", theme::DIM) };
        ui.add_space(4.0);
        ui.label(theme::dim(format!("{lead} {}.", best.description())).color(colour));
    }
    if let Some(problem) = &verdict.problem {
        ui.label(theme::dim(problem).color(theme::DANGER));
    }
}

fn survivors(ui: &mut Ui, battle: &Battle) {
    for (side, name) in battle.encounter().sides.iter().enumerate() {
        let members = battle.fighters().filter(|who| usize::from(who.side().0) == side);
        let (standing, all) = (members.clone().filter(|who| who.is_active()).count(), members.count());
        let name = widgets::side_name(name, side);
        egui::Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(format!("{standing} of {all} still fighting")));
    }
}
