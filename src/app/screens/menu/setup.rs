//! The menu's choices for a fight: sides, seed and rule options.

use crate::ai::Opponent;
use crate::app::game::{choose_controllers, choose_real_dice};
use crate::app::screens::prelude::*;
use crate::battle::Team;
use crate::content::Encounter;

/// Says whether the choices are sound.
pub fn show(ui: &mut Ui, setup: &mut Setup, typed_seed: &mut String, usual: &mut Opponent) -> bool {
    widgets::caption(ui, "Who plays");
    choose_controllers(ui, &setup.encounter, &mut setup.controllers, usual);
    ui.add_space(4.0);
    let mut chosen_seed = widgets::parse_seed(typed_seed);
    let more = egui::CollapsingHeader::new("Dice and rule options").open(chosen_seed.is_err().then_some(true));
    let more = more.show_unindented(ui, |ui| {
        choose_real_dice(ui, &mut setup.real_dice);
        chosen_seed = widgets::seed(ui, typed_seed, "A new one each fight");
        widgets::caption(ui, "Rule options");
        widgets::options(ui, &mut setup.encounter.options);
    });
    probe::note(ui, "Dice and rule options", more.header_response);
    setup.seed = chosen_seed.clone().unwrap_or_default();
    chosen_seed.is_ok()
}

/// How many creatures each team has, the neutral apart.
pub fn forces(encounter: &Encounter) -> String {
    let mut teams = Team::of_everyone(encounter);
    teams.retain(|team| !team.is_neutral);
    teams.sort();
    teams.chunk_by(PartialEq::eq).map(|team| team.len().to_string()).collect::<Vec<_>>().join(" against ")
}
