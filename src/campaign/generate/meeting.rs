//! `encounter-table` and `encounter-size`: who is met, and how many.

use std::sync::Arc;

use crate::content::undnd::{MULTIPLIERS, Member, encounter_size, party_strength};
use crate::content::{Creature, EncounterTable, Frequency, NothingLives};
use crate::dice::{Dice, Generator};
use crate::grid::Land;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub creature: Arc<Creature>,
    /// 0 is a sighting.
    pub count: usize,
    /// In order. The last is the one that stood.
    rolls: Vec<TableRoll>,
    strength: i64,
    xp_value: i32,
    d10: i32,
    /// Before it was cut to the largest band.
    number: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct TableRoll {
    creature: Arc<Creature>,
    /// `None` if it does not live there.
    d8: Option<(Frequency, i32)>,
}

pub fn meet(
    table: &EncounterTable,
    party: &[Arc<Creature>],
    land: Land,
    generator: &mut Generator,
) -> Result<Meeting, NothingLives> {
    table.covers(land)?;
    let mut rolls = Vec::new();
    let entry = loop {
        let entry = &table.entries[generator.below(table.entries.len())];
        let d8 = entry.lands.contains(&land).then(|| (entry.frequency, generator.roll(Dice::new(1, 8)).total()));
        rolls.push(TableRoll { creature: entry.creature.clone(), d8 });
        if d8.is_some_and(|(frequency, d8)| d8 >= frequency.needs()) {
            break entry;
        }
    };
    let members: Vec<_> = party.iter().map(|one| Member::of(one)).collect();
    let (d10, xp_value) = (generator.roll(Dice::new(1, 10)).total(), entry.xp_value);
    let number = encounter_size(&members, xp_value, d10);
    let (creature, count) = (entry.creature.clone(), number.min(entry.most as i64) as usize);
    Ok(Meeting { creature, count, rolls, strength: party_strength(&members), xp_value, d10, number })
}

impl Meeting {
    pub fn monsters(&self) -> Vec<Arc<Creature>> {
        vec![self.creature.clone(); self.count]
    }

    pub fn headline(&self) -> String {
        match (&self.creature.name, self.count) {
            (name, 0) => format!("A sighting, and no more: {name}, far off."),
            (name, 1) => format!("An encounter: {name}."),
            (name, count) => format!("An encounter: {name} × {count}."),
        }
    }

    /// The rolls, a line for each.
    pub fn details(&self) -> Vec<String> {
        let strays = self.rolls.iter().filter(|roll| roll.d8.is_none()).map(|roll| roll.creature.name.as_str());
        let strays = strays.collect::<Vec<_>>().join(", ");
        let mut lines =
            Vec::from_iter((!strays.is_empty()).then(|| format!("Rolled again, for the terrain: {strays}")));
        for TableRoll { creature, d8 } in &self.rolls {
            lines.extend(d8.map(|(frequency, d8)| {
                let verdict = if d8 >= frequency.needs() { "appears" } else { "rolled again" };
                format!("{} is {}: d8 {d8}, needing {}: {verdict}", creature.name, frequency.name(), frequency.needs())
            }));
        }
        let Meeting { strength, xp_value, d10, number, count, .. } = self;
        lines.extend(MULTIPLIERS.iter().find(|(faces, ..)| faces.contains(d10)).map(|(_, sort, eighths)| {
            let times = if *eighths < 8 { format!("1/{}", 8 / eighths) } else { (eighths / 8).to_string() };
            format!("d10 {d10}, a {sort} encounter: strength {strength} / {xp_value} XP × {times} = {number}")
        }));
        lines.extend((*number > *count as i64).then(|| format!("They go in bands of {count} at most")));
        lines
    }
}
