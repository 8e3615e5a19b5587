//! The row of icons: how to look at the board, hints, undo, who plays, and the ways out.

use crate::app::game::{choose_controllers, choose_real_dice};
use crate::app::screens::play::floating::{Hint, hint};
use crate::app::screens::play::orders::{Aiming, Order};
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::app::{board, settings};

pub fn show(ui: &mut Ui, play: &mut Play, hint: &mut Hint, view: &mut View, keys: &[Control]) {
    let pill = theme::glass().inner_margin(egui::Margin::symmetric(6, 1));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        pill.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            board::buttons(ui, view);
            looking(ui, play, keys);
        });
        pill.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            hint::button(ui, play, hint);
            playing(ui, play);
            play.tabs.menu(ui);
            settings::button(ui);
        });
    });
}

/// One that stays open while its contents are clicked.
fn drawer(button: &Response) -> Popup<'_> {
    Popup::from_toggle_button_response(button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).gap(4.0)
}

fn looking(ui: &mut Ui, play: &mut Play, keys: &[Control]) {
    let (key, help) = (Control::Ruler.key(), "Range and cover from this creature, or from a square that you click.");
    let selected = play.aiming.ruler.is_some();
    let ruler = Tile { label: "Ruler", glyph: "ruler", key: &key, help, selected, ..default() };
    if ruler.icon(ui).clicked() || keys.contains(&Control::Ruler) {
        *play.aiming = Aiming { ruler: (!selected).then(default), ..default() };
    }
    play.settings.show_threats ^= keys.contains(&Control::Threats);
    let show = Tile { label: "Show", glyph: "layers", help: "What is marked on the board.", ..default() };
    drawer(&show.icon(ui)).show(|ui| overlays(ui, &mut play.settings));
}

fn overlays(ui: &mut Ui, settings: &mut Settings) {
    widgets::toggle(ui, "Movement", &mut settings.show_movement, theme::colour(palette::MOVEMENT))
        .on_hover_text("In the deeper part it can still attack. The faint part takes its action too.");
    widgets::toggle(ui, "My reach", &mut settings.show_reach, theme::ACCENT)
        .on_hover_text("The squares that the weapon in hand can strike.");
    widgets::toggle(ui, "Guarded by enemies", &mut settings.show_guarded, theme::colour(palette::GUARDED))
        .on_hover_text("An enemy may get to strike if you move through a striped square.");
    widgets::toggle(ui, "Knockback odds", &mut settings.show_knockback, theme::GOLD).on_hover_text(format!(
        "Where a target may land, and where a move may be stopped. Hold {} over an enemy to compare the squares \
         that you could attack it from.",
        Control::Vantages.key()
    ));
    widgets::toggle(ui, "Threats", &mut settings.show_threats, theme::colour(palette::MENACE)).on_hover_text(format!(
        "What enemies could do on their next turns. Point at one, or at a square, for the odds. Key: {}",
        Control::Threats.key()
    ));
}

fn playing(ui: &mut Ui, play: &mut Play) {
    let steps = [
        (Control::Undo, Order::Undo, play.session.can_undo(), "Undo", "undo", "You have decided nothing yet."),
        (Control::Redo, Order::Redo, play.session.can_redo(), "Redo", "redo", "Nothing has been undone."),
    ];
    for (control, order, possible, label, glyph, refusal) in steps {
        let (key, refusal) = (control.key(), (!possible).then_some(refusal));
        if (Tile { label, glyph, key: &key, refusal, ..default() }).icon(ui).clicked() {
            play.orders.write(order);
        }
    }
    let players = Tile { label: "Players", glyph: "person", help: "Who plays each side, and real dice.", ..default() };
    drawer(&players.icon(ui)).width(330.0).show(|ui| sides(ui, play));
    let fight = Tile { label: "Fight", glyph: "menu", help: "Save, load, replay, start again or leave.", ..default() };
    Popup::menu(&fight.icon(ui)).show(|ui| menu(ui, play));
}

fn menu(ui: &mut Ui, play: &mut Play) {
    let leave = if play.session.is_on_the_road { "Back to the road" } else { "Leave for the menu" };
    let kept =
        if play.session.is_autosaved { "The fight waits where it is." } else { "It is kept only if you save it." };
    let no_replay = (!play.session.can_replay()).then_some("Nothing has happened yet.");
    let [save, save_as, load] = [SaveRequest::Save(None), SaveRequest::SaveAs, SaveRequest::List].map(Order::Saves);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (label, glyph, control, help, refusal, order) in [
        ("Save", "save", Some(Control::Save), "To a new file among your saved games.", None, save),
        ("Save as…", "save-as", Some(Control::SaveAs), "To a file of your choosing.", None, save_as),
        ("Saved games…", "folder", Some(Control::Open), "Load one, or any file.", None, load),
        ("Replay", "play", None, "Watch it so far, and take over at any point.", no_replay, Order::Replay),
        ("Start again", "dice", None, "From before initiative.", None, Order::Restart),
        (leave, "back", None, kept, None, Order::Leave),
    ] {
        let key = &control.map(Control::key).unwrap_or_default();
        if (Tile { label, glyph, key, help, refusal, ..default() }).row(ui, 240.0).clicked() {
            play.orders.write(order);
        }
    }
    ui.separator();
    ui.label(theme::dim(format!("Rules: {} · seed {}", play.session.battle().rules().name(), play.session.seed)));
}

fn sides(ui: &mut Ui, play: &mut Play) {
    ui.set_width(310.0);
    ui.add_space(-10.0);
    widgets::caption(ui, "Sides");
    let encounter = play.session.battle().encounter().clone();
    choose_controllers(ui, &encounter, &mut play.session.controllers, &mut play.settings.opponent);
    choose_real_dice(ui, &mut play.session.real_dice);
}
