//! `sight`: the squares that a creature sees, and whom it perceives.

use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::arguments::{Level, who};
use super::failure::Failure;
use super::text_map;
use crate::battle::{Fighter, Perception};
use crate::content::Light;
use crate::grid::{Footprint, Square};
use crate::rules;

/// List the squares that a creature sees, and the creatures that it perceives without a roll
#[derive(Args)]
pub struct Sight {
    #[command(flatten)]
    level: Level,
    /// A creature's name, or a square that it covers
    who: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Sight {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let at_first = rules::start(Arc::new(self.level.open()?));
        let later = at_first.with_everyone();
        let id = who::find(&later, &self.who)?;
        let who = if at_first.fighter(id).is_here() { &at_first } else { &later }.fighter(id);
        let (name, at, seen) = (who.name(), who.footprint().at, who.squares_seen());
        let others = who.others().map(|other| (other, who.perceives_unaided(other)));
        let others: Vec<_> = others.filter(|it| it.1 > Perception::Unaware).collect();
        if self.json {
            let squares = |most| Vec::from_iter(seen.iter().filter(|it| it.1 <= most).map(|it| it.0));
            let (squares, shadowy) = (squares(Light::Bright), squares(Light::Shadowy));
            let creatures: Vec<_> = others.iter().map(|it| it.0.name()).collect();
            let how: serde_json::Value = others.iter().map(|it| (it.0.name(), json!(it.1))).collect();
            let all = json!({
                "name": name, "at": at, "squares": squares, "shadowy": shadowy, "creatures": creatures, "perceived": how,
            });
            return Ok(writeln!(out, "{all}")?);
        }
        let plural = if seen.len() == 1 { "" } else { "s" };
        let whom = if others.is_empty() { " nobody." } else { ":" };
        writeln!(out, "{name} at {at} sees {} square{plural}, and perceives{whom}", seen.len())?;
        for (other, how) in &others {
            let (name, at) = (other.name(), other.footprint().at);
            match how {
                Perception::Seen => writeln!(out, "  {name} at {at}, clearly")?,
                Perception::Dim => writeln!(out, "  {name} at {at}, dimly")?,
                Perception::Located => writeln!(out, "  {name} at {at}, without seeing it")?,
                _ => writeln!(out, "  {name}, without knowing where")?,
            }
        }
        let placed = others.iter().filter(|it| it.1 >= Perception::Located).map(|it| it.0.footprint());
        Ok(write_map(out, who, &seen, &Vec::from_iter(placed))?)
    }
}

fn write_map(out: &mut impl Write, who: Fighter, seen: &[(Square, Light)], others: &[Footprint]) -> io::Result<()> {
    let (map, own) = (who.map(), who.footprint());
    let light = |at: Square| seen.binary_search_by_key(&(at.y, at.x), |it| (it.0.y, it.0.x)).ok().map(|it| seen[it].1);
    let letter = |square: Square| match light(square) {
        _ if own.covers(square) => '@',
        _ if others.iter().any(|other| other.covers(square)) => 'X',
        Some(Light::Bright) => '*',
        Some(_) => '+',
        None => text_map::terrain(map, square),
    };
    let shown = seen.iter().map(|it| it.0).chain(others.iter().chain([&own]).flat_map(|it| it.squares()));
    text_map::write(out, map, shown, letter)?;
    writeln!(out, "\n@ {}   * seen clearly   + seen dimly   X a creature that it perceives", who.name())
}
