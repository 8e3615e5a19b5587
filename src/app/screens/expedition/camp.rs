//! Laying out a camp: how long it is, and who is awake in each hour.

use crate::app::screens::prelude::*;
use crate::app::widgets::everyone;
use crate::campaign::expedition::Camp;
use crate::rules::travel::Party;

const NAME: f32 = 86.0;
const ARMOR: f32 = 124.0;
const ROW: f32 = 20.0;

pub fn show(ui: &mut Ui, party: &Party, camp: &mut Camp) {
    ui.add_space(6.0);
    let mut hours = camp.hours;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        hours = widgets::stepper(ui, "Hours", hours.into(), 1, 1..=Camp::LONGEST.into()) as u8;
        ui.label(theme::dim(if hours == 1 { "hour  " } else { "hours  " }));
        let usual = [
            ("An hour", 1),
            ("A night", Camp::full_night(party)),
            ("Until 06:00", Camp::until_morning(party)),
            ("A whole day", Camp::LONGEST),
        ];
        widgets::choices(ui, "Camp", &mut hours, usual);
    });
    if hours != camp.hours {
        let before = std::mem::replace(camp, Camp::with_watches(party, hours));
        camp.berths.iter_mut().zip(before.berths).for_each(|(berth, old)| berth.sleeps_armored = old.sleeps_armored);
    }
    widgets::caption(ui, "Watches · click an hour to wake or to let sleep");
    ui.scope(|ui| watches(ui, party, camp));
}

fn watches(ui: &mut Ui, party: &Party, camp: &mut Camp) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    let cell =
        vec2(((ui.available_width() - NAME - ARMOR - 16.0) / f32::from(camp.hours) - 2.0).min(36.0).floor(), ROW);
    ui.horizontal(|ui| {
        ui.allocate_exact_size(vec2(NAME, 14.0), Sense::hover());
        for hour in 0..camp.hours {
            let rect = widgets::space(ui, vec2(cell.x, 14.0));
            let (text, font) = (format!("{:02}", party.now.after(hour.into()).hour()), theme::font(Font::Sans, 10.5));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, theme::DIM);
        }
    });
    for (berth, who) in camp.berths.iter_mut().zip(everyone(party.battle())) {
        let is_able = party.is_able(who.id);
        ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(vec2(NAME, ROW), Layout::left_to_right(Align::Center), |ui| {
                ui.set_width(NAME);
                ui.add(Label::new(who.name()).truncate());
            });
            for (hour, is_awake) in berth.is_awake.iter_mut().take(camp.hours.into()).enumerate() {
                let (rect, response) =
                    ui.allocate_exact_size(cell, if is_able { Sense::CLICK } else { Sense::hover() });
                *is_awake ^= response.clicked();
                let (glyph, fill, ink) = match (*is_awake && is_able, response.hovered() && is_able) {
                    (true, _) => ("guard", theme::SELECTED, theme::TEXT),
                    (false, true) => ("asleep", theme::HOVERED, theme::DIM),
                    (false, false) => ("asleep", theme::RAISED, theme::DIM.gamma_multiply(0.6)),
                };
                ui.painter().rect_filled(rect, 3, fill);
                widgets::glyph(ui.painter(), glyph, rect.center(), cell.x.min(14.0), ink);
                probe::note(ui, &format!("{}: hour {}", who.name(), hour + 1), response);
            }
            ui.add_space(8.0);
            if !is_able {
                ui.label(theme::dim("Helpless"));
            } else if party.has_armor(who.id) && berth.is_awake[..camp.hours.into()].contains(&false) {
                let toggle = widgets::toggle(ui, "Sleeps in armor", &mut berth.sleeps_armored, theme::ACCENT);
                probe::note(ui, &format!("{}: in armor", who.name()), toggle)
                    .on_hover_ui(|ui| widgets::rule_text(ui, "camp"));
            }
        });
    }
}
