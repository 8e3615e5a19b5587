//! The yes-or-no choice in the middle of a resolution, with the figure that decides it on each answer.

use super::plate::{Plate, WIDTH};
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::app::settings::Policy;
use crate::battle::{CreatureId, Prompt, Question};
use crate::present::narrate::{self, PromptText};
use crate::present::paint::Font;
use crate::present::paint::preview::{self, Crux};

/// Whoever is asked, and whomever the question is about.
pub fn parties(prompt: Prompt) -> Vec<CreatureId> {
    [prompt.who].into_iter().chain(prompt.kind.target()).collect()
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
        contents(ui, &mut play, prompt, &words);
    });
}

fn contents(ui: &mut Ui, play: &mut Play, prompt: Prompt, words: &PromptText) {
    let crux = match play.forecasts.best() {
        [no, yes] => preview::crux(prompt, [&no.odds, &yes.odds]),
        _ => None,
    };
    // Where the odds have no figure to give, the words are all that there is to go by.
    let is_unseen = prompt.kind.target().is_some_and(|who| !play.playback.scene.creature(who).is_seen);
    let is_wordy = is_unseen || crux.is_none() && !play.forecasts.best().is_empty();
    let (first, rest) = words.stakes.split_once('\n').filter(|_| !is_wordy).unwrap_or((&words.stakes, ""));
    ui.label(theme::title(&words.title, 18.0));
    ui.label(theme::dim(first));
    answers(ui, play, words, crux.as_ref(), if is_wordy { 36.0 } else { 54.0 });

    let fold = egui::CollapsingHeader::new(theme::dim("Details")).id_salt("prompt details").show_unindented(ui, |ui| {
        if !rest.is_empty() {
            ui.label(theme::dim(rest));
        }
        if let [no, yes] = play.forecasts.best() {
            ui.columns_const(|[left, right]| {
                left.label(theme::bold(words.yes, 13.0));
                right.label(theme::bold(words.no, 13.0));
            });
            Forecast::compare(ui, [yes, no]);
        }
        if !play.session.is_lesson {
            ui.label(theme::dim("From now on"));
            ui.horizontal(|ui| Policy::choose(ui, words.key, &mut play.settings.policies));
        }
    });
    probe::note(ui, "Details", fold.header_response);
}

/// A button for each, with its key, its name and its figure.
fn answers(ui: &mut Ui, play: &mut Play, words: &PromptText, crux: Option<&Crux>, height: f32) {
    for (accept, name, text, control) in [(true, "Yes", words.yes, Control::Yes), (false, "No", words.no, Control::No)]
    {
        let button = ui.add_sized(vec2(WIDTH, height), Button::new("").selected(accept));
        let room = button.rect.shrink2(vec2(12.0, 9.0));
        let write = |at, align, text: &str, face, size| {
            ui.painter().text(at, align, text, theme::font(face, size), theme::TEXT)
        };
        let written = write(room.left_top(), Align2::LEFT_TOP, text, Font::Bold, 14.0);
        let (beside, small) = (written.right_center() + vec2(8.0, 0.0), theme::font(Font::Sans, 12.0));
        ui.painter().text(beside, Align2::LEFT_CENTER, control.key(), small, theme::TEXT.gamma_multiply(0.7));
        if let Some(Crux { label, values }) = crux {
            write(room.left_bottom(), Align2::LEFT_BOTTOM, label, Font::Sans, 13.0);
            write(room.right_center(), Align2::RIGHT_CENTER, &values[usize::from(accept)], Font::Bold, 28.0);
        }
        play.forecasts.declining = !accept && button.hovered();
        if probe::note(ui, name, button).clicked() {
            play.orders.write(Order::Accept(accept));
        }
    }
}
