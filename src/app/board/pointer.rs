//! Turns the mouse into zooming, panning, hovering and clicks on the board.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};

use super::view::View;
use crate::app::input::{Control, Controls, Paced};
use crate::app::prelude::*;
use crate::grid::Square;
use crate::present::paint::Point;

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
    paced: Res<Paced>,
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
    let hover = over_frame.filter(|&at| view.inner().contains(at) && view.map_rect().shrink(0.1).contains(at));
    *pointer = Pointer {
        at: hover.filter(|_| !press.is_some_and(|press| press.dragging)).map(|at| view.to_board(at)),
        clicked: click == Some(Control::Primary),
        pressed: new_press.is_some_and(|press| press.button == Control::Primary),
        held: press.is_some_and(|press| press.button == Control::Primary),
        captured: pointer.captured && press.is_some(),
        backed_out: click == Some(Control::Secondary),
        over_frame,
        press,
    };
}

pub fn zoom(controls: Controls, pointer: Res<Pointer>, scroll: Res<AccumulatedMouseScroll>, mut view: ResMut<View>) {
    let per_notch = if scroll.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
    let notches = controls.value(&Control::Zoom) / per_notch;
    if let Some(cursor) = pointer.over_frame.filter(|_| notches != 0.0) {
        view.zoom(ZOOM_PER_NOTCH.powf(notches), cursor);
    }
    for (control, notches) in [(Control::ZoomIn, 2), (Control::ZoomOut, -2)] {
        if controls.just_pressed(&control) {
            let anchor = pointer.at.map_or(view.inner().center(), |at| view.to_screen(at));
            view.zoom(ZOOM_PER_NOTCH.powi(notches), anchor);
        }
    }
    if controls.just_pressed(&Control::Fit) {
        view.fit();
    }
}
