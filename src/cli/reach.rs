//! `reach`: the squares that a creature threatens.

use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::arguments::{Level, Picture, altitude, who};
use super::failure::Failure;
use super::text_map;
use crate::battle::Fighter;
use crate::grid::{Feet, Square};
use crate::present::paint::preview;
use crate::rules;

/// List the squares that a creature threatens
#[derive(Args)]
pub struct Reach {
    #[command(flatten)]
    level: Level,
    /// A creature's name, or a square that it covers
    who: String,
    /// List those in which it threatens a flier this many feet above the ground
    #[arg(long, value_name = "FEET", conflicts_with = "png", allow_negative_numbers = true, value_parser = altitude)]
    altitude: Option<Feet>,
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
        let (name, at) = (who.name(), who.footprint().at);
        let squares = who.squares_at(self.altitude, |there| who.rules().threatens(who, there));
        let within: Vec<_> = who.others().filter(|&other| reaches(who, other)).collect();
        let names: Vec<_> = within.iter().map(|other| other.name()).collect();
        let place =
            if who.is_flying() { format!("{at}, at an altitude of {},", who.altitude()) } else { at.to_string() };
        let level = self.altitude.map(|feet| format!(" at an altitude of {feet}")).unwrap_or_default();
        if self.json {
            writeln!(
                out,
                "{}",
                json!({ "name": name, "at": at, "altitude": who.altitude(), "squares": squares, "creatures": names })
            )?;
        } else if squares.is_empty() {
            writeln!(out, "{name} at {place} threatens no squares{level}.")?;
        } else {
            let plural = if squares.len() == 1 { "" } else { "s" };
            writeln!(out, "{name} at {place} threatens {} square{plural}{level}:", squares.len())?;
            for row in squares.chunk_by(|a, b| a.y == b.y) {
                writeln!(out, "  {}", row.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))?;
            }
            write_map(out, who, &squares)?;
        }
        if !self.json && battle.fighters().any(Fighter::is_flying) {
            writeln!(out, "In its reach: {}.", if names.is_empty() { "nobody".to_owned() } else { names.join(", ") })?;
        }
        Ok(())
    }
}

fn reaches(who: Fighter, other: Fighter) -> bool {
    !other.is_gone() && who.rules().threatens(who, other.footprint())
}

/// The map around the creature, out to one square past its reach.
fn write_map(out: &mut impl Write, who: Fighter, threatened: &[Square]) -> io::Result<()> {
    let (map, own) = (who.map(), who.footprint());
    let letter = |square: Square| {
        let is_threatened = threatened.contains(&square);
        let is_reached =
            |other: Fighter| if other.is_flying() { reaches(who, other) } else { is_threatened && reaches(who, other) };
        match who.others().filter(|other| other.footprint().covers(square)).map(is_reached).max() {
            _ if own.covers(square) => '@',
            Some(true) => 'X',
            Some(false) => 'o',
            None if is_threatened => '*',
            None => text_map::terrain(map, square),
        }
    };
    text_map::write(out, map, threatened.iter().copied().chain(own.squares()), letter)?;
    writeln!(out, "\n@ {}   * threatened   X a creature in reach   o one out of reach", who.name())
}
