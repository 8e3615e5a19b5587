//! Works the panels from the keyboard, by moving egui's pointer from button to button.
//!
//! Egui's own focus would reach only its own widgets, by fixed keys. With a pointer, whatever a panel shows or does for
//! the mouse it shows and does for the keys.

pub mod stops;

use bevy_egui::egui::{Event, LayerId, Order, WidgetRect};
use bevy_egui::{EguiContext, EguiInput};
use leafwing_input_manager::prelude::ActionState;

use super::board::{Arrows, Cursor, View};
use super::input::{self, Control, ControlsMut, Paced};
use super::prelude::*;

const PAGE: f32 = 280.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Update, steer.in_set(Phase::Focus))
        .add_systems(EguiPrimaryContextPass, ring.in_set(Layer::Focus));
}

#[derive(Resource, Default)]
pub struct Focus {
    on: Option<Id>,
    /// Where it was before it went into a menu or a dialog, outermost first.
    before: Vec<Id>,
    /// Where egui has been told that the pointer is.
    pointed: Option<Pos2>,
    is_entering: bool,
}

impl Focus {
    /// Gives the keys back to the board.
    pub fn leave(&mut self) {
        (self.on, self.before) = (None, Vec::new());
    }

    /// For a dialog that a key opens.
    pub fn enter_next_dialog(&mut self) {
        self.is_entering = true;
    }

    /// For the probe.
    pub fn spot(&self) -> Option<Pos2> {
        self.on.and(self.pointed)
    }

    /// For the probe.
    pub fn on(&self) -> Option<Id> {
        self.on
    }

    /// Follows a menu or dialog that has opened or closed. Any other widget that goes takes the focus with it.
    fn settle(&mut self, stops: &[WidgetRect], is_confined: bool) {
        let is_there = |id: &Id| stops.iter().any(|stop| stop.id == *id);
        // A menu is measured for a frame before it shows.
        if stops.is_empty() || self.on.as_ref().map_or(!self.is_entering || !is_confined, is_there) {
            return;
        }
        self.is_entering = false;
        if let Some(place) = self.before.iter().rposition(is_there) {
            self.on = self.before.drain(place..).next();
        } else if is_confined {
            self.before.extend(self.on.replace(stops[0].id));
        } else {
            self.leave();
        }
    }
}

/// What there is to go between in this frame.
struct Scene<'a> {
    stops: &'a [WidgetRect],
    here: Option<usize>,
    /// Whether a menu or a modal dialog is open.
    is_confined: bool,
    /// The board's frame, if it has the use of the arrows.
    board: Option<Rect>,
    view: &'a View,
}

impl Scene<'_> {
    /// Whatever floats comes first, and then the bar under the board.
    fn entrance(&self) -> Option<&WidgetRect> {
        let first = self.stops.iter().find(|stop| stops::is_in_sight(stop))?;
        match self.board.filter(|_| first.layer_id == LayerId::background()) {
            Some(board) => stops::nearest(self.stops.iter(), board.left_bottom() + vec2(30.0, 42.0)),
            None => Some(first),
        }
    }

    /// Of the log, which floats over the board or stands to the right of it.
    fn last_line(&self) -> Option<&WidgetRect> {
        let corner = self.view.frame.right_bottom();
        let is_beside = |stop: &WidgetRect| stop.rect.left() >= corner.x && stop.rect.top() < corner.y;
        stops::nearest(
            self.stops.iter().filter(|stop| stop.layer_id.id == Id::new(stops::LOG) || is_beside(stop)),
            corner,
        )
    }

    /// Where this frame's key sends the focus, if it is one that does.
    fn destination(&self, controls: &ActionState<Control>) -> Option<&WidgetRect> {
        let (count, here) = (self.stops.len(), self.here.map(|here| &self.stops[here]));
        let steps = [(Control::NextButton, 1), (Control::PreviousButton, count.saturating_sub(1))];
        if let Some((_, by)) = steps.into_iter().find(|(control, _)| controls.just_pressed(control)) {
            return self.here.map(|here| &self.stops[(here + by) % count]).or_else(|| self.entrance());
        }
        if controls.just_pressed(&Control::Log) && self.view.frame.is_positive() {
            return self.last_line();
        }
        let way = input::arrow(controls)?;
        match here {
            Some(here) => stops::toward(self.stops, here, vec2(way.x as f32, way.y as f32)).or(Some(here)),
            // Left and right may be stepping through a replay.
            None => self.entrance().filter(|_| self.is_confined || self.board.is_none() && way.y != 0),
        }
    }
}

