//! Lays out the play screen: the top bar, the card, the log and the action bar, with the board in what is left.

use super::coach::{self, Coaching};
use super::game_master::{self, GameMaster};
use super::{action_bar, top_bar};
use crate::app::game::transport;
use crate::app::screens::play::floating::Hint;
use crate::app::screens::play::orders::{Aiming, Order};
use crate::app::screens::play::state::{Attention, Play};
use crate::app::screens::prelude::*;
use crate::battle::Question;

pub fn show(
    mut contexts: EguiContexts,
    mut play: Play,
    controls: Controls,
    (pointer, mut view): (Res<Pointer>, ResMut<View>),
    (mut master, mut hint, coaching): (ResMut<GameMaster>, ResMut<Hint>, Option<ResMut<Coaching>>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    // Egui may lay a frame out twice, and a key must count once.
    let keys = if ctx.current_pass_index() == 0 { controls.get_just_pressed() } else { Vec::new() };
    let mut root = widgets::root(ctx);
    let width = root.available_width();
    play.attention.highlight = Highlight::default();

    widgets::top_bar(&mut root, |ui| top_bar::show(ui, &mut play, &mut hint));
    if play.session.is_replaying() {
        let way_out = ["Close", "back", "Back to the fight, as you left it."];
        let request = transport::show(&mut root, &play.session, &mut play.settings, &keys, way_out);
        play.orders.write_batch(request.map(Order::Transport));
    }
    if keys.contains(&Control::Search) {
        play.attention.log.search();
    }
    fixed(Panel::left("card"), (width * 0.16).clamp(224.0, 280.0)).frame(theme::panel(16, 16)).show(&mut root, |ui| {
        ScrollArea::vertical().show(ui, |ui| card(ui, &mut play, &pointer, &keys));
    });
    // In a narrow window the action bar runs on under the log.
    let is_narrow = width < 1500.0;
    if is_narrow {
        actions(&mut root, &mut play, &keys);
    }
    fixed(Panel::right("log"), (width * 0.215).clamp(280.0, 440.0)).frame(theme::panel(14, 12)).show(&mut root, |ui| {
        let Attention { log, highlight, .. } = &mut *play.attention;
        probe::note(ui, "Log", ui.interact(ui.max_rect(), "whole log".into(), Sense::hover()));
        log.show(ui, play.session.log(), highlight);
    });
    if !is_narrow {
        actions(&mut root, &mut play, &keys);
    }
    if let Some(mut coaching) = coaching {
        coach::bar(&mut root, &mut play, &mut coaching);
    }
    game_master::bar(&mut root, &mut play, &mut master);
    view.frame = root.available_rect_before_wrap();
}

fn actions(root: &mut Ui, play: &mut Play, keys: &[Control]) {
    if play.session.is_replaying() {
        return;
    }
    let panel = fixed(Panel::bottom("actions"), 84.0).frame(theme::panel(14, 12).fill(theme::FRAME));
    panel.show(root, |ui| action_bar::show(ui, play, keys));
}

/// The card is that of the creature pointed at, or else of the one that rolls or whose turn it is.
fn card(ui: &mut Ui, play: &mut Play, pointer: &Pointer, keys: &[Control]) {
    let scene = &play.playback.scene;
    let on_board = pointer.square().and_then(|square| scene.creature_at(square)).map(|creature| creature.id);
    let pointed = on_board.or(play.attention.highlight.creatures.first().copied());
    let roller = play.session.question(&play.settings).filter(|it| matches!(it, Question::Roll(_))).map(Question::who);
    if let Some(who) = pointed.or(roller).or(scene.current).or(scene.order.first().copied()) {
        let (battle, has_turn) = (play.session.battle(), scene.current == Some(who));
        let card = ui.scope(|ui| widgets::card(ui, scene.creature(who), battle, has_turn)).response;
        probe::note(ui, "Card", card);
        let (key, help) = (Control::Sheet.key(), "Every figure, with its arithmetic.");
        let tile = Tile { label: "Full sheet", glyph: "book", key: &key, help, ..default() };
        if tile.row(ui, ui.available_width()).clicked() || keys.contains(&Control::Sheet) {
            play.attention.sheet = Some(who).filter(|&who| play.attention.sheet != Some(who));
        }
    }
    if keys.contains(&Control::Back) {
        play.attention.sheet = None;
    }
    overlays(ui, play, keys);
}

fn overlays(ui: &mut Ui, play: &mut Play, keys: &[Control]) {
    widgets::caption(ui, "Show");
    ui.spacing_mut().item_spacing.y = 3.0;
    let settings = &mut *play.settings;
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
    settings.show_threats ^= keys.contains(&Control::Threats);
    widgets::toggle(ui, "Enemies' next turn", &mut settings.show_threats, theme::colour(palette::THREAT))
        .on_hover_text(format!(
            "Where they could strike in melee, after a move or a charge. Key: {}",
            Control::Threats.key()
        ));

    let (key, help) = (Control::Ruler.key(), "Range and cover from this creature, or from a square that you click.");
    let selected = play.aiming.ruler.is_some();
    let ruler = Tile { label: "Ruler", glyph: "ruler", key: &key, help, selected, ..default() };
    if ruler.row(ui, ui.available_width()).clicked() || keys.contains(&Control::Ruler) {
        *play.aiming = Aiming { ruler: (!selected).then(default), ..default() };
    }
}

pub fn sheet(mut contexts: EguiContexts, mut play: Play, view: Res<View>) {
    // Undo may go back to before it arrived.
    let who = play.attention.sheet.filter(|&who| play.session.battle().fighter(who).is_here());
    let (Ok(ctx), Some(who)) = (contexts.ctx_mut(), who) else { return };
    let (who, mut open) = (play.session.battle().fighter(who), true);
    let window = egui::Window::new(theme::title(who.name(), 19.0)).id("sheet".into()).open(&mut open);
    let size = vec2(520.0, view.frame.height() - 110.0);
    window.collapsible(false).vscroll(true).default_size(size).default_pos(view.inner().min).show(ctx, |ui| {
        widgets::sheet(ui, who);
    });
    if !open {
        play.attention.sheet = None;
    }
}
