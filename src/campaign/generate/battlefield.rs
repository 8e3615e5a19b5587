//! A new map, with both bands on it.

use std::sync::Arc;

use super::clearing::{Clearing, Layout};
use super::field::Field;
use super::{lands, lane};
use crate::content::{
    Creature, Encounter, MAX_CREATURES, Note, Options, Placement, SideId, TableEntry, number_namesakes,
};
use crate::grid::{Land, Terrain};

/// As many as an encounter can hold, less room for a rolled band.
pub const MAX_CAST: usize = MAX_CREATURES - TableEntry::MOST;

/// The party comes first, in order, on the first side. Everyone can walk to everyone else, whatever their sizes.
pub fn encounter(
    party: &[Arc<Creature>],
    monsters: &[Arc<Creature>],
    land: Land,
    layout: Layout,
    seed: u64,
) -> Encounter {
    let everyone: Vec<_> = party.iter().chain(monsters).collect();
    let sides: Vec<_> = everyone.iter().map(|one| i16::from(one.size.side())).collect();
    let (mut field, clearings) = Field::with_clearings(&sides, party.len(), layout, seed);
    lands::shape(&mut field, land);
    lane::open(&mut field, &clearings, land);
    lands::finish(&mut field, &clearings, land);

    let mut spots: Vec<_> = clearings.iter().flat_map(Clearing::spots).collect();
    spots.sort();
    let place =
        |(index, at): (usize, _)| Placement::new(everyone[index].clone(), SideId((index >= party.len()).into()), at);
    let mut creatures: Vec<_> = spots.into_iter().map(place).collect();
    number_namesakes(&mut creatures);
    let fire = clearings.iter().find_map(Clearing::fire);
    fire.inspect(|&at| field.map.set_terrain(at, Terrain::Difficult));
    field.map.land = Some(land);
    Encounter {
        options: Options::of(everyone.first().map(|one| one.rules()).unwrap_or_default()),
        sides: vec!["heroes".into(), "monsters".into()],
        notes: fire.map(|at| Note { at, text: "The campfire.".into(), secret: false }).into_iter().collect(),
        creatures,
        ..Encounter::new(&title(land, layout), field.map)
    }
}

fn title(land: Land, layout: Layout) -> String {
    format!("{} {}", if layout == Layout::Camp { "A camp" } else { "A meeting" }, land.whereabouts())
}

/// Whether the generator gave this name, and so may change it.
pub fn is_title(name: &str) -> bool {
    Land::ALL.into_iter().any(|land| [Layout::Meeting, Layout::Camp].into_iter().any(|it| title(land, it) == name))
}
