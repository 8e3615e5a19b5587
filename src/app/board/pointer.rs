//! Turns the mouse into zooming, panning, hovering and clicks on the board.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};

use super::contents::{Ground, Tokens};
use super::view::View;
use crate::app::input::{Control, Controls, Paced};
use crate::app::prelude::*;
use crate::app::widgets::Tile;
use crate::grid::{Footprint, Map, Square};
use crate::present::paint::{Piece, Point, Posture};

/// How far a press may wander and still be a click.
const SLACK: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.18;
const PIXELS_PER_NOTCH: f32 = 60.0;
const BUTTONS: [Control; 3] = [Control::Primary, Control::Secondary, Control::Pan];

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, (point, zoom).chain().in_set(Phase::Point));
}

/// What the mouse, or the cursor in its place, does on the board in this frame.
#[derive(Resource, Default)]
pub struct Pointer {
    /// `None` off the map, over a panel, and during a drag.
    pub at: Option<Point>,
    /// The figure that is pointed at, which tells a flier from its square and from whoever is beneath it.
    pub body: Option<Footprint>,
    /// How many steps higher the player asks for, by key or by the wheel with Shift held.
    pub lift: i32,
    pub clicked: bool,
    /// The main button has just gone down on the board, and is still down.
    pub pressed: bool,
    pub held: bool,
    /// A screen sets this to have the drag for itself, so that it does not pan.
    pub captured: bool,
    /// A click of the other button.
    pub backed_out: bool,
    /// In the frame, with nothing floating in between.
    over_frame: Option<Pos2>,
    press: Option<Press>,
}

impl Pointer {
    pub fn square(&self) -> Option<Square> {
        self.at.map(Point::square)
    }
}

#[derive(Clone, Copy)]
struct Press {
    button: Control,
    last: Pos2,
    dragging: bool,
}

pub fn point(
    mut contexts: EguiContexts,
    controls: Controls,
    (paced, ground, tokens): (Res<Paced>, Res<Ground>, Res<Tokens>),
    mut pointer: ResMut<Pointer>,
    mut view: ResMut<View>,
    mut menu_was_open: Local<bool>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let cursor = paced.cursor.map(|cursor| pos2(cursor.x, cursor.y) / ctx.zoom_factor());
    // The click that closes a menu does nothing else. Egui may have seen it a frame before us.
    let menu_open = Popup::is_any_open(ctx);
    let blocked = std::mem::replace(&mut *menu_was_open, menu_open) || menu_open;
    let uncovered = |at: Pos2| ctx.layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
    let over_frame = cursor.filter(|&at| !blocked && view.frame.contains(at) && uncovered(at));

    let pressed = BUTTONS.into_iter().find(|button| controls.just_pressed(button));
    let new_press = pressed.zip(over_frame).map(|(button, last)| Press { button, last, dragging: false });
    if new_press.is_some() {
        // Egui lets a text field keep the keyboard through a drag.
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
    let mut press = pointer.press.or(new_press);
    if let (Some(press), Some(cursor)) = (&mut press, cursor) {
        press.dragging |= !pointer.captured && press.last.distance(cursor) > SLACK;
        if press.dragging {
            view.pan(cursor - std::mem::replace(&mut press.last, cursor));
        }
    }
    let ended = press.take_if(|press| !controls.pressed(&press.button));
    let click = ended.filter(|press| !press.dragging).map(|press| press.button);
    let hover = over_frame.filter(|&at| view.inner().contains(at) && !press.is_some_and(|press| press.dragging));
    let picked = hover.zip(ground.0.as_ref()).and_then(|(at, map)| pick(at, &view, map, &tokens.0));
    *pointer = Pointer {
        at: picked.map(|(at, _)| at),
        body: picked.and_then(|(_, body)| body),
        lift: 0,
        clicked: click == Some(Control::Primary),
        pressed: new_press.is_some_and(|press| press.button == Control::Primary),
        held: press.is_some_and(|press| press.button == Control::Primary),
        captured: pointer.captured && press.is_some(),
        backed_out: click == Some(Control::Secondary),
        over_frame,
        press,
    };
}

/// The point of the board and the figure that are drawn here. A figure stands for its creature, and of several, the one nearest.
pub fn pick(position: Pos2, view: &View, map: &Map, pieces: &[Piece]) -> Option<(Point, Option<Footprint>)> {
    let (drawn, projection) = (view.drawn_at(position), view.projection());
    let figures = pieces.iter().filter(|piece| piece.posture != Posture::Down);
    let figures = figures.map(|piece| (piece, piece.bounds(map, projection)));
    let under = figures.filter(|(_, [min, max])| drawn.max(*min).min(*max) == drawn);
    let nearest = under.min_by_key(|(_, [min, max])| ((*min + *max) * 0.5 - drawn).length().to_bits());
    match (projection.pick(drawn), nearest.map(|(piece, _)| piece.footprint())) {
        (Some(ground), Some(body)) if body.covers(ground.square()) => Some((ground, Some(body))),
        (ground, body) => body.map(Point::centre).or(ground).map(|point| (point, body)),
    }
}

/// For turning the board, and for the flat view.
pub fn buttons(ui: &mut Ui, view: &mut View) {
    for (label, glyph, control) in [
        ("Turn the board left", "turn-left", Control::TurnLeft),
        ("Turn the board right", "turn-right", Control::TurnRight),
        ("Flat view", "flat", Control::Flat),
    ] {
        let selected = control == Control::Flat && view.is_flat();
        if (Tile { label, glyph, key: &control.key(), selected, ..default() }).icon(ui).clicked() {
            obey(control, view);
            ui.ctx().request_repaint();
        }
    }
}

fn obey(control: Control, view: &mut View) {
    match control {
        Control::Fit => view.fit(),
        Control::TurnLeft => view.turn(-1),
        Control::TurnRight => view.turn(1),
        Control::Flat => view.is_flipped = true,
        _ => {}
    }
}

pub fn zoom(
    controls: Controls,
    scroll: Res<AccumulatedMouseScroll>,
    (mut pointer, mut view): (ResMut<Pointer>, ResMut<View>),
    mut turned: Local<f32>,
) {
    let per_notch = if scroll.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
    let notches = controls.value(&Control::Zoom) / per_notch;
    if controls.pressed(&Control::Extend) && pointer.over_frame.is_some() {
        // With Shift, a Mac sends the wheel sideways.
        *turned += if notches == 0.0 { scroll.delta.x / per_notch } else { notches };
        (pointer.lift, *turned) = (*turned as i32, turned.fract());
    } else if let Some(cursor) = pointer.over_frame.filter(|_| notches != 0.0) {
        view.zoom(ZOOM_PER_NOTCH.powf(notches), cursor);
    }
    pointer.lift +=
        i32::from(controls.just_pressed(&Control::Higher)) - i32::from(controls.just_pressed(&Control::Lower));
    for (control, notches) in [(Control::ZoomIn, 2), (Control::ZoomOut, -2)] {
        if controls.just_pressed(&control) {
            let anchor = pointer.at.map_or(view.inner().center(), |at| view.to_screen(at));
            view.zoom(ZOOM_PER_NOTCH.powi(notches), anchor);
        }
    }
    controls.get_just_pressed().into_iter().for_each(|control| obey(control, &mut view));
}
