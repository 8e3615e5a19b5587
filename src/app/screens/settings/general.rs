//! The page for looks and pace.

use bevy::math::Vec2;

use super::legend;
use crate::app::screens::prelude::*;
use crate::app::settings;

const LABELS: f32 = 150.0;

/// `window` is its size in logical pixels.
pub fn page(ui: &mut Ui, settings: &mut Settings, window: Vec2) {
    widgets::labelled(ui, "Interface scale", LABELS, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::choice(ui, "Scale", "Auto", &mut settings.scale, None);
        widgets::choices(ui, "Scale", &mut settings.scale, settings::PERCENTS.map(|it| (format!("{it}%"), Some(it))));
    });
    let used = settings::percent(settings.scale, window);
    let remark = match settings.scale {
        None => format!("It follows the size of the window, and is now {used}%."),
        Some(chosen) if chosen > used => format!("This window has room for {used}%. A larger one gets the rest."),
        Some(_) => "On top of the system's own scaling.".into(),
    };
    note(ui, &remark);
    widgets::labelled(ui, "Colours", LABELS, |ui| {
        widgets::toggle(ui, "Colour-blind-safe palette", &mut settings.colour_blind, theme::ACCENT);
    });
    widgets::labelled(ui, "", LABELS, legend::swatches);
    note(ui, "Keeps sides, pools and shaded squares apart for those who confuse red with green.");
    widgets::labelled(ui, "Animation", LABELS, |ui| settings.choose_speed(ui));
    widgets::labelled(ui, "", LABELS, |ui| {
        drop(widgets::toggle(ui, "Reduced motion", &mut settings.reduced_motion, theme::ACCENT))
    });
    note(ui, "Nothing slides, jolts or floats. Each event still shows for as long.");
    widgets::labelled(ui, "Volume", LABELS, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::choice(ui, "Volume", "Off", &mut settings.volume, 0);
        widgets::choices(ui, "Volume", &mut settings.volume, [20, 40, 60, 80, 100].map(|it| (format!("{it}%"), it)));
    });
    note(ui, "A fight is silent at instant speed, and while you skip.");
    widgets::labelled(ui, "Ending a turn", LABELS, |ui| {
        widgets::toggle(ui, "Guard with an unspent move action", &mut settings.guard_at_end, theme::ACCENT);
    });
    note(ui, "Under rules that have guarding.");
}

fn note(ui: &mut Ui, text: &str) {
    ui.add_space(-8.0);
    widgets::labelled(ui, "", LABELS, |ui| drop(ui.label(theme::dim(text))));
    ui.add_space(4.0);
}
