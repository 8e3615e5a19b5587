//! Asks what real dice show: a player's own, or in a test fight anyone's.

use super::plate::Plate;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Answer, Question, Roll};
use crate::campaign::timeline::Input;
use crate::dice::Dice;
use crate::present::narrate::{Entry, Tone};

pub fn show(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let Some(Question::Roll(roll)) = play.session.question(&play.settings).cloned() else { return };
    let (battle, action) = (play.session.on_show(), play.session.log().roots().next_back());
    // A roll at the start of a turn has nothing to do with the last line of the turn before.
    let is_current =
        |entry: &&Entry| entry.tone != Tone::Turn && entry.creatures.first().copied() == battle.clock().current();
    let action = action.filter(is_current).filter(|_| battle.clock().round > 0);
    let latest = std::iter::successors(action, |&entry| play.session.log().children(entry).next_back()).skip(1).last();
    let lines = action.into_iter().chain(latest);
    let involved = lines.clone().flat_map(|entry| &entry.creatures).chain([&roll.who]);
    let plate = Plate::new(&view)
        .clear_of(involved.map(|&who| battle.fighter(who)).filter(|it| !it.is_unknown()).map(|it| it.footprint()));
    let title = format!("{}: {}", battle.fighter(roll.who).name(), roll.purpose);
    let occasion = lines.map(|it| it.text.clone()).collect::<Vec<_>>().join(" ");
    plate.dialog(ctx, "dice", |ui| {
        ui.label(theme::title(title, 17.0));
        if !occasion.is_empty() {
            ui.label(theme::dim(occasion));
        }
        let wanted = if roll.dice.count == 1 { "what it shows" } else { "each face, or their sum" };
        ui.label(format!("Roll {}, and type {wanted}. Add nothing.", Dice { plus: 0, ..roll.dice }));
        ui.horizontal(|ui| answer(ui, &roll, &mut play));
        let typed = play.attention.thrown.trim();
        ui.label(match roll.dice.thrown(typed) {
            Err(misread) if !typed.is_empty() => theme::dim(misread.to_string()).color(theme::DANGER),
            _ => theme::dim("Enter takes it. With nothing typed, Enter rolls for you."),
        });
    });
}

fn answer(ui: &mut Ui, roll: &Roll, play: &mut Play) {
    let typed = &mut play.attention.thrown;
    let field = egui::TextEdit::singleline(typed).char_limit(200).margin(vec2(8.0, 7.0));
    let field = ui.add(field.desired_width(66.0));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let is_covered = Popup::is_any_open(ui.ctx()) || ui.memory(|memory| memory.top_modal_layer().is_some());
    if !field.has_focus() && !is_covered {
        field.request_focus();
    }
    probe::note(ui, "Dice", field);
    let (is_blank, shown) = (typed.trim().is_empty(), roll.dice.thrown(typed).ok());
    let size = vec2(74.0, 32.0);
    let used = ui.add_enabled_ui(shown.is_some(), |ui| widgets::primary_button(ui, "Use it", size)).inner;
    let rolled = ui.add_sized(size, Button::new("Roll for me"));
    let answered = match shown.filter(|_| used.clicked() || entered) {
        _ if probe::note(ui, "Roll for me", rolled).clicked() || entered && is_blank => play.session.roll_for_player(),
        Some(shown) if play.session.dice_by_hand => play.session.overrule(Input::Entered(shown.faces)),
        Some(shown) => play.session.decide(Answer::Rolled(shown)),
        None => return,
    };
    answered.expect("the dice can show it");
    play.attention.thrown.clear();
}
