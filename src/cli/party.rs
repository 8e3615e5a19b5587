//! `show --party`: how many of a creature a party meets.

use std::io::Write;

use serde_json::{Value, json};

use super::failure::Failure;
use crate::content::Creature;
use crate::content::undnd::{MULTIPLIERS, Member, encounter_size, party_strength};

pub fn write(out: &mut impl Write, creature: &Creature, party: &[Member], as_json: bool) -> Result<(), Failure> {
    let (name, strength) = (&creature.name, party_strength(party));
    let Some(worth) = creature.xp_value() else {
        return Err(Failure::Refused(format!("--party: {name} has no XP value or challenge rating.")));
    };
    let rows = MULTIPLIERS.map(|(faces, sort, _)| (encounter_size(party, worth, *faces.start()), faces, sort));
    if as_json {
        let sizes: Value = rows.iter().map(|(count, _, sort)| (*sort, *count)).collect();
        return Ok(writeln!(out, "{}", json!({ "kind": creature.kind, "strength": strength, "sizes": sizes }))?);
    }
    writeln!(out, "{name} ({worth} XP) against a party of strength {strength}\n\n  d10  Encounter    Number")?;
    for (count, faces, sort) in rows {
        let (first, last) = faces.into_inner();
        let faces = if first == last { first.to_string() } else { format!("{first}-{last}") };
        writeln!(out, "  {faces:3}  {sort:11}  {}", if count == 0 { "a sighting".into() } else { count.to_string() })?;
    }
    Ok(())
}
