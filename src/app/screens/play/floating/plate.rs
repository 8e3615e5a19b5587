//! Finds a place for a floating plate where it hides nothing that it is about.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Order, Rangef};

use crate::app::screens::prelude::*;

/// How finely places are tried, in points.
const STEP: usize = 12;

pub struct Plate<'a> {
    view: &'a View,
    /// Where it may be.
    room: Rect,
    /// It goes as near here as it can.
    wish: Pos2,
    pub clear: Vec<Rect>,
    /// What it hides only to stay near.
    shy: Vec<Rect>,
}

impl<'a> Plate<'a> {
    /// Beside a place on the board.
    pub fn beside(view: &'a View, place: Footprint) -> Self {
        let wish = view.to_screen(Point::centre(place));
        Plate { view, room: view.inner().shrink(4.0), wish, clear: Vec::new(), shy: Vec::new() }.clear_of([place])
    }

    /// Over the action bar, or else as near it as it can be.
    pub fn low(view: &'a View, ctx: &Context) -> Self {
        let room = view.frame.with_max_y(ctx.viewport_rect().bottom()).shrink(8.0);
        Plate { view, room, wish: room.center_bottom(), clear: Vec::new(), shy: Vec::new() }
    }

    pub fn clear_of(mut self, places: impl IntoIterator<Item = Footprint>) -> Self {
        for place in places {
            self.spare(Point::centre(place), Vec2::splat(f32::from(place.side) + 0.2));
        }
        self
    }

    /// A part of the window, such as another plate.
    pub fn clear_of_area(mut self, area: Option<Rect>) -> Self {
        self.clear.extend(area);
        self
    }

    pub fn shy_of(mut self, places: impl IntoIterator<Item = Footprint>) -> Self {
        let view = self.view;
        let size = |place: Footprint| Vec2::splat(f32::from(place.side) * view.square);
        let rects = places.into_iter().map(|it| Rect::from_center_size(view.to_screen(Point::centre(it)), size(it)));
        // Each is tried against every place, so a crowd is cut down to those nearest.
        self.shy.extend(rects);
        self.shy.sort_by_cached_key(|rect| rect.center().distance_sq(self.wish) as u64);
        self.shy.truncate(80);
        self
    }

    /// Areas are left out: they are too wide to keep clear of.
    pub fn clear_of_marks<'m>(mut self, marks: impl IntoIterator<Item = &'m Mark>) -> Self {
        for mark in marks {
            match mark {
                Mark::Tile { footprint, .. } | Mark::Ring { footprint, .. } => self = self.clear_of([*footprint]),
                Mark::Label { at, .. } | Mark::Badge { at, .. } => self.spare(*at, vec2(1.3, 0.6)),
                Mark::Arrow { points, .. } => points.iter().for_each(|&at| self.spare(at, Vec2::splat(0.8))),
                Mark::Area { .. } | Mark::Effect(_) => {}
            }
        }
        self
    }

    /// The pointer goes through it to the board. Its size changes with most moves of the pointer, so it is laid out in
    /// a corner and then moved, which saves laying the whole window out twice.
    pub fn note(mut self, ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) {
        // On a small board it is better over the log than over the creatures.
        self.room.max.x = ctx.viewport_rect().right() - 4.0;
        let area = egui::Area::new(Id::new(name)).order(Order::Tooltip).interactable(false).fade_in(false);
        let shown = area.fixed_pos(self.room.min.round()).show(ctx, |ui| theme::plate().show(ui, contents)).response;
        let shift = self.corner(shown.rect.size()) - shown.rect.min;
        ctx.transform_layer_shapes(shown.layer_id, TSTransform::from_translation(shift));
    }

    pub fn dialog(self, ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) {
        let id = Id::new(name);
        let size = ctx.memory(|memory| memory.area_rect(id)).map_or(Vec2::ZERO, |rect| rect.size());
        let area = egui::Area::new(id).order(Order::Middle).fade_in(false);
        let shown = area.fixed_pos(self.corner(size)).show(ctx, |ui| theme::plate().show(ui, contents));
        if (shown.response.rect.size() - size).length() > 1.0 {
            ctx.request_discard("a plate is placed by its size");
        }
    }

    fn spare(&mut self, centre: Point, squares: Vec2) {
        self.clear.push(Rect::from_center_size(self.view.to_screen(centre), squares * self.view.square));
    }

    pub fn corner(&self, size: Vec2) -> Pos2 {
        let last = (self.room.max - size).max(self.room.min);
        let steps = |least: f32, most: f32| (0..=(most - least) as usize).step_by(STEP).map(move |by| most - by as f32);
        let (lefts, tops): (Vec<f32>, Vec<f32>) =
            (steps(self.room.left(), last.x).collect(), steps(self.room.top(), last.y).collect());
        let (off, mut costs) = (size / 2.0 - self.wish.to_vec2(), Vec::with_capacity(lefts.len() * tops.len()));
        for left in &lefts {
            costs.extend(tops.iter().map(|top| ((left + off.x).powi(2) + (top + off.y).powi(2)).sqrt()));
        }
        // What it hides of a thing is a width times a height, and each of those holds for a whole column or row.
        let overlap = |from: f32, length: f32, of: Rangef| ((from + length).min(of.max) - from.max(of.min)).max(0.0);
        let mut heights = Vec::new();
        let clear = self.clear.iter().map(|rect| (rect, 10.0));
        for (rect, weight) in clear.chain(self.shy.iter().map(|rect| (rect, 1.0 / self.view.square))) {
            heights.clear();
            heights.extend(tops.iter().map(|&top| overlap(top, size.y, rect.y_range())));
            let widths = lefts.iter().map(|&left| overlap(left, size.x, rect.x_range()));
            for (column, width) in costs.chunks_mut(tops.len()).zip(widths).filter(|&(_, width)| width > 0.0) {
                column.iter_mut().zip(&heights).for_each(|(cost, height)| *cost += weight * width * height);
            }
        }
        let least = costs.iter().copied().fold(f32::INFINITY, f32::min).floor();
        let best = costs.iter().position(|&cost| cost < least + 1.0 || cost == least);
        best.map_or(last, |best| pos2(lefts[best / tops.len()], tops[best % tops.len()])).round()
    }
}
