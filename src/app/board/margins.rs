//! How large the fitted map can be without any of it lying under a panel.

use bevy_egui::egui::epaint::MarginF32;

use super::view::View;
use crate::app::prelude::*;
use crate::present::paint::Point;

/// The room is drawn in from each side by up to so many steps of this many points.
const STEPS: u8 = 7;
const STEP: Vec2 = vec2(46.0, 28.0);
/// So many points along each side of the map stand for it.
const SAMPLES: u8 = 12;

/// What the view's margins were worked out from.
#[derive(Default)]
pub struct Margins(Option<(u64, Rect, [Rect; 4])>);

impl Margins {
    /// `most` is the room that the map may have if the panels are no bother.
    pub fn set(&mut self, view: &mut View, most: Rect, panels: [Rect; 4]) {
        let source = Some((view.placing().3, most, panels));
        if std::mem::replace(&mut self.0, source) == source {
            return;
        }
        let [min, max] = view.projection().bounds().map(|corner| pos2(corner.x, corner.y));
        let room = clear_room(&rim(view), Rect::from_min_max(min, max), most, &panels);
        let (near, far) = (room.min - view.frame.min, view.frame.max - room.max);
        view.margins = MarginF32 { left: near.x, right: far.x, top: near.y, bottom: far.y };
    }
}

/// Points round the map, in the projection. The angled view may lose a little of its outermost squares.
fn rim(view: &View) -> Vec<Pos2> {
    let (size, inset) = (view.extent(), if view.is_flat() { 0.0 } else { 0.5 });
    let sides = (0..=SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES));
    let shares = sides.flat_map(|along| [vec2(along, 0.0), vec2(along, 1.0), vec2(0.0, along), vec2(1.0, along)]);
    let points = shares.map(|share| Vec2::splat(inset) + share * (size - Vec2::splat(2.0 * inset)));
    let points = points.map(|at| view.projection().point(Point::new(at.x, at.y)));
    let fliers = view.fliers.iter().flatten().map(|at| at.max(view.projection().bounds()[0]));
    points.chain(fliers).map(|it| pos2(it.x, it.y)).collect()
}

/// The part of `most` that shows `bounds` largest with no point of `rim` under a panel. Of equals, the most central.
pub fn clear_room(rim: &[Pos2], bounds: Rect, most: Rect, panels: &[Rect]) -> Rect {
    let pairs = || (0..=STEPS).flat_map(|one| (0..=STEPS).map(move |other| (f32::from(one), f32::from(other))));
    let drawn_in = |(left, right), (top, bottom)| {
        Rect::from_min_max(most.min + vec2(left, top) * STEP, most.max - vec2(right, bottom) * STEP)
    };
    let scale = |room: &Rect| (room.size() / bounds.size().max(Vec2::splat(1.0))).min_elem();
    let mut rooms: Vec<Rect> = pairs().flat_map(|across| pairs().map(move |down| drawn_in(across, down))).collect();
    rooms.retain(Rect::is_positive);
    rooms.sort_by_cached_key(|room| (-(scale(room) * 4.0) as i32, room.center().distance(most.center()) as i32));
    let is_clear = |room: &Rect| {
        let mut shown = rim.iter().map(|&point| room.center() + (point - bounds.center()) * scale(room));
        !shown.any(|point| panels.iter().any(|panel| panel.contains(point)))
    };
    rooms.into_iter().find(is_clear).unwrap_or(most)
}
