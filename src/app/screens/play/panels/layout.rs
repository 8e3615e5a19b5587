//! Lays out the play screen: the board fills the window, and the panels float in its corners.

use super::coach::{self, Coaching};
use super::game_master::{self, GameMaster};
use super::{action_bar, icons, order};
use crate::app::board::Margins;
use crate::app::focus::stops::{CARD, ICONS, LOG, ORDER, TITLE};
use crate::app::game::transport;
use crate::app::screens::play::floating::plate::{self, Dock, GAP};
use crate::app::screens::play::floating::{Hint, threats};
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::{Attention, Play};
use crate::app::screens::prelude::*;
use crate::battle::{Awareness, CreatureId, Fighter, Life, Question};

/// The widths of the columns on each side, frames included.
const LEFT: f32 = 264.0;
const RIGHT: f32 = plate::WIDTH + 2.0 * theme::GLASS_MARGIN;
/// The heights that are kept for the title and the card. The card may grow past its own.
const TITLE_HEIGHT: f32 = 62.0;
const CARD_HEIGHT: f32 = 176.0;
/// Of the lines of the log while it is small.
const LAST_LINES: f32 = 116.0;

pub fn show(
    mut contexts: EguiContexts,
    mut play: Play,
    controls: Controls,
    (pointer, mut view): (Res<Pointer>, ResMut<View>),
    (mut master, mut hint, coaching): (ResMut<GameMaster>, ResMut<Hint>, Option<ResMut<Coaching>>),
    mut margins: Local<Margins>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    // Egui may lay a frame out twice, and a key must count once.
    let keys = if ctx.current_pass_index() == 0 { controls.get_just_pressed() } else { Vec::new() };
    let mut root = widgets::root(ctx);
    play.attention.highlight = Highlight::default();
    if play.session.is_replaying() {
        let way_out = ["Close", "back", "Back to the fight, as you left it."];
        let request = transport::show(&mut root, &play.session, &mut play.settings, &keys, way_out);
        play.orders.write_batch(request.map(Order::Transport));
    }
    view.frame = root.available_rect_before_wrap();
    let room = view.frame.shrink(GAP);

    let title = panel(ctx, TITLE, Align2::LEFT_TOP, room, |ui| title(ui, &play));
    let icons =
        panel(ctx, ICONS, Align2::RIGHT_TOP, room, |ui| icons::show(ui, &mut play, &mut hint, &mut view, &keys));
    let below_icons = room.with_min_y(icons.bottom() + GAP / 2.0);
    let log = panel(ctx, LOG, Align2::RIGHT_TOP, below_icons, |ui| log(ui, &mut play, below_icons.height(), &keys));
    let edge = room.with_min_y(room.top() + TITLE_HEIGHT + GAP).with_max_y(room.bottom() - CARD_HEIGHT - GAP);
    panel(ctx, ORDER, Align2::LEFT_TOP, edge, |ui| order::show(ui, &mut play, edge.height()));
    play.threats.listed.clone_from(&play.attention.highlight.creatures);
    let card = card(ctx, room, &mut play, &pointer, &keys);

    let mut dock = Dock {
        room: room.with_min_x(edge.left() + order::WIDTH + GAP),
        panels: vec![title, card],
        in_use: vec![icons],
    };
    if play.attention.is_log_open { &mut dock.in_use } else { &mut dock.panels }.push(log);
    let between = below_icons.with_min_x(room.left() + LEFT + GAP).with_max_x(room.right() - RIGHT - GAP);
    let strip = match coaching {
        Some(mut coaching) => coach::strip(ctx, between, &mut play, &mut coaching),
        None => game_master::strip(ctx, between, &mut play, &mut master),
    };
    dock.in_use.extend(strip);
    if !play.session.is_replaying() {
        // In a narrow window the bar runs on under the dock.
        let least = action_bar::LEAST_WIDTH * if play.session.battle().is_veiled() { 1.1 } else { 1.0 };
        let bar = if between.width() < least { between.with_max_x(room.right()) } else { between };
        dock.in_use.extend(action_bar::show(ctx, bar, &mut play, &keys));
    }
    dock.open(ctx);

    // The board stays where it is as the card and the log grow and shrink.
    let bar = if play.session.is_replaying() { 0.0 } else { action_bar::HEIGHT + GAP };
    let top = strip.map_or(room.top(), |strip| strip.bottom());
    let most = Rect::from_min_max(pos2(room.left() + order::WIDTH, top), room.max - vec2(0.0, bar));
    // The flat view leaves no corner for the dock.
    let right = vec2(RIGHT, if view.is_flat() { room.height() } else { log.top() + LAST_LINES + 34.0 });
    let card = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(LEFT, CARD_HEIGHT - 20.0), room);
    let title = Rect::from_min_size(room.min, vec2(LEFT, TITLE_HEIGHT));
    margins.set(&mut view, most, [title, icons, Align2::RIGHT_TOP.align_size_within_rect(right, room), card]);
}

fn panel(ctx: &Context, name: &str, corner: Align2, room: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
    widgets::float(ctx, name, true, |size| corner.align_size_within_rect(size, room).min, contents)
}

