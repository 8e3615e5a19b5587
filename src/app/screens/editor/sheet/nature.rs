//! The rows for what a creature is besides its type, which abilities ask about and the bestiary filters by.

use super::form::Form;
use super::rows::{choose, some_of};
use crate::app::screens::prelude::*;
use crate::content::{Creature, Habitat, Subtype};

#[rustfmt::skip]
const ALIGNMENTS: [&str; 9] = [
    "lawful good", "neutral good", "chaotic good",
    "lawful neutral", "neutral", "chaotic neutral",
    "lawful evil", "neutral evil", "chaotic evil",
];

pub fn rows(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    some_of(ui, form, ["Subtypes", "subtypes"], &creature.subtypes, &Subtype::ALL, Subtype::name);
    choose(ui, form, ["Alignment", "alignment"], &creature.alignment_name(), ALIGNMENTS);
    some_of(ui, form, ["Terrain", "terrain"], &creature.habitats, &Habitat::ALL, Habitat::name);
}
