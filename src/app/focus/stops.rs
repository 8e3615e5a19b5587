//! The widgets that the keyboard can stop at, and which of them lies in a given direction.

use bevy_egui::egui::{Context, Id, LayerId, Order, Popup, Pos2, Rangef, Rect, Sense, Vec2, WidgetRect, pos2};

// The panels that float over the board in a fight, by the names of their areas.
pub const ACTIONS: &str = "actions";
pub const ALTITUDE: &str = "altitude";
pub const STRIP: &str = "strip";
pub const CARD: &str = "card";
pub const ORDER: &str = "order";
pub const TITLE: &str = "title";
pub const ICONS: &str = "icons";
pub const LOG: &str = "log";

/// The place of a panel among them all, the fixed ones first. `None` for a plate, a menu or a dialog.
pub fn panel(layer: LayerId) -> Option<usize> {
    let floating = [ACTIONS, ALTITUDE, STRIP, CARD, ORDER, TITLE, ICONS, LOG].map(Id::new);
    [LayerId::background().id].into_iter().chain(floating).position(|id| id == layer.id)
}

/// Those of the last frame: the front layer's first, and the panels' last. An open menu or a modal dialog has only its own.
pub fn all(ctx: &Context) -> Vec<WidgetRect> {
    let mut layers: Vec<LayerId> = ctx.memory(|memory| {
        let floating = memory.layer_ids().filter(|it| it.order != Order::Background && memory.areas().is_visible(it));
        let layers = [LayerId::background()].into_iter().chain(floating);
        layers.filter(|&layer| layer.order < Order::Tooltip && memory.allows_interaction(layer)).collect()
    });
    layers.sort_by_key(|layer| layer.order);
    layers.reverse();
    layers.sort_by_key(|&layer| panel(layer));
    if Popup::is_any_open(ctx) {
        layers.retain(|layer| layer.order == Order::Foreground);
        layers.truncate(1);
    }
    ctx.viewport(|viewport| {
        let widgets = layers.iter().flat_map(|&layer| viewport.prev_pass.widgets.get_layer(layer));
        widgets.filter(|widget| is_stop(widget)).copied().collect()
    })
}

/// Egui's own backdrops, scroll bars and floating areas take clicks too, but are no buttons.
fn is_stop(widget: &WidgetRect) -> bool {
    let is_scenery = widget.sense == Sense::CLICK | Sense::DRAG || widget.id == widget.layer_id.id.with("move");
    let is_wanted = widget.sense.senses_click() || widget.sense.is_focusable();
    widget.enabled && is_wanted && !is_scenery && widget.rect.is_positive()
}

pub fn is_in_sight(widget: &WidgetRect) -> bool {
    widget.interact_rect.is_positive()
}

/// Where to point at it. For one that is scrolled out of sight, that is just inside the edge that hides it.
pub fn spot(widget: &WidgetRect) -> Pos2 {
    let seen = widget.interact_rect;
    match is_in_sight(widget) {
        true => seen.center(),
        false if seen.bottom() < widget.rect.bottom() => pos2(seen.center().x, seen.bottom() - 2.0),
        false => pos2(seen.center().x, seen.top() + 2.0),
    }
}

/// How far its list has to move down to show it, with some of the next row.
pub fn scroll_to(widget: &WidgetRect) -> f32 {
    const MARGIN: f32 = 44.0;
    let (above, below) =
        (widget.interact_rect.top() - widget.rect.top(), widget.rect.bottom() - widget.interact_rect.bottom());
    match (above > 1.0, below > 1.0) {
        (true, false) => above + MARGIN,
        (false, true) => -below - MARGIN,
        _ => 0.0,
    }
}

pub fn nearest<'a>(stops: impl Iterator<Item = &'a WidgetRect>, to: Pos2) -> Option<&'a WidgetRect> {
    stops.filter(|stop| is_in_sight(stop)).min_by_key(|stop| stop.interact_rect.distance_to_pos(to) as u32)
}

/// The next one from `from` along an axis. One in line is preferred to a nearer one that is off to the side.
pub fn toward<'a>(stops: &'a [WidgetRect], from: &WidgetRect, way: Vec2) -> Option<&'a WidgetRect> {
    let is_vertical = way.y != 0.0;
    let across = |rect: Rect| if is_vertical { rect.x_range() } else { rect.y_range() };
    let gap = |one: Rangef, other: Rangef| (one.min - other.max).max(other.min - one.max);
    let cost = |stop: &WidgetRect| {
        let lengths = (stop.rect.size() + from.rect.size()).dot(way.abs());
        let ahead = (stop.rect.center() - from.rect.center()).dot(way) - lengths / 2.0;
        let aside = gap(across(stop.rect), across(from.rect));
        let can_be_shown = is_in_sight(stop) || is_vertical && aside < 0.0 && stop.layer_id == from.layer_id;
        let offset = (across(stop.rect).min - across(from.rect).min).abs();
        let detour = if aside < 0.0 { 0.0 } else { 40.0 + 3.0 * aside };
        (stop.id != from.id && ahead > -4.0 && can_be_shown).then_some(ahead + detour + offset / 100.0)
    };
    let is_among = |layer| layer == from.layer_id || panel(layer).and(panel(from.layer_id)).is_some();
    let costed = stops.iter().filter(|stop| is_among(stop.layer_id)).filter_map(|stop| Some((cost(stop)?, stop)));
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, stop)| stop)
}
