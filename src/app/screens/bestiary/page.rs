//! One creature's page, and the fight that it offers.

use crate::app::screens::prelude::*;
use crate::battle::{Battle, CreatureId};
use crate::campaign::bestiary::Trial;
use crate::content::{Creature, Draft, Library, Surroundings};

const FIGURE: f32 = 128.0;

/// Gives a fight, if one was asked for.
pub fn show(ui: &mut Ui, battle: &Battle, library: &Library) -> Option<Setup> {
    let who = battle.fighter(CreatureId(0));
    let (creature, mut fight) = (who.creature(), None);
    ui.set_max_width(ui.available_width().min(900.0));
    ui.horizontal_top(|ui| {
        widgets::figure_in(ui, &Portrait::of(who).look, FIGURE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(theme::title(who.name(), 28.0));
            ui.label(theme::dim(format!("{} · kind: \"{}\"", who.rules().card(who).subtitle, creature.kind)));
            ui.label(nature(creature));
            let is_listed = library.creature(&creature.kind).is_some_and(|listed| *listed == *creature);
            if let Some(sentence) = library.own_among([&*creature.kind]).sentence().filter(|_| is_listed) {
                ui.label(theme::dim(sentence).color(theme::GOLD));
            }
            if is_listed && creature.challenge_rating.is_some() {
                ui.add_space(4.0);
                ui.horizontal(|ui| fight = fights(ui, creature, library));
            }
        });
    });
    let not_played = creature.not_played(Surroundings::ANY);
    if !not_played.is_empty() {
        ui.add(widgets::excerpt(ui, format!("Not played: {}.", not_played.join("; ")), theme::GOLD, 2));
    }
    widgets::sheet(ui, who);
    fight
}

/// Such as "Undead (incorporeal) · chaotic evil · CR 3 · underground".
fn nature(creature: &Creature) -> String {
    let mut sort = creature.creature_type.name().to_owned();
    if !creature.subtypes.is_empty() {
        sort += &format!(" ({})", Vec::from_iter(creature.subtypes.iter().map(|it| it.name())).join(", "));
    }
    let Some(rating) = creature.challenge_rating else { return sort };
    let habitats = Vec::from_iter(creature.habitats.iter().map(|it| it.name())).join(", ");
    let habitats = if habitats.is_empty() { "any terrain" } else { &habitats };
    format!("{sort} · {} · CR {rating} · {habitats}", creature.alignment_name())
}

fn fights(ui: &mut Ui, creature: &Creature, library: &Library) -> Option<Setup> {
    let offers = [
        ("Fight it", "Play a fighter, a rogue, a cleric and a wizard whose level is its rating."),
        ("Play it", "Play the monster against such a party."),
    ];
    let clicked = offers.map(|(label, help)| probe::add(ui, label, Button::new(label)).on_hover_text(help).clicked());
    let side = clicked.iter().position(|&it| it)?;
    let draft = Draft::read("the trial", &Trial::text(creature)?).ok()?;
    let encounter = draft.encounter(library).inspect_err(|why| warn!("the fight cannot be set up: {why}")).ok()?;
    let mut setup = Setup { draft: Some(draft), ..Setup::new(encounter, None) };
    setup.controllers.swap(0, side);
    Some(setup)
}
