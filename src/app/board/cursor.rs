//! The keyboard's place on the board. While it is out, it stands in for the mouse.

use bevy_egui::egui::Painter;

use super::contents::{Ground, middle};
use super::pointer::{self, Pointer};
use super::view::View;
use crate::app::input::{self, Control, ControlsMut, Paced};
use crate::app::prelude::*;
use crate::grid::{Footprint, Square};
use crate::present::paint::{Point, palette};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(Update, point.in_set(Phase::Point).after(pointer::point).before(pointer::zoom));
}

/// What the arrow keys do on the board. A screen sets it in every frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Arrows {
    /// They are left to the buttons.
    #[default]
    Unused,
    /// Nothing, for the moment.
    Waiting,
    /// They move the cursor, which goes back to this square whenever the square changes.
    From(Square),
}

#[derive(Resource, Default)]
pub struct Cursor {
    pub arrows: Arrows,
    /// Whether a button or a menu has the keys for now.
    pub is_aside: bool,
    is_out: bool,
    at: Point,
    /// The creature that it was put on, until it is moved.
    body: Option<Footprint>,
    home: Option<Square>,
    /// Whether the key that clicks went down here, and is still down.
    is_held: bool,
}

impl Cursor {
    /// Where it is, if it shows.
    pub fn at(&self) -> Option<Point> {
        (self.is_out && !self.is_aside && matches!(self.arrows, Arrows::From(_))).then_some(self.at)
    }

    pub fn body(&self) -> Option<Footprint> {
        self.at().and(self.body)
    }

    pub fn go_to(&mut self, point: Point, body: Option<Footprint>, view: &mut View) {
        (self.at, self.body, self.is_out) = (point, body, true);
        view.reveal(point);
    }

    pub fn put_away(&mut self) {
        self.is_out = false;
    }

    /// Four corners round its square. From an angle the mouse has them too, thinly, since a square is harder to tell.
    pub(super) fn draw(&self, painter: &Painter, view: &View, pointed: Option<Square>) {
        let (square, bold) = match self.at() {
            Some(at) => (Some(at.square()), 1.0),
            None => (pointed.filter(|_| !view.is_flat()), 0.55),
        };
        let Some(square) = square else { return };
        let inset = (0.5 - 6.0 / view.square).min(0.0);
        let corners = view.projection().corners(Footprint::single(square), inset).map(|corner| view.place(corner));
        for (width, colour) in [(5.5, palette::INK), (2.5, palette::WHITE)] {
            for (index, &corner) in corners.iter().enumerate() {
                let [before, after] = [3, 1].map(|on| corner.lerp(corners[(index + on) % 4], 0.27));
                painter.add(egui::Shape::line(
                    vec![before, corner, after],
                    Stroke::new(width * bold, theme::colour(colour)),
                ));
            }
        }
    }
}

/// For a screen with nobody to start from.
pub fn roam(mut cursor: ResMut<Cursor>, ground: Res<Ground>) {
    let centre = ground.0.as_ref().map(|map| Square::new(map.width() / 2, map.height() / 2));
    cursor.arrows = centre.map_or(Arrows::Unused, Arrows::From);
}

fn point(
    mut controls: ControlsMut,
    (paced, ground): (Res<Paced>, Res<Ground>),
    (mut cursor, mut pointer, mut view): (ResMut<Cursor>, ResMut<Pointer>, ResMut<View>),
) {
    cursor.is_out &= !paced.is_mouse_used;
    let was_held = std::mem::take(&mut cursor.is_held);
    if paced.is_on_a_button {
        (pointer.at, pointer.body) = (None, None);
    }
    let (Arrows::From(home), Some(map), false) = (cursor.arrows, &ground.0, cursor.is_aside) else { return };
    if cursor.home.replace(home) != Some(home) || !map.contains(cursor.at.square()) {
        (cursor.at, cursor.body) = (middle(home), None);
    }
    if let Some(way) = input::arrow(&controls) {
        let (from, way) = (cursor.at.square(), view.projection().unturned(Point::new(way.x as f32, way.y as f32)));
        let to = Some(from.offset(way.x as i16, way.y as i16)).filter(|&to| map.contains(to));
        cursor.go_to(middle(to.unwrap_or(from)), None, &mut view);
        input::swallow(&mut controls);
    }
    let Some(at) = cursor.at() else { return };
    let pressed = controls.just_pressed(&Control::Confirm);
    if pressed {
        input::swallow(&mut controls);
    }
    cursor.is_held = pressed || was_held && controls.pressed(&Control::Confirm);
    (pointer.at, pointer.pressed, pointer.held) = (Some(at), pressed, cursor.is_held);
    (pointer.body, pointer.clicked) = (cursor.body, was_held && !cursor.is_held);
}
