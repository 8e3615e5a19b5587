//! `run`: one fight, with the opponent on every side.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;

use clap::Args;
use serde_json::{Map, Value, json};

use super::expedition::{self, Orders};
use super::failure::Failure;
use super::level::{Level, Seed};
use super::opponents::Opponents;
use crate::ai::Minds;
use crate::analysis::simulate;
use crate::battle::{Event, Happening};
use crate::content::Encounter;
use crate::present::narrate::Log;
use crate::rules;

/// Play one fight or expedition with the AI on all sides, and print its log
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    level: Level,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    opponents: Opponents,
    #[command(flatten)]
    orders: Orders,
    /// Leave out the dice and modifiers
    #[arg(long, conflicts_with = "json")]
    brief: bool,
    /// Print each event as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let text = if self.brief { Log::brief_text } else { Log::text };
        if let Some(route) = self.level.expedition()? {
            let players = (route, self.orders.policy()?, self.opponents.quick_on_the_road()?);
            return Ok(expedition::run(out, players, self.seed.or_new(), (!self.json).then_some(text))?);
        }
        let encounter = Arc::new(self.level.open_to_fight()?);
        self.orders.refuse_any()?;
        let mut minds = Minds::new(self.opponents.or_quick(&encounter)?);
        let seed = self.seed.or_new();
        if !self.json {
            write_heading(out, &encounter, seed)?;
        }
        let mut log = Log::default();
        simulate::fight(&mut rules::start(encounter.clone()), &mut minds, seed, |battle| {
            for event in battle.take_events().collect::<Vec<_>>() {
                if self.json {
                    writeln!(out, "{}", with_names(&encounter, &event))?;
                    continue;
                }
                log.push(battle, &event);
                // A finished round's lines can no longer change, and a big fight is too long to wait for.
                if matches!(event.what, Happening::Round { .. } | Happening::End { .. }) {
                    write!(out, "{}", text(&mem::take(&mut log)))?;
                    out.flush()?;
                }
            }
            io::Result::Ok(())
        })?;
        Ok(())
    }
}

fn write_heading(out: &mut impl Write, encounter: &Encounter, seed: u64) -> io::Result<()> {
    writeln!(out, "{}, seed {seed}\n", encounter.name)?;
    for (place, side) in encounter.sides.iter().enumerate() {
        let members = encounter.creatures.iter().filter(|member| usize::from(member.side.0) == place);
        let members: Vec<_> = members.map(|member| format!("{} at {}", member.name, member.at)).collect();
        writeln!(out, "{side}: {}", members.join(", "))?;
    }
    writeln!(out)
}

/// The event with a name after each creature's number, and the winner by name.
pub(super) fn with_names(encounter: &Encounter, event: &Event) -> Value {
    let Value::Object(fields) = json!(event) else { unreachable!("an event is a struct") };
    let mut named = Map::new();
    for (key, value) in fields {
        let creature = value.as_u64().filter(|_| key == "who" || key == "target");
        named.insert(key.clone(), value);
        if let Some(creature) = creature {
            named.insert(key + "_name", json!(encounter.creatures[creature as usize].name));
        }
    }
    if let Happening::End { winner, .. } = event.what {
        named["winner"] = json!(winner.map(|side| &encounter.sides[usize::from(side.0)]));
    }
    named.into()
}
