//! Many expeditions' results, as JSON or as a table.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::analysis::review::Caveats;
use crate::campaign::expedition::{End, JourneyBatch, Totals};
use crate::content::printable;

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