fn steer(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut controls: ControlsMut,
    (mut focus, mut paced): (ResMut<Focus>, ResMut<Paced>),
    (mut cursor, view): (ResMut<Cursor>, Res<View>),
) {
    let (mut context, mut input) = egui.into_inner();
    let (ctx, events) = (context.get_mut(), &mut input.events);
    withhold_keys(ctx, events, focus.on.is_some());
    let any = |controls: &ActionState<Control>, these: [Control; 2]| these.iter().any(|it| controls.just_pressed(it));
    if paced.is_mouse_used {
        *focus = Focus::default();
    } else if any(&controls, [Control::NextTarget, Control::PreviousTarget]) {
        focus.leave();
    }
    let is_confined = Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let is_idle = focus.on.is_none() && !focus.is_entering && controls.get_just_pressed().is_empty();
    let stops = if is_idle { Vec::new() } else { stops::all(ctx) };
    focus.settle(&stops, is_confined);
    let here = stops.iter().position(|stop| Some(stop.id) == focus.on);
    let board = (cursor.arrows != Arrows::Unused).then_some(view.frame);
    let scene = Scene { stops: &stops, here, is_confined, board, view: &view };

    let destination = scene.destination(&controls);
    let mut wheel = destination.map_or(0.0, stops::scroll_to);
    let stop = destination.or(here.map(|here| &stops[here]));
    let mut spot = stop.map(stops::spot);
    if any(&controls, [Control::ScrollUp, Control::ScrollDown]) {
        wheel = if controls.just_pressed(&Control::ScrollUp) { PAGE } else { -PAGE };
        let front = stop.or(stops.first()).map(|stop| stop.layer_id).filter(|&layer| stops::panel(layer).is_none());
        let log = stops.iter().map(|stop| stop.layer_id).find(|layer| layer.id == Id::new(stops::LOG));
        let floating = front.or(log).and_then(|layer| ctx.memory(|memory| memory.area_rect(layer.id)));
        spot = floating.map(|area| area.center()).or(spot).or(Some(view.frame.right_center() + vec2(60.0, 0.0)));
    }
    if spot != focus.pointed {
        events.push(spot.map_or(Event::PointerGone, Event::PointerMoved));
        focus.pointed = spot;
    }
    turn_wheel(events, wheel);
    if let Some(destination) = destination {
        focus.on = Some(destination.id);
        ctx.memory_mut(egui::Memory::stop_text_input);
        input::swallow(&mut controls);
    } else if focus.on.is_some() && any(&controls, [Control::Confirm, Control::Back]) {
        if controls.just_pressed(&Control::Back) {
            if is_confined { Popup::close_all(ctx) } else { focus.leave() }
        } else if let Some(pos) = spot.filter(|_| stop.is_some_and(stops::is_in_sight)) {
            let (button, modifiers) = (egui::PointerButton::Primary, default());
            events.extend([true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers }));
        }
        input::swallow(&mut controls);
    }
    paced.is_on_a_button = focus.on.is_some();
    cursor.is_aside = focus.on.is_some() || is_confined;
}

/// Egui would move a focus of its own at Tab, and a dialog would take Enter for its first button.
fn withhold_keys(ctx: &Context, events: &mut Vec<Event>, has_focus: bool) {
    let is_typing = ctx.egui_wants_keyboard_input();
    events.retain(|event| match event {
        Event::Key { key: egui::Key::Tab, .. } => is_typing && !has_focus,
        Event::Key { key, pressed: true, .. } => is_typing || !has_focus || *key == egui::Key::Escape,
        _ => true,
    });
}

/// In steps so short that egui takes them at once, and does not glide.
fn turn_wheel(events: &mut Vec<Event>, points: f32) {
    const STEP: f32 = 7.0;
    let (unit, phase, delta) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, vec2(0.0, STEP.copysign(points)));
    let step = Event::MouseWheel { unit, delta, phase, modifiers: default() };
    events.extend(std::iter::repeat_n(step, (points.abs() / STEP).ceil() as usize));
}

fn ring(mut contexts: EguiContexts, focus: Res<Focus>) {
    let (Ok(ctx), Some(id)) = (contexts.ctx_mut(), focus.on) else { return };
    let Some(stop) = ctx.viewport(|it| it.this_pass.widgets.get(id).copied()).filter(stops::is_in_sight) else {
        return;
    };
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("focus")));
    painter.rect_stroke(stop.interact_rect.expand(1.0), 7, (2.0, theme::GOLD), StrokeKind::Outside);
}