/// The level, the round and the goal.
fn title(ui: &mut Ui, play: &Play) {
    let (encounter, round) = (play.session.battle().encounter(), play.playback.scene.round);
    let round = if round == 0 { "Initiative".to_owned() } else { format!("Round {round}") };
    let round = if play.session.is_replaying() { format!("Replay · {round}") } else { round };
    theme::glass().stroke(Stroke::NONE).inner_margin(egui::Margin::symmetric(10, 3)).show(ui, |ui| {
        ui.set_max_width(ui.ctx().viewport_rect().width() * 0.4);
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            ui.add(Label::new(theme::title(&encounter.name, 22.0)).truncate());
            if !encounter.briefing.is_empty() && !play.session.is_lesson {
                let button = Tile { label: "Briefing", glyph: "briefing", ..default() }.icon(ui);
                Popup::from_toggle_button_response(&button).gap(6.0).show(|ui| {
                    ui.set_width(360.0);
                    ScrollArea::vertical().max_height(420.0).show(ui, |ui| ui.label(&encounter.briefing));
                });
            }
        });
        let goal = if play.session.is_lesson { round } else { format!("{round} · {}", encounter.goal.description()) };
        ui.add(Label::new(theme::dim(goal)).truncate()).on_hover_text(format!("The goal of {}.", encounter.sides[0]));
    });
}

/// Its last few lines, until it is opened.
fn log(ui: &mut Ui, play: &mut Play, tallest: f32, keys: &[Control]) {
    let Attention { log, highlight, is_log_open: is_open, .. } = &mut *play.attention;
    let (was_open, mut is_sought) = (*is_open, keys.contains(&Control::Search));
    let whole = theme::glass().inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.set_width(plate::WIDTH);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        if was_open {
            let size = vec2(plate::WIDTH, tallest - action_bar::HEIGHT - 3.0 * GAP - 28.0);
            ui.allocate_ui(size, |ui| log.show(ui, play.session.log(), highlight));
            *is_open ^= Tile { label: "Shrink the log", glyph: "less", ..default() }.row(ui, size.x).clicked();
            return;
        }
        ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            ui.label(theme::title("Log", 17.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let help = "The whole of it, to filter, copy or export.";
                *is_open |= Tile { label: "Open the log", glyph: "taller", help, ..default() }.icon(ui).clicked();
                let key = &Control::Search.key();
                is_sought |= Tile { label: "Search", glyph: "search", key, ..default() }.icon(ui).clicked();
            });
        });
        let lines = ui.allocate_ui(vec2(plate::WIDTH, LAST_LINES), |ui| log.lines(ui, play.session.log(), highlight));
        // A line's dice need the room.
        *is_open |= ui.rect_contains_pointer(lines.response.rect) && ui.input(|input| input.pointer.primary_clicked());
    });
    probe::note(ui, "Log", whole.response);
    if is_sought {
        *is_open = true;
        log.search();
    } else if was_open && !*is_open {
        log.show_all();
    }
}

/// The card is that of the creature pointed at, or else of the one that rolls or whose turn it is.
fn card(ctx: &Context, room: Rect, play: &mut Play, pointer: &Pointer, keys: &[Control]) -> Rect {
    let scene = &play.playback.scene;
    let figure =
        scene.creatures.iter().find(|it| Some(it.footprint) == pointer.body && it.life == Life::Active && !it.gone);
    let on_board = figure.or_else(|| scene.creature_at(pointer.square()?)).map(|creature| creature.id);
    let is_seen = |who: &CreatureId| scene.creature(*who).is_seen;
    let pointed = on_board.or(play.attention.highlight.creatures.first().copied().filter(is_seen));
    let roller = play.session.question(&play.settings).filter(|it| matches!(it, Question::Roll(_))).map(Question::who);
    if keys.contains(&Control::Back) {
        play.attention.sheet = None;
    }
    let Some(who) = pointed.or(roller).or(scene.latest.filter(is_seen)).or(scene.order.iter().copied().find(is_seen))
    else {
        return Rect::NOTHING;
    };
    let place = |size| Align2::LEFT_BOTTOM.align_size_within_rect(size, room).min;
    // If it took the pointer as it grew to show what is pointed at, it would shrink again.
    widgets::float(ctx, CARD, pointed.is_none(), place, |ui| {
        let card = theme::glass().show(ui, |ui| {
            ui.set_width(LEFT - 2.0 * theme::GLASS_MARGIN);
            widgets::card(ui, scene.creature(who), &scene.battle, scene.current == Some(who));
            if scene.current == Some(who) {
                threats::line(ui, &play.threats);
            }
        });
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(34.0), card.response.rect.shrink(3.0));
        probe::note(ui, "Card", card.response);
        if !is_seen(&who) {
            return;
        }
        let (key, help) = (&Control::Sheet.key(), "Every figure, with its arithmetic.");
        let button = Tile { label: "Full sheet", glyph: "book", key, help, ..default() };
        if button.icon(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner))).clicked()
            || keys.contains(&Control::Sheet)
        {
            play.attention.sheet = Some(who).filter(|&who| play.attention.sheet != Some(who));
        }
    })
}

pub fn sheet(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    // Undo may go back to before it arrived, and it may be lost to sight.
    let is_there = |who: Fighter| who.is_here() && who.awareness() == Awareness::Seen;
    let who = play.attention.sheet.filter(|&who| is_there(play.playback.scene.battle.fighter(who)));
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), who) else { return };
    let (who, mut open) = (play.playback.scene.battle.fighter(who), true);
    let window = egui::Window::new(theme::title(who.name(), 19.0)).id("sheet".into()).open(&mut open);
    let corner = view.frame.min + vec2(LEFT + 2.0 * GAP, TITLE_HEIGHT + 2.0 * GAP);
    let size = vec2(460.0, view.frame.height() - 240.0);
    window.collapsible(false).vscroll(true).default_size(size).default_pos(corner).show(ctx, |ui| {
        widgets::sheet(ui, who);
    });
    if !open {
        play.attention.sheet = None;
    }
}
