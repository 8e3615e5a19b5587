//! The menu's choices for a fight: sides, seed and rule options.

use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use crate::ai::Opponent;
use crate::app::play::{Setup, choose_controllers, choose_real_dice};
use crate::app::{probe, theme, widgets};
use crate::battle::Team;
use crate::content::{Encounter, Options};
use crate::present::narrate::capitalised;
use crate::present::paint::Font;

/// Says whether the choices are sound.
pub fn show(ui: &mut Ui, setup: &mut Setup, typed_seed: &mut String, usual: &mut Opponent) -> bool {
    widgets::caption(ui, "Who plays");
    choose_controllers(ui, &setup.encounter, &mut setup.controllers, usual);
    ui.add_space(4.0);
    let mut chosen_seed = parsed(typed_seed);
    let more = egui::CollapsingHeader::new("Dice and rule options").open(chosen_seed.is_err().then_some(true));
    let more = more.show_unindented(ui, |ui| {
        choose_real_dice(ui, &mut setup.real_dice);
        chosen_seed = seed(ui, typed_seed, "A new one each fight");
        widgets::caption(ui, "Rule options");
        options(ui, &mut setup.encounter.options);
    });
    probe::note(ui, "Dice and rule options", more.header_response);
    setup.seed = chosen_seed.clone().unwrap_or_default();
    chosen_seed.is_ok()
}

fn parsed(seed: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    Some(seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose()
}

/// A field for one. `None` if it is left empty.
pub fn seed(ui: &mut Ui, typed: &mut String, hint: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    widgets::caption(ui, "Seed");
    let field = egui::TextEdit::singleline(typed).hint_text(hint).margin(vec2(8.0, 5.0));
    let field = ui.add(field.desired_width(f32::INFINITY));
    probe::note(ui, "Seed", field);
    let seed = parsed(typed);
    if seed.is_err() {
        ui.colored_label(theme::DANGER, "A seed is a whole number of up to 19 digits.");
    }
    seed
}

/// How many creatures each team has, the neutral apart.
pub fn forces(encounter: &Encounter) -> String {
    let mut teams = Team::of_everyone(encounter);
    teams.retain(|team| !team.is_neutral);
    teams.sort();
    teams.chunk_by(PartialEq::eq).map(|team| team.len().to_string()).collect::<Vec<_>>().join(" against ")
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
                for &value in option.values.iter().rev() {
                    widgets::choice(ui, option.key, &value.replace('_', " "), &mut chosen, value);
                }
            });
        });
        ui.add_space(-4.0);
        ui.label(theme::dim(option.description).size(12.0));
        options.set(option.key, chosen).expect("the value is one of the option's own");
    }
}
