//! Docks a plate in a corner of the window where it hides nothing that it is about.
//!
//! Any system in [`Layer::Floating`] can dock one. Plates in one corner stack in the order that they are shown.

use crate::app::screens::prelude::*;

/// Of a plate's contents, unless they set another.
pub const WIDTH: f32 = 276.0;
/// Between plates, panels and the edge of the window.
pub const GAP: f32 = 10.0;

/// The best first.
const CORNERS: [Align2; 4] = [Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];

/// How much it matters to hide a square point of each.
const SUBJECT: f32 = 400.0;
const MARK: f32 = 20.0;
const IN_USE: f32 = 20.0;
const PANEL: f32 = 1.0;

/// Where plates may go in this pass.
#[derive(Clone)]
pub struct Dock {
    pub room: Rect,
    /// A plate goes over one of these only to keep clear of its subject.
    pub panels: Vec<Rect>,
    /// The buttons, and the plates that are docked already.
    pub in_use: Vec<Rect>,
}

impl Dock {
    pub fn open(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// `clear` is what to keep in sight, each with how much it matters.
    pub fn place(&self, size: Vec2, clear: &[(Rect, f32)]) -> Rect {
        let everything = [&self.in_use[..], &self.panels].concat();
        let places = CORNERS.map(|corner| [&everything, &self.in_use].map(|taken| self.stacked(corner, size, taken)));
        let weighed = |rects: &[Rect], weight| rects.iter().map(|&rect| (rect, weight)).collect::<Vec<_>>();
        let all = [clear, &weighed(&self.in_use, IN_USE), &weighed(&self.panels, PANEL)].concat();
        let cost = |place: &Rect| {
            let hidden = all.iter().map(|&(rect, weight)| (rect.intersect(*place), weight));
            hidden.filter(|(rect, _)| rect.is_positive()).map(|(rect, weight)| rect.area() * weight).sum::<f32>() as u64
        };
        places.into_iter().flatten().min_by_key(cost).unwrap_or(self.room)
    }

    /// In the corner, or as far up or down from it as gets it past whatever is there.
    fn stacked(&self, corner: Align2, size: Vec2, taken: &[Rect]) -> Rect {
        let mut place = corner.align_size_within_rect(size, self.room);
        while let Some(other) = taken.iter().find(|other| other.shrink(0.5).intersects(place)) {
            let top = if corner.y() == Align::Min { other.bottom() + GAP } else { other.top() - GAP - size.y };
            place = Rect::from_min_size(pos2(place.left(), top), size);
        }
        Rect::from_min_size(pos2(place.left(), place.top().min(self.room.bottom() - size.y).max(self.room.top())), size)
    }
}

pub struct Plate<'a> {
    view: &'a View,
    clear: Vec<(Rect, f32)>,
}

impl<'a> Plate<'a> {
    pub fn new(view: &'a View) -> Self {
        Plate { view, clear: Vec::new() }
    }

    /// The creatures and the squares that it is about.
    pub fn clear_of(mut self, places: impl IntoIterator<Item = Footprint>) -> Self {
        self.clear.extend(places.into_iter().map(|place| (self.view.bounds(place), SUBJECT)));
        self
    }

    /// Areas are left out: they are too wide to keep clear of.
    pub fn clear_of_marks<'m>(mut self, marks: impl IntoIterator<Item = &'m Mark>) -> Self {
        let view = self.view;
        let around = |at: Point, size| (Rect::from_center_size(view.to_screen(at), size), MARK);
        for mark in marks {
            match mark {
                Mark::Tile { footprint, .. } | Mark::Ring { footprint, .. } => {
                    self.clear.push((view.bounds(*footprint), MARK));
                }
                Mark::Label { at, .. } | Mark::Badge { at, .. } => self.clear.push(around(*at, vec2(80.0, 30.0))),
                Mark::Arrow { points, .. } => self.clear.extend(points.iter().map(|&at| around(at, Vec2::splat(30.0)))),
                Mark::Way { places, .. } => {
                    let feet = places.iter().map(|&place| view.place(view.projection().feet(place)));
                    self.clear.extend(feet.map(|at| (Rect::from_center_size(at, Vec2::splat(30.0)), MARK)));
                }
                _ => {}
            }
        }
        self
    }

    /// The pointer goes through it to the board.
    pub fn note(self, ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) {
        self.show(ctx, name, false, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 0.0;
            contents(ui);
        });
    }

    /// One with buttons. Show it before any note, so that it stays where it is as they come and go.
    pub fn dialog(self, ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) {
        self.show(ctx, name, true, contents);
    }

    fn show(self, ctx: &Context, name: &str, is_solid: bool, contents: impl FnOnce(&mut Ui)) {
        let Some(mut dock) = ctx.data(|data| data.get_temp::<Dock>(Id::NULL)) else { return };
        let shown = widgets::float(
            ctx,
            name,
            is_solid,
            |size| dock.place(size, &self.clear).min,
            |ui| {
                // It may lie over a panel's text.
                theme::glass().fill(theme::FRAME.gamma_multiply(0.99)).show(ui, |ui| {
                    ui.set_width(WIDTH);
                    contents(ui);
                });
            },
        );
        ctx.move_to_top(egui::LayerId::new(egui::Order::Middle, Id::new(name)));
        dock.in_use.push(shown);
        dock.open(ctx);
    }
}
