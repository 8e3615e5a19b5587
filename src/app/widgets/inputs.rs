//! Fields that give their new value when it changes. Each tells the probe where it is.

use std::ops::RangeInclusive;

use bevy_egui::egui::{ComboBox, DragValue};

use super::buttons;
use crate::app::prelude::*;
use crate::content::Rules;
use crate::grid::Feet;

/// A drop-down list.
pub fn pick<T>(
    ui: &mut Ui,
    label: &str,
    now: &str,
    width: f32,
    choices: impl Iterator<Item = (String, T)>,
) -> Option<T> {
    let mut picked = None;
    let list = ComboBox::from_id_salt(label).width(width).height(420.0).truncate().selected_text(now);
    let list = list.show_ui(ui, |ui| {
        for (name, value) in choices {
            let row = ui.selectable_label(name == now, &name);
            if probe::note(ui, &name, row).clicked() {
                picked = Some(value);
            }
        }
    });
    probe::note(ui, label, list.response);
    picked
}

/// A button for each ruleset.
pub fn ruleset(ui: &mut Ui, now: Rules) -> Option<Rules> {
    let mut chosen = now;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        buttons::choices(ui, "Rules", &mut chosen, Rules::ALL.map(|rules| (rules.title(), rules)));
    });
    (chosen != now).then_some(chosen)
}

/// A distance in whole squares.
pub fn feet(ui: &mut Ui, label: &str, now: Feet, range: RangeInclusive<i32>) -> Option<Feet> {
    let mut squares = now.squares();
    let field = DragValue::new(&mut squares).range(range.start() / 5..=range.end() / 5).speed(0.1).suffix(" ft");
    let field = field.update_while_editing(false).custom_formatter(|squares, _| format!("{}", squares * 5.0));
    let field = ui.add(field.custom_parser(|text| text.trim().parse::<f64>().ok().map(|feet| feet / 5.0)));
    probe::note(ui, label, field).changed().then(|| Feet::from_squares(squares))
}

/// A number to type, between buttons that take a step from it and add one. Gives its value.
pub fn stepper(ui: &mut Ui, label: &str, mut value: usize, step: usize, range: RangeInclusive<usize>) -> usize {
    let pressed = |ui: &mut Ui, sign: &str| {
        let button = ui.button(sign);
        step * usize::from(probe::note(ui, &format!("{label} {sign}"), button).clicked())
    };
    value = value.saturating_sub(pressed(ui, "−"));
    probe::add(ui, label, DragValue::new(&mut value).range(range.clone()).speed(0.1).update_while_editing(false));
    (value + pressed(ui, "+")).clamp(*range.start(), *range.end())
}
