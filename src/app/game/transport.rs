//! The bar of a replay, on whichever screen: its timeline, its buttons and its keys.

use super::playback::Playback;
use super::replay::Cue;
use super::session::Session;
use crate::app::input::Control;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::widgets::{self, Tile, fixed};
use crate::battle::Awareness;
use crate::campaign::timeline::Pause;
use crate::present::paint::Font;

const BUTTON_HEIGHT: f32 = 56.0;
/// The width kept for the choice of speed.
const SPEEDS: f32 = 262.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Cue(Cue),
    Close,
    TakeOver,
}

/// `way_out` is the label, the glyph and the help of the button that closes it.
pub fn show(
    root: &mut Ui,
    session: &Session,
    settings: &mut Settings,
    keys: &[Control],
    way_out: [&str; 3],
) -> Option<Request> {
    let bar = fixed(Panel::bottom("transport"), 122.0).frame(theme::panel(14, 8).fill(theme::FRAME));
    let asked = bar.show(root, |ui| {
        let sought = timeline(ui, session).map(|place| Request::Cue(Cue::Seek(place)));
        ui.horizontal_centered(|ui| buttons(ui, session, settings, keys, way_out)).inner.or(sought)
    });
    asked.inner
}

pub fn obey(cue: Cue, session: &mut Session, playback: &mut Playback) {
    // A step that is asked for before the last has been shown hurries both.
    playback.skipping = cue == Cue::Forward && session.unshown().is_some();
    if session.cue(cue) {
        *playback = Playback::new(session);
    }
}

fn buttons(
    ui: &mut Ui,
    session: &Session,
    settings: &mut Settings,
    keys: &[Control],
    [out, out_glyph, out_help]: [&str; 3],
) -> Option<Request> {
    ui.spacing_mut().item_spacing.x = 4.0;
    let (stops, here) = session.stops();
    let at_start = (here == 0).then_some("This is the start.");
    let at_end = (here + 1 == stops.len()).then_some("This is the end.");
    let ending = session.battle().clock().outcome.filter(|_| session.unshown().is_none());
    let is_over = ending.map(|_| "The fight is over here. Go back a little first.");
    let (play, play_glyph) = if session.is_playing() { ("Pause", "pause") } else { ("Watch", "play") };
    let as_whom = session.side_to_take().map(|side| &session.battle().encounter().sides[usize::from(side.0)]);
    let take = format!("Play on from here{}.", as_whom.map(|side| format!(", as {side}")).unwrap_or_default());
    let size = vec2(((ui.available_width() - SPEEDS - 64.0) / 9.0).min(92.0), BUTTON_HEIGHT);
    let mut asked = None;
    let mut button = |ui: &mut Ui, request, [label, glyph, help]: [&str; 3], key: Control, refusal: Option<&str>| {
        let selected = request == Request::TakeOver && refusal.is_none();
        let tile = Tile { label, glyph, key: &key.key(), help, refusal, selected };
        if tile.upright(ui, size).clicked() || refusal.is_none() && keys.contains(&key) {
            asked = Some(request);
        }
    };
    button(ui, Request::Close, [out, out_glyph, out_help], Control::Back, None);
    ui.add_space(10.0);
    for (cue, words, control, refusal) in [
        (Cue::Seek(0), ["Start", "first", "Back to the beginning."], Control::First, at_start),
        (Cue::LastTurn, ["Last turn", "rewind", "Back one turn."], Control::EarlierTurn, at_start),
        (Cue::Back, ["Back", "earlier", "Back one action."], Control::Earlier, at_start),
        (Cue::PlayOrPause, [play, play_glyph, ""], Control::EndTurn, None),
        (Cue::Forward, ["Step", "later", "Play one action."], Control::Later, at_end),
        (Cue::NextTurn, ["Next turn", "forward", "On to the next turn."], Control::LaterTurn, at_end),
        (Cue::Seek(usize::MAX), ["End", "last", "On to the end."], Control::Last, at_end),
    ] {
        button(ui, Request::Cue(cue), words, control, refusal);
    }
    ui.add_space(10.0);
    button(ui, Request::TakeOver, ["Take over", "person", &take], Control::Confirm, is_over);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.allocate_ui_with_layout(vec2(SPEEDS, BUTTON_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
            settings.choose_speed(ui)
        });
    });
    asked
}

/// A mark for each round and for each time that someone drops. Gives the stop that is clicked or dragged to.
fn timeline(ui: &mut Ui, session: &Session) -> Option<usize> {
    let (stops, here) = session.stops();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::CLICK | Sense::DRAG);
    let (track, last) = (rect.x_range().shrink(9.0), stops.len().saturating_sub(1).max(1) as f32);
    let point = |place: usize| pos2(track.min + track.span() * place as f32 / last, rect.top() + 28.0);
    let place = |x: f32| (((x - track.min) / track.span() * last).round() as usize).min(stops.len().saturating_sub(1));
    let painter = ui.painter();
    let length = |to| Rect::from_min_max(point(0), to).expand2(vec2(0.0, 3.0));
    painter.rect_filled(length(pos2(track.max, point(0).y)), 3, theme::HOVERED);
    painter.rect_filled(length(point(here)), 3, theme::ACCENT);
    let (mut round, mut written_to) = (0, f32::MIN);
    for (at, stop) in stops.iter().enumerate().map(|(place, stop)| (point(place), stop)) {
        if std::mem::replace(&mut round, stop.round) != stop.round {
            painter.vline(at.x, at.y - 10.0..=at.y + 3.0, Stroke::new(1.0, theme::DIM));
            let (text, font) = (format!("Round {round}"), theme::font(Font::Sans, 11.5));
            if at.x > written_to && at.x + 50.0 < rect.right() {
                written_to =
                    painter.text(at - vec2(1.0, 11.0), Align2::LEFT_BOTTOM, text, font, theme::DIM).right() + 8.0;
            }
        }
        if stop.someone_dropped {
            painter.circle_filled(at, 8.0, theme::FRAME);
            widgets::glyph(painter, "skull", at, 14.0, theme::DANGER);
        }
    }
    painter.circle(point(here), 7.0, theme::TEXT, Stroke::new(2.0, theme::FRAME));
    let sought = response.interact_pointer_pos().map(|pointer| place(pointer.x)).filter(|&place| place != here);
    let response = probe::note(ui, "Timeline", response);
    if let Some(stop) = response.hover_pos().and_then(|pointer| stops.get(place(pointer.x))) {
        response.on_hover_text_at_pointer(caption(session, stop));
    }
    sought
}

fn caption(session: &Session, stop: &Pause) -> String {
    match stop.turn.map(|who| session.on_show().fighter(who)) {
        Some(who) if who.awareness() < Awareness::Seen => format!("Round {}", stop.round),
        Some(who) => format!("Round {} · {}'s turn", stop.round, who.name()),
        None => "The end".into(),
    }
}
