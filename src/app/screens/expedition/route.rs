//! The route as a strip: its legs, its stops, and where the party is.

use crate::app::screens::prelude::*;
use crate::content::{Expedition, Land, Leg, Miles, Stop};

pub const HEIGHT: f32 = 76.0;
const MARGIN: f32 = 16.0;
const STOP: f32 = 13.0;

/// `progress` is how far the party has walked, and how many stops it has reached.
pub fn show(ui: &mut Ui, expedition: &Expedition, progress: Option<(Miles, usize)>) {
    let strip = widgets::space(ui, vec2(ui.available_width(), HEIGHT));
    let (road, line) = (strip.shrink2(vec2(MARGIN, 0.0)), strip.top() + 36.0);
    let x = |at: Miles| road.left() + road.width() * (at.in_miles() / expedition.length().in_miles()) as f32;
    let (mut start, walked) = (Miles(0), progress.map_or(Miles(0), |it| it.0));
    for (place, leg) in expedition.legs.iter().enumerate() {
        let band = Rect::from_x_y_ranges(x(start) + 1.0..=x(leg.end) - 1.0, line - 5.0..=line + 5.0);
        ui.painter().rect_filled(band, 5, colour(leg.land));
        let below = Rect::from_x_y_ranges(band.x_range(), line + STOP + 3.0..=strip.bottom());
        let length = leg.end.less(start);
        write(ui, below.shrink2(vec2(4.0, 0.0)), &format!("{} · {length} · {}", leg.name, leg.land.key()), theme::DIM);
        ui.interact(band.union(below), ui.id().with(("leg", place)), Sense::hover())
            .on_hover_ui(|ui| about_leg(ui, leg, length));
        start = leg.end;
    }
    if walked > Miles(0) {
        ui.painter().hline(road.left()..=x(walked), line, Stroke::new(3.0, theme::TEXT));
    }
    let stops = &expedition.stops;
    for (place, stop) in stops.iter().enumerate() {
        let (centre, is_past) = (pos2(x(stop.at), line), progress.is_some_and(|it| place < it.1 && stop.at < it.0));
        let ink = if is_past { theme::DIM } else { theme::TEXT };
        ui.painter().circle(centre, STOP, theme::WELL, Stroke::new(1.5, ink));
        widgets::glyph(ui.painter(), marks(stop).next().map_or("pin", |mark| mark.0), centre, 16.0, ink);
        let neighbour = |place: Option<usize>| stops.get(place?).map(|other| x(other.at).midpoint(centre.x));
        let left = neighbour(place.checked_sub(1)).unwrap_or(strip.left());
        let right = neighbour(Some(place + 1)).unwrap_or(strip.right());
        let width = (Font::Sans.width(&stop.name, 12.0) + 4.0).min(right - left - 4.0).max(0.0);
        let from = (centre.x - width / 2.0).min(right - 2.0 - width).max(left + 2.0);
        write(ui, Rect::from_min_size(pos2(from, strip.top()), vec2(width, 20.0)), &stop.name, ink);
        let spot = Rect::from_center_size(centre, Vec2::splat(2.0 * STOP));
        ui.interact(spot, ui.id().with(("stop", place)), Sense::hover()).on_hover_ui(|ui| {
            ui.label(theme::title(&stop.name, 16.0));
            ui.label(theme::dim(format!("{} from the start", stop.at)));
            marks(stop).for_each(|(_, text)| drop(ui.label(text)));
        });
    }
    if progress.is_some() {
        let centre = pos2(x(walked), line);
        ui.painter().circle_stroke(centre, STOP + 2.0, Stroke::new(3.0, theme::GOLD));
        if stops.iter().all(|stop| stop.at != walked) {
            ui.painter().circle_filled(centre, STOP + 0.5, theme::SELECTED);
            widgets::glyph(ui.painter(), "person", centre, 17.0, theme::TEXT);
        }
    }
}

/// What is there, each with its glyph.
fn marks(stop: &Stop) -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = [
        (stop.fight.is_some(), "attack", "A fight waits here."),
        (stop.lock.is_some(), "door", "A locked door bars the way."),
        (stop.shelter, "asleep", "Nothing finds a party that camps here."),
    ];
    all.into_iter().filter(|mark| mark.0).map(|(_, glyph, text)| (glyph, text))
}

fn about_leg(ui: &mut Ui, leg: &Leg, length: Miles) {
    ui.label(theme::title(&leg.name, 16.0));
    ui.label(format!("{length} {}. Going: {}.", leg.land.whereabouts(), leg.going.name()));
    ui.label(format!("An encounter: {}% an hour on the road, {}% in camp.", leg.road_chance, leg.camp_chance));
}

/// In the middle of the room, cut short if need be.
fn write(ui: &Ui, room: Rect, text: &str, ink: Color32) {
    let mut line = egui::text::LayoutJob::simple_singleline(text.to_owned(), theme::font(Font::Sans, 12.0), ink);
    line.wrap = egui::text::TextWrapping::truncate_at_width(room.width().max(0.0));
    let line = ui.painter().layout_job(line);
    ui.painter().galley(Align2::CENTER_CENTER.align_size_within_rect(line.size(), room).min, line, ink);
}

fn colour(land: Land) -> Color32 {
    let [red, green, blue] = match land {
        Land::Road => [0xa8, 0x94, 0x6c],
        Land::Forest => [0x3f, 0x7d, 0x4a],
        Land::Hills => [0x85, 0x96, 0x4e],
        Land::Mountains => [0x7c, 0x84, 0x96],
        Land::Marsh => [0x47, 0x7f, 0x7c],
        Land::Ruins => [0x9a, 0x74, 0x62],
        Land::Caves => [0x62, 0x56, 0x74],
    };
    Color32::from_rgb(red, green, blue)
}
