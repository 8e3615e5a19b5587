//! Rolled encounters: who is met, and a map to meet them on.

mod field;
mod lands;
mod lane;
mod meeting;
mod muster;
mod redraw;
mod ruins;

use std::sync::Arc;

pub use meeting::{Meeting, meet};
pub use redraw::{NoFight, Order, redraw};

use crate::content::{
    Creature, Encounter, MAX_CREATURES, Note, Options, Placement, SideId, TableEntry, number_namesakes,
};
use crate::grid::{Land, Terrain};
use field::Field;
use muster::Muster;

/// As many as an encounter can hold, less room for a rolled band.
pub const MAX_CAST: usize = MAX_CREATURES - TableEntry::MOST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The party comes from the west and the monsters from the east.
    Meeting,
    /// The party lies round a fire, and the monsters close in from both ends.
    Camp,
}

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
    let (mut field, musters) = Field::with_musters(&sides, party.len(), layout, seed);
    lands::shape(&mut field, land);
    lane::open(&mut field, &musters, land);
    lands::finish(&mut field, &musters, land);

    let mut spots: Vec<_> = musters.iter().flat_map(Muster::spots).collect();
    spots.sort();
    let place =
        |(index, at): (usize, _)| Placement::new(everyone[index].clone(), SideId((index >= party.len()).into()), at);
    let mut creatures: Vec<_> = spots.into_iter().map(place).collect();
    number_namesakes(&mut creatures);
    let fire = musters.iter().find_map(Muster::fire);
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
fn is_title(name: &str) -> bool {
    Land::ALL.into_iter().any(|land| [Layout::Meeting, Layout::Camp].into_iter().any(|it| title(land, it) == name))
}

#[cfg(test)]
mod tests;
