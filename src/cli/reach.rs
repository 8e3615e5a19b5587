//! `reach`: the squares that a creature threatens.

use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::arguments::{Level, Picture, who};
use super::failure::Failure;
use super::text_map;
use crate::battle::Fighter;
use crate::grid::Square;
use crate::present::paint::preview;
use crate::rules;

/// List the squares that a creature threatens
#[derive(Args)]
pub struct Reach {
    #[command(flatten)]
    level: Level,
    /// A creature's name, or a square that it covers
    who: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: Picture,
}

impl Reach {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut battle = rules::start(Arc::new(self.level.open()?)).with_everyone();
        let id = who::find(&battle, &self.who)?;
        battle.skip_to_turn(id);
        let out = &mut match &self.picture.png {
            Some(file) => {
                let mut shown = self.picture.shown(&battle);
                let id = shown.find(&battle, &self.who)?;
                shown.battle.skip_to_turn(id);
                self.picture.save(file, &preview::reach_diagram(&shown.battle, id), out)?
            }
            None => Box::new(out),
        };
        let who = battle.fighter(id);
        let (name, at, squares) = (who.name(), who.footprint().at, who.threatened_squares());
        if self.json {
            writeln!(out, "{}", json!({ "name": name, "at": at, "squares": squares }))?;
        } else if squares.is_empty() {
            writeln!(out, "{name} at {at} threatens no squares.")?;
        } else {
            let plural = if squares.len() == 1 { "" } else { "s" };
            writeln!(out, "{name} at {at} threatens {} square{plural}:", squares.len())?;
            for row in squares.chunk_by(|a, b| a.y == b.y) {
                writeln!(out, "  {}", row.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))?;
            }
            write_map(out, who, &squares)?;
        }
        Ok(())
    }
}

/// The map around the creature, out to one square past its reach.
fn write_map(out: &mut impl Write, who: Fighter, threatened: &[Square]) -> io::Result<()> {
    let (map, own) = (who.map(), who.footprint());
    let letter = |square: Square| {
        let occupied = who.others().any(|other| other.footprint().covers(square));
        match (threatened.contains(&square), occupied) {
            _ if own.covers(square) => '@',
            (true, true) => 'X',
            (true, false) => '*',
            (false, true) => 'o',
            (false, false) => text_map::terrain(map, square),
        }
    };
    text_map::write(out, map, threatened.iter().copied().chain(own.squares()), letter)?;
    writeln!(out, "\n@ {}   * threatened   X a creature in reach   o one out of reach", who.name())
}
