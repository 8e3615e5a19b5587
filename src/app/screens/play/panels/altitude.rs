//! The altitude that a move is to end at or an area to be aimed at, over the action bar.

use crate::app::screens::play::orders::Aiming;
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter};
use crate::grid::Feet;

/// For a creature that has [`Aiming::altitudes`] to choose from.
pub fn show(ui: &mut Ui, who: Fighter, aiming: &mut Aiming) {
    let Some(range) = aiming.altitudes(who) else { return };
    let (now, is_area) =
        (aiming.altitude(who), aiming.verb.is_some_and(|it| who.rules().aim_kind(who, it) == AimKind::Square));
    let mut wanted = None;
    theme::glass().inner_margin(egui::Margin::symmetric(12, 1)).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            ui.label(theme::dim(if is_area { "Aim at" } else { "Altitude" }));
            let step = |ui: &mut Ui, label, glyph, control: Control, to: Feet| {
                let (key, help) = (&control.key(), "Or hold Shift and turn the wheel.");
                let refusal = (!range.contains(&to)).then_some("It can go no farther.");
                Tile { label, glyph, key, help, refusal, ..default() }.icon(ui).clicked().then_some(to)
            };
            let lower = step(ui, "Lower", "taller", Control::Lower, now - Feet::SQUARE);
            let text = match now {
                Feet(0) if is_area && aiming.altitude.is_none() => "Target".to_owned(),
                Feet(0) => "Ground".to_owned(),
                _ => now.to_string().replace('-', "−"),
            };
            ui.add_sized([58.0, 30.0], Label::new(theme::bold(text, 15.0)));
            wanted = step(ui, "Higher", "less", Control::Higher, now + Feet::SQUARE).or(lower);
            [Control::Lower, Control::Higher].map(Control::key).iter().for_each(|key| keycap(ui, key));
            ui.label(theme::dim("or Shift and wheel ").size(11.5));
            if who.footprint().height.is_some() && !is_area {
                let label = if who.is_flying() { "Land" } else { "Come up" };
                let button =
                    ui.add(Button::new(label).selected(now == Feet(0))).on_hover_text("Then click the square.");
                wanted = probe::note(ui, label, button).clicked().then_some(Feet(0)).or(wanted);
            }
        });
    });
    wanted.into_iter().for_each(|wanted| aiming.set_altitude(who, wanted));
}

/// The usual keys are marks too small to be read without one.
fn keycap(ui: &mut Ui, key: &str) {
    if !key.is_empty() {
        let cap = widgets::space(ui, vec2(Font::Bold.width(key, 14.0).max(8.0) + 10.0, 20.0));
        ui.painter().rect_stroke(cap, 4, Stroke::new(1.0, theme::DIM), StrokeKind::Inside);
        ui.painter().text(cap.center(), Align2::CENTER_CENTER, key, theme::font(Font::Bold, 14.0), theme::TEXT);
    }
}
