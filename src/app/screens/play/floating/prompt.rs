//! The yes-or-no choice in the middle of a resolution, with the odds of each answer over its button.

use super::plate::Plate;
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::app::settings::Policy;
use crate::battle::{CreatureId, Prompt, PromptKind, Question};
use crate::present::narrate::{self, PromptText};

const WIDTH: f32 = 460.0;

/// Whoever is asked, and whomever the question is about.
pub fn parties(prompt: Prompt) -> Vec<CreatureId> {
    match prompt.kind {
        PromptKind::Opportunity { target, .. }
        | PromptKind::Readied { target, .. }
        | PromptKind::Own { target: Some(target), .. } => vec![prompt.who, target],
        _ => vec![prompt.who],
    }
}

pub fn show(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    play.forecasts.declining = false;
    let Some(&Question::Prompt(prompt)) = play.session.question(&play.settings) else { return };
    let battle = play.session.battle();
    let words = narrate::prompt(battle, &prompt);
    let plate = Plate::new(&view).clear_of(parties(prompt).into_iter().map(|who| battle.fighter(who).footprint()));
    plate.clear_of_marks(play.forecasts.best().iter().flat_map(|it| &it.marks)).dialog(ctx, "prompt", |ui| {
        ui.set_width(WIDTH);
        ui.label(theme::title(&words.title, 19.0));
        ui.label(&words.stakes);
        if let [no, yes] = play.forecasts.best() {
            Forecast::compare(ui, [yes, no]);
        }
        answers(ui, &mut play, &words);
        if play.session.is_lesson {
            return;
        }
        ui.horizontal(|ui| {
            ui.set_min_height(27.0);
            ui.label(theme::dim("From now on"));
            Policy::choose(ui, words.key, &mut play.settings.policies);
        });
    });
}

fn answers(ui: &mut Ui, play: &mut Play, words: &PromptText) {
    ui.columns_const(|[left, right]| {
        let sides = [(left, true, "Yes", words.yes, Control::Yes), (right, false, "No", words.no, Control::No)];
        for (ui, accept, name, text, control) in sides {
            let button = Button::new(theme::bold(text, 14.0)).shortcut_text(control.key());
            let button = ui.add_sized(vec2(ui.available_width(), 36.0), button.selected(accept).wrap());
            play.forecasts.declining = !accept && button.hovered();
            if probe::note(ui, name, button).clicked() {
                play.orders.write(Order::Accept(accept));
            }
        }
    });
}
