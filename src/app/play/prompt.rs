//! The yes-or-no choice in the middle of a resolution, with what is at stake.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::orders::Order;
use super::panels::Play;
use super::settings::Policy;
use crate::app::board::View;
use crate::app::input::Control;
use crate::app::{probe, theme};
use crate::battle::Question;
use crate::narrate;
use crate::paint::Point;

const WIDTH: f32 = 480.0;
const TALLEST: f32 = 200.0;

pub fn show(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let Some(&Question::Prompt(prompt)) = play.session.question(&play.settings) else { return };
    let words = narrate::prompt(play.session.battle(), &prompt);
    let subject = Point::centre(play.session.battle().fighter(prompt.who).footprint());
    clear_of(ctx, "prompt", &view, subject, |ui| {
        ui.set_width(WIDTH);
        ui.label(theme::title(&words.title, 19.0));
        ui.label(&words.stakes);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (accept, name, text, control) in
                [(true, "Yes", words.yes, Control::Yes), (false, "No", words.no, Control::No)]
            {
                let button = egui::Button::new(theme::bold(text, 14.0)).shortcut_text(control.key());
                let button = ui.add_sized(vec2(WIDTH / 2.0 - 4.0, 36.0), button.selected(accept).wrap());
                if probe::note(ui, name, button).clicked() {
                    play.orders.write(Order::Accept(accept));
                }
            }
        });
        ui.horizontal(|ui| {
            ui.set_min_height(27.0);
            ui.label(theme::dim("From now on"));
            Policy::choose(ui, words.key, play.settings.policies.entry(words.key).or_default());
        });
    });
}

/// A plate over the action bar, or at the top of the board if `subject` is near the bottom.
pub fn clear_of(ctx: &egui::Context, name: &str, view: &View, subject: Point, contents: impl FnOnce(&mut Ui)) {
    let room = view.frame.with_max_y(ctx.viewport_rect().bottom()).shrink(8.0);
    let is_low = view.to_screen(subject).y + 2.0 * view.square > room.bottom() - TALLEST;
    let pivot = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let area = egui::Area::new(egui::Id::new(name)).pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)).fade_in(false);
    area.show(ctx, |ui| theme::plate().show(ui, contents));
}
