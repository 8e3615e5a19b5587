//! `run` and `simulate`, when they are given an expedition.

use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::failure::Failure;
use super::run::with_names;
use crate::ai::{Minds, Opponent};
use crate::analysis::review::Caveats;
use crate::campaign::expedition::{End, Journey, JourneyBatch, News, Passage, Policy, Totals, play_out};
use crate::content::{Expedition, printable};
use crate::present::narrate::Log;

#[derive(Args)]
pub struct Orders {
    #[arg(long, value_name = "NAME", help = "How an expedition marches and rests: steady, push or rest", long_help = help())]
    policy: Option<String>,
}

impl Orders {
    pub fn policy(&self) -> Result<Policy, Failure> {
        let named = self.policy.as_deref().map(Policy::named).transpose();
        Ok(named.map_err(|unknown| Failure::Refused(format!("--policy: {unknown}")))?.unwrap_or_default())
    }

    /// For a level that is one encounter.
    pub fn refuse_any(&self) -> Result<(), Failure> {
        let cause = "--policy: it is for an expedition, and this level is one encounter";
        self.policy.as_ref().map_or(Ok(()), |_| Err(Failure::Refused(cause.into())))
    }
}

fn help() -> String {
    let policies = Policy::ALL.map(|policy| format!("{}\n    {}", policy.name(), policy.description()));
    format!("How an expedition marches and rests. The default is steady.\n\n{}", policies.join("\n"))
}

/// `text` is `None` for JSON.
pub fn run(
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
            return journey.take_passages().iter().try_for_each(|passage| write_json(out, &expedition, passage));
        };
        untold.extend(journey.take_passages());
        if untold.last().is_some_and(Passage::may_go_on) {
            return Ok(());
        }
        let mut log = Log::default();
        log.extend(&Passage::lines(&std::mem::take(&mut untold), &expedition));
        write!(out, "{}", text(&log))?;
        out.flush()
    })?;
    Ok(())
}

/// The news comes first, and then the events that it heads.
fn write_json(out: &mut impl Write, expedition: &Expedition, passage: &Passage) -> io::Result<()> {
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
    passage.events.iter().try_for_each(|event| writeln!(out, "{}", with_names(&passage.encounter, event)))
}

/// Each with its JSON key and its label.
fn outcomes(totals: &Totals) -> [(&'static str, &'static str, u64); 6] {
    [
        ("arrived", "Arrive", totals.arrived()),
        ("in_time", "  in time", totals.count(End::InTime)),
        ("late", "  late", totals.count(End::Late)),
        ("defeated", "Are lost", totals.count(End::Defeated)),
        ("gave_up", "Give up", totals.count(End::GaveUp)),
        ("deaths", "Someone dies", totals.deaths),
    ]
}

/// Of survivors and of hours for each party that arrived, and of fights for each that set out.
fn means(totals: &Totals) -> [Option<f64>; 3] {
    let mean = |sum: u64, count: u64| (count > 0).then(|| sum as f64 / count as f64);
    let arrived = totals.arrived();
    [mean(totals.arrivals.iter().sum(), arrived), mean(totals.hours, arrived), mean(totals.fights, totals.runs)]
}

pub fn json(journeys: &JourneyBatch, totals: &Totals, caveats: &Caveats) -> Value {
    let JourneyBatch { expedition, policy, seed, runs, .. } = journeys;
    let mut top = json!({
        "expedition": expedition.name, "seed": seed, "policy": policy.name(),
        "partial": totals.runs < *runs, "runs": totals.runs,
        "fights": totals.fights, "draws": totals.draws.all, "stalls": totals.draws.stalls, "warnings": caveats.warnings,
        "not_played": caveats.not_played.iter().cloned().collect::<Value>(),
    });
    for (key, _, count) in outcomes(totals) {
        top[key] = json!(count);
    }
    let interval = |(key, _, count)| (key, json!([totals.rate(count).low, totals.rate(count).high]));
    top["intervals"] = outcomes(totals).into_iter().map(interval).collect();
    for (key, mean) in ["mean_survivors", "mean_hours", "mean_fights"].into_iter().zip(means(totals)) {
        top[key] = json!(mean);
    }
    let members = expedition.party.iter().zip(&totals.arrivals);
    top["party"] = members.map(|(one, arrived)| json!({ "name": one.placement.name, "arrived": arrived })).collect();
    top
}

pub fn table(out: &mut impl Write, journeys: &JourneyBatch, totals: &Totals) -> io::Result<()> {
    let JourneyBatch { expedition, policy, seed, .. } = journeys;
    writeln!(out, "{}: {} parties, with the {} policy, seed {seed}\n", expedition.name, totals.runs, policy.name())?;
    let names: Vec<_> = expedition.party.iter().map(|one| printable(&one.placement.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(12, usize::max);
    let row = |label: &str, count| {
        let rate = totals.rate(count).in_percent();
        format!("{label:width$} {count:>7} {:>6.1}%   {:.1} to {:.1}", rate.value, rate.low, rate.high)
    };
    writeln!(out, "{:width$} {:>7} {:>7}   95% interval", "", "Parties", "Rate")?;
    outcomes(totals).into_iter().try_for_each(|(_, label, count)| writeln!(out, "{}", row(label, count)))?;
    writeln!(out, "\nArrives alive")?;
    names.iter().zip(&totals.arrivals).try_for_each(|(name, &count)| writeln!(out, "{}", row(name, count)))?;
    let [survivors, hours, fights] = means(totals);
    writeln!(out, "\nA party has {:.1} fights on average.", fights.unwrap_or(0.0))?;
    writeln!(out, "Of {} fights in all: {} drawn ({} stalled).", totals.fights, totals.draws.all, totals.draws.stalls)?;
    let Some((survivors, hours)) = survivors.zip(hours) else { return Ok(()) };
    let (size, allowed) = (expedition.party.len(), expedition.start.hours_until(expedition.deadline));
    writeln!(
        out,
        "One that arrives has {survivors:.1} of {size} alive, and takes {hours:.0} hours, with {allowed} allowed."
    )
}
