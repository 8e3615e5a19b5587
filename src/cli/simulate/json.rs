//! A batch's results as JSON.

use serde_json::{Map, Value, json};

use super::report::{Comparison, Report};
use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Count, Estimate, Mishap, Sample, Tally};
use crate::content::{SideId, Surroundings};

/// The first version's figures are always at the top, where a script that knows nothing of comparisons looks.
pub fn report(report: &Report) -> Value {
    let Report { batch, comparison, results, caveats } = report;
    let first = &results.tallies[0];
    let mut top = Map::new();
    top.insert("level".into(), json!(first.encounter.name));
    top.insert("seed".into(), json!(batch.seed));
    top.insert("partial".into(), json!(report.is_partial()));
    top.insert("ai".into(), by_side(first, |side| json!(batch.opponents[usize::from(side.0)].name())));
    top.extend(figures((first, &caveats[0])));
    top.extend(comparison.iter().map(|comparison| ("compare".into(), compared(comparison, report))));
    top.into()
}

fn by_side(tally: &Tally, value: impl Fn(SideId) -> Value) -> Value {
    tally.encounter.sides.iter().zip(0..).map(|(name, side)| (name, value(SideId(side)))).collect()
}

fn figures((tally, caveats): (&Tally, &Caveats)) -> Map<String, Value> {
    let interval = |rate: Estimate| json!([rate.low, rate.high]);
    let heat = |mishap| tally.heat(mishap).map(|(square, times)| (square.to_string(), times)).collect::<Value>();
    let around = Surroundings::of(&tally.encounter);
    let figures = [
        ("runs", json!(tally.runs)),
        ("draws", json!(tally.wins(None))),
        ("stalls", json!(tally.rates(SideId(0)).stalls)),
        ("wins", by_side(tally, |side| json!(tally.wins(Some(side))))),
        ("losses", by_side(tally, |side| json!(tally.rates(side).losses))),
        ("deaths", by_side(tally, |side| json!(tally.rates(side).deaths))),
        ("warnings", json!(caveats.warnings)),
        ("own_kinds", json!(tally.encounter.own_kinds)),
        (
            "not_played",
            tally.encounter.creatures.iter().map(|one| (&one.name, one.creature.not_played(around))).collect(),
        ),
        ("intervals", by_side(tally, |side| interval(tally.rate(Some(side))))),
        ("mean_rounds", json!(tally.mean_rounds())),
        ("rounds", tally.lengths().map(|(rounds, fights)| (rounds.to_string(), fights)).collect()),
        ("fights_with", Count::KNOCKBACK.map(Count::key).into_iter().zip(tally.knockback()).collect()),
        ("creatures", (0..tally.encounter.creatures.len()).map(|place| creature(tally, place)).collect()),
        ("squares", Mishap::ALL.into_iter().map(|mishap| (mishap.key(), heat(mishap))).collect()),
        ("samples", samples(tally)),
    ];
    figures.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn creature(tally: &Tally, place: usize) -> Value {
    let one = &tally.encounter.creatures[place];
    let words =
        [("name", &one.name), ("kind", &one.creature.kind), ("side", &tally.encounter.sides[usize::from(one.side.0)])];
    let means = Count::ALL.map(|count| (count.key(), json!(tally.mean(place, count))));
    words.map(|(key, word)| (key, json!(word))).into_iter().chain(means).collect()
}

/// A seed is text, since most readers of JSON would round a number of 20 digits.
fn samples(tally: &Tally) -> Value {
    let sample = |sample: Sample| {
        let example = tally.sample(sample)?;
        let winner = example.winner.map(|side| &tally.encounter.sides[usize::from(side.0)]);
        Some((sample.name(), json!({ "seed": example.seed.to_string(), "winner": winner, "rounds": example.rounds })))
    };
    Sample::ALL.into_iter().filter_map(sample).collect()
}

fn compared(comparison: &Comparison, Report { results, caveats, .. }: &Report) -> Value {
    let change = |it: Estimate| json!({ "change": it.value, "interval": [it.low, it.high] });
    json!({
        "key": comparison.key,
        "values": comparison.values,
        "results": results.tallies.iter().zip(caveats).map(figures).collect::<Value>(),
        "difference": {
            "wins": by_side(&results.tallies[0], |side| change(results.change_in_wins(Some(side)))),
            "draws": change(results.change_in_wins(None)),
            "deaths": change(results.change_in_deaths()),
            "rounds": change(results.change_in_rounds()),
        },
    })
}
