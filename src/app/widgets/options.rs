//! The seed and the rule options of a fight.

use super::{buttons, layout};
use crate::app::prelude::*;
use crate::content::Options;
use crate::present::narrate::capitalised;
use crate::present::paint::Font;

pub fn parse_seed(seed: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    Some(seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose()
}

/// A field for one. `None` if it is left empty.
pub fn seed(ui: &mut Ui, typed: &mut String, hint: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    layout::caption(ui, "Seed");
    let field = egui::TextEdit::singleline(typed).hint_text(hint).margin(vec2(8.0, 5.0));
    probe::add(ui, "Seed", field.desired_width(f32::INFINITY));
    let seed = parse_seed(typed);
    if seed.is_err() {
        ui.colored_label(theme::DANGER, "A seed is a whole number of up to 19 digits.");
    }
    seed
}

pub fn options(ui: &mut Ui, options: &mut Options) {
    for option in options.offered() {
        let mut chosen = options.get(option.key).expect("every listed option has a value");
        ui.add_space(4.0);
        let name = capitalised(&option.key.replace('_', " "));
        let buttons: f32 = option.values.iter().map(|value| Font::Sans.width(value, 14.0) + 24.0).sum();
        let is_cramped = Font::Sans.width(&name, 14.0) + buttons > ui.available_width();
        if is_cramped {
            ui.label(&name);
        }
        ui.horizontal(|ui| {
            ui.set_min_height(27.0);
            if !is_cramped {
                ui.label(name);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                let values = option.values.iter().rev().map(|&value| (value.replace('_', " "), value));
                buttons::choices(ui, option.key, &mut chosen, values);
            });
        });
        ui.add_space(-4.0);
        ui.label(theme::dim(option.description).size(12.0));
        options.set(option.key, chosen).expect("the value is one of the option's own");
    }
}
