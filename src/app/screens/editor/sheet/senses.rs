//! The rows for a creature's other speeds and its senses, which every ruleset reads alike.

use super::form::Form;
use super::rows::{choose, feet, flag};
use crate::app::screens::editor::fields;
use crate::app::screens::prelude::*;
use crate::content::{Creature, Maneuverability, Rules};
use crate::grid::Feet;

pub fn rows(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    let (speeds, senses) = (creature.speeds, creature.senses);
    fields::form(ui, "senses", |ui| {
        feet(ui, form, ["Fly", "fly"], speeds.fly, 300);
        if speeds.fly > Feet(0) {
            let all = Maneuverability::ALL.map(Maneuverability::name);
            choose(ui, form, ["Maneuverability", "maneuverability"], speeds.maneuverability.name(), all);
            flag(ui, form, ["Needs no wings", "wingless"], speeds.wingless);
        }
        for (key, speed) in [("swim", speeds.swim), ("climb", speeds.climb), ("burrow", speeds.burrow)] {
            feet(ui, form, [&capitalised(key), key], speed, 300);
        }
        let darkvision = if creature.rules() == Rules::Undnd { "Infravision" } else { "Darkvision" };
        for (names, range) in [
            ([darkvision, "darkvision"], senses.darkvision),
            (["Blindsense", "blindsense"], senses.blindsense),
            (["Blindsight", "blindsight"], senses.blindsight),
            (["Tremorsense", "tremorsense"], senses.tremorsense),
            (["Truesight", "truesight"], senses.truesight),
        ] {
            feet(ui, form, names, range, 1000);
        }
        flag(ui, form, ["Low-light vision", "low_light"], senses.low_light);
        flag(ui, form, ["Scent", "scent"], senses.scent);
        flag(ui, form, ["Has no sight", "blind"], senses.blind);
        flag(ui, form, ["Invisible", "invisible"], creature.invisible);
    });
}
