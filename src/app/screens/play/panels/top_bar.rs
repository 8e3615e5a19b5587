//! The top bar: the level and round, the order of turns, undo, who plays, and the way out.

use bevy_egui::egui::UiBuilder;

use crate::app::game::{choose_controllers, choose_real_dice};
use crate::app::screens::play::floating::{Hint, hint};
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::Life;

/// The widths kept for the title, and for the buttons and tabs.
const TITLE: f32 = 240.0;
const BUTTONS: f32 = 198.0 + Tabs::WIDTH;

pub fn show(ui: &mut Ui, play: &mut Play, hint: &mut Hint) {
    let bar = ui.max_rect();
    ui.scope_builder(UiBuilder::new().max_rect(bar.with_max_x(bar.left() + TITLE)), |ui| {
        let (battle, round) = (play.session.battle(), play.playback.scene.round);

        let round = if round == 0 { "Initiative".to_owned() } else { format!("Round {round}") };
        let round = if play.session.is_replaying() { format!("Replay · {round}") } else { round };
        let standing = format!("{round} · {} · seed {}", battle.rules().name(), play.session.seed);
        widgets::heading(ui, &battle.encounter().name, standing);
    });
    initiative(ui, bar.with_min_x(bar.left() + TITLE + 8.0).with_max_x(bar.right() - BUTTONS - 8.0), play);
    let right = UiBuilder::new().max_rect(bar.with_min_x(bar.right() - BUTTONS));
    ui.scope_builder(right.layout(Layout::right_to_left(Align::Center)), |ui| buttons(ui, play, hint));
}

/// The middle of each of so many places, in as many rows as makes them largest, and the side of a place.
pub fn places(room: Rect, count: usize) -> (impl Iterator<Item = Pos2>, f32) {
    let pitch = |rows: usize| (room.width() / count.div_ceil(rows) as f32).min(room.height() / rows as f32);
    let rows = (1..=count).rev().max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
    let (columns, pitch) = (count.div_ceil(rows), pitch(rows));
    let corner = room.center() - vec2(columns as f32 - 1.0, rows as f32 - 1.0) * pitch / 2.0;
    ((0..count).map(move |place| corner + vec2((place % columns) as f32, (place / columns) as f32) * pitch), pitch)
}

/// All who are still fighting, in order.
fn initiative(ui: &mut Ui, room: Rect, play: &mut Play) {
    let scene = &play.playback.scene;
    let order = scene.order.iter().map(|&who| scene.creature(who));
    let order: Vec<&Portrait> = order.filter(|it| it.life == Life::Active && !it.gone).collect();
    let (centres, pitch) = places(room, order.len());
    for (centre, creature) in centres.zip(order) {
        widgets::token(ui.painter(), &creature.look, centre, pitch * 0.94);
        if scene.current == Some(creature.id) {
            ui.painter().circle_stroke(centre, pitch * 0.44, Stroke::new(2.0, Color32::WHITE));
        }
        let rect = Rect::from_center_size(centre, Vec2::splat(pitch));
        let response = ui.interact(rect, ui.id().with(creature.id), Sense::CLICK).on_hover_text(&creature.name);
        if response.hovered() {
            play.attention.highlight.creatures.push(creature.id);
        }
        if response.clicked() {
            play.attention.sheet = Some(creature.id);
        }
    }
}

fn buttons(ui: &mut Ui, play: &mut Play, hint: &mut Hint) {
    play.tabs.show(ui, Some(&play.session));
    ui.spacing_mut().item_spacing.x = 4.0;
    let fight = Tile { label: "Fight", glyph: "menu", help: "Save, load, replay, start again or leave.", ..default() };
    Popup::menu(&fight.icon(ui)).show(|ui| menu(ui, play));
    let players = Tile { label: "Players", glyph: "person", help: "Who plays each side, and real dice.", ..default() };
    let popup = Popup::from_toggle_button_response(&players.icon(ui))
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    popup.width(330.0).show(|ui| sides(ui, play));

    let steps = [
        (Control::Redo, Order::Redo, play.session.can_redo(), "Redo", "redo", "Nothing has been undone."),
        (Control::Undo, Order::Undo, play.session.can_undo(), "Undo", "undo", "You have decided nothing yet."),
    ];
    for (control, order, possible, label, glyph, refusal) in steps {
        let (key, refusal) = (control.key(), (!possible).then_some(refusal));
        if (Tile { label, glyph, key: &key, refusal, ..default() }).icon(ui).clicked() {
            play.orders.write(order);
        }
    }
    hint::button(ui, play, hint);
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
}

fn sides(ui: &mut Ui, play: &mut Play) {
    ui.set_width(310.0);
    ui.add_space(-10.0);
    widgets::caption(ui, "Sides");
    let encounter = play.session.battle().encounter().clone();
    choose_controllers(ui, &encounter, &mut play.session.controllers, &mut play.settings.opponent);
    choose_real_dice(ui, &mut play.session.real_dice);
}
