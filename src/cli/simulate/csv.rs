//! A batch's results as CSV: a row for each creature, with the figures of its side and of the whole fight.

use std::io::{self, Write};

use super::report::Report;
use crate::analysis::simulate::{Count, Estimate};
use crate::content::Surroundings;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let mut headings = vec!["creature", "kind", "side", "ai", "runs", "wins", "draws"];
    headings.extend(["win_rate", "win_low", "win_high", "mean_rounds"]);
    headings.extend(Count::ALL.map(Count::key));
    headings.push("partial");
    if report.comparison.is_some() {
        headings.extend(["version", "win_change", "change_low", "change_high"]);
    }
    headings.extend(["losses", "stalls", "deaths", "not_played", "warnings"]);
    // Some spreadsheets split at a semicolon, and naming it as the mark of a comment has it quoted too.
    let mut rows = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    rows.write_record(headings)?;

    let figure = |number: f64| format!("{number:.4}");
    let estimate = |it: Estimate| [it.value, it.low, it.high].map(figure);
    for (version, tally) in report.results.tallies.iter().enumerate() {
        let around = Surroundings::of(&tally.encounter);
        for (place, one) in tally.encounter.creatures.iter().enumerate() {
            let (side, team) = (usize::from(one.side.0), Some(tally.lead(one.side)));
            let words =
                [&one.name, &one.creature.kind, &tally.encounter.sides[side], report.batch.opponents[side].name()];
            let mut row = words.map(text).to_vec();
            row.extend([tally.runs, tally.wins(team), tally.wins(None)].map(|count| count.to_string()));
            row.extend(estimate(tally.rate(team)));
            row.push(figure(tally.mean_rounds()));
            row.extend(Count::ALL.map(|count| figure(tally.mean(place, count))));
            row.push(report.is_partial().to_string());
            if let Some(comparison) = &report.comparison {
                row.push(text(&comparison.label(version)));
                let change = (version > 0).then(|| estimate(report.results.change_in_wins(team)));
                row.extend(change.unwrap_or_default());
            }
            let rates = tally.rates(one.side);
            row.extend([rates.losses, rates.stalls, rates.deaths].map(|count| count.to_string()));
            row.extend(
                [&one.creature.not_played(around), &report.caveats[version].warnings].map(|all| text(&all.join(" | "))),
            );
            rows.write_record(row)?;
        }
    }
    out.write_all(&rows.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A cell that a spreadsheet will neither split at a tab nor take for a formula.
fn text(word: &str) -> String {
    let guard = if word.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", word.replace('\t', " "))
}
