//! The entries of an encounter table.

use super::definition::{MAX_DEFINITIONS, look_up};
use super::terms::land;
use crate::content::{Creature, EncounterTable, Frequency, Library, Node, TableEntry};
use crate::grid::Land;

pub fn table(list: Node, library: &Library) -> Option<EncounterTable> {
    Some(EncounterTable { entries: list.each(MAX_DEFINITIONS, "encounters", |node| entry(node, library))? })
}

fn entry(node: Node, library: &Library) -> Option<TableEntry> {
    let mut record = node.record("an entry of an encounter table")?;
    let creature = record.require("kind").and_then(|kind| look_up::<Creature>(kind, library));
    let (mut frequency, mut lands, mut most) = (Frequency::Common, Land::ALL.to_vec(), TableEntry::MOST as i32);
    record.set("frequency", &mut frequency, |node| node.choice("a frequency", Frequency::NAMED));
    record.set("terrain", &mut lands, |list| list.each(Land::ALL.len(), "terrains", land));
    record.set("most", &mut most, |node| node.number(1..=TableEntry::MOST as i32));
    let stated = record.take("xp_value").map(|node| node.number(1..=1_000_000));
    record.finish();
    let creature = creature?;
    let unrated =
        || node.refuse(format!("{} has no XP value to go by, so give it an \"xp_value\" here", creature.name));
    let xp_value = stated.unwrap_or_else(|| creature.xp_value().or_else(unrated))?;
    Some(TableEntry { creature, frequency, lands, xp_value, most: most as usize })
}
