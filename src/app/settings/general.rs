//! The page for looks and pace.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;

use super::dialog::row;
use super::{Settings, legend, scale};
use crate::app::{theme, widgets};

const LABELS: f32 = 150.0;

/// `window` is its size in logical pixels.
pub fn page(ui: &mut Ui, settings: &mut Settings, window: Vec2) {
    row(ui, "Interface scale", LABELS, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::choice(ui, "Scale", "Auto", &mut settings.scale, None);
        for percent in scale::PERCENTS {
            widgets::choice(ui, "Scale", &format!("{percent}%"), &mut settings.scale, Some(percent));
        }
    });
    let used = scale::percent(settings.scale, window);
    note(
        ui,
        &match settings.scale {
            None => format!("It follows the size of the window, and is now {used}%."),
            Some(chosen) if chosen > used => format!("This window has room for {used}%. A larger one gets the rest."),
            Some(_) => "On top of the system's own scaling.".into(),
        },
    );
    row(ui, "Colours", LABELS, |ui| {
        widgets::toggle(ui, "Colour-blind-safe palette", &mut settings.colour_blind, theme::ACCENT);
    });
    row(ui, "", LABELS, legend::swatches);
    note(ui, "Keeps sides, pools and shaded squares apart for those who confuse red with green.");
    row(ui, "Animation", LABELS, |ui| settings.choose_speed(ui));
    row(ui, "", LABELS, |ui| drop(widgets::toggle(ui, "Reduced motion", &mut settings.reduced_motion, theme::ACCENT)));
    note(ui, "Nothing slides, jolts or floats. Each event still shows for as long.");
    row(ui, "Ending a turn", LABELS, |ui| {
        widgets::toggle(ui, "Guard with an unspent move action", &mut settings.guard_at_end, theme::ACCENT);
    });
    note(ui, "Under rules that have guarding.");
}

fn note(ui: &mut Ui, text: &str) {
    ui.add_space(-8.0);
    row(ui, "", LABELS, |ui| drop(ui.label(theme::dim(text))));
    ui.add_space(4.0);
}
