//! `run`: one fight or expedition, with the opponent on every side.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;

use clap::Args;
use serde_json::{Map, Value, json};

use super::arguments::{Level, Opponents, Orders, Seed};
use super::failure::Failure;
use crate::ai::{Minds, Opponent};
use crate::analysis::simulate;
use crate::battle::{Event, Happening};
use crate::campaign::expedition::{Journey, News, Passage, Policy, play_out};
use crate::content::{Encounter, Expedition, Placement};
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
            return Ok(run_expedition(out, players, self.seed.or_new(), (!self.json).then_some(text))?);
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
                    writeln!(out, "{}", with_names(battle, &event))?;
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
        let when = |round| format!(" from round {round}");
        let place = |it: &Placement| format!("{} at {}{}", it.name, it.at, it.arrives.map(when).unwrap_or_default());
        let members: Vec<_> = members.map(place).collect();
        writeln!(out, "{side}: {}", members.join(", "))?;
    }
    writeln!(out)
}

/// `text` is `None` for JSON.
fn run_expedition(
    out: &mut impl Write,
    (expedition, policy, opponents): (Expedition, Policy, Vec<Opponent>),
    seed: u64,
    text: Option<fn(&Log) -> String>,
) -> io::Result<()> {
    let expedition = Arc::new(expedition);
    if text.is_some() {
        let (length, deadline) = (expedition.length(), expedition.deadline);
        writeln!(out, "{}, seed {seed}\n{length} by {deadline}, with the {} policy\n", expedition.name, policy.name())?;
    }
    let mut untold = Vec::new();
    play_out(&mut Journey::new(expedition.clone(), seed), policy, &mut Minds::new(opponents), |journey| {
        let Some(text) = text else {
            return journey.take_passages().iter().try_for_each(|passage| write_passage(out, &expedition, passage));
        };
        untold.extend(journey.take_passages());
        if untold.last().is_some_and(Passage::may_go_on) {
            return Ok(());
        }
        let mut log = Log::default();
        log.extend(&Passage::lines(&mem::take(&mut untold), &expedition));
        write!(out, "{}", text(&log))?;
        out.flush()
    })?;
    Ok(())
}

/// The news comes first, and then the events that it heads.
fn write_passage(out: &mut impl Write, expedition: &Expedition, passage: &Passage) -> io::Result<()> {
    let mut news = json!(passage.news);
    (news["day"], news["hour"]) = (json!(passage.at.day()), json!(passage.at.hour()));
    let names = passage.encounter.creatures.iter().map(|one| &one.name);
    match passage.news {
        News::Reaches { stop } => news["name"] = json!(expedition.stops[stop].name),
        News::Fights { .. } | News::Does { .. } | News::SetsOut => {
            news["creatures"] = names.map(|it| json!(it)).collect()
        }
        _ => {}
    }
    writeln!(out, "{news}")?;
    if passage.events.is_empty() {
        return Ok(());
    }
    let battle = rules::start(passage.encounter.clone());
    passage.events.iter().try_for_each(|event| writeln!(out, "{}", with_names(&battle, event)))
}

/// The event with a name after each creature's number, and the winner by name.
fn with_names(battle: &crate::battle::Battle, event: &Event) -> Value {
    let Value::Object(fields) = json!(event) else { unreachable!("an event is a struct") };
    let mut named = Map::new();
    for (key, value) in fields {
        let creature = value.as_u64().filter(|_| key == "who" || key == "target");
        named.insert(key.clone(), value);
        if let Some(creature) = creature {
            named.insert(key + "_name", json!(battle.fighter(crate::battle::CreatureId(creature as u16)).name()));
        }
    }
    if let Happening::End { winner, .. } = event.what {
        named["winner"] = json!(winner.map(|side| &battle.encounter().sides[usize::from(side.0)]));
    }
    named.into()
}
