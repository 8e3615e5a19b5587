//! A batch's results as tables for the terminal.

use std::io::{self, Write};

use super::report::{Comparison, Report};
use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Count, Estimate, Results, Sample, Tally};
use crate::content::SideId;
use crate::present::narrate::capitalised;
use crate::present::paint::preview::words;

type Row = Vec<String>;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report { batch, comparison, results, caveats } = report;
    let encounter = &batch.versions[0];
    let fights = match results.runs() {
        runs if report.is_partial() => format!("PARTIAL, the first {runs} of {} fights", batch.runs),
        1 => "1 fight".to_owned(),
        runs => format!("{runs} fights"),
    };
    let each_way = if comparison.is_some() { " each way" } else { "" };
    writeln!(out, "{}: {fights}{each_way}, seed {}", encounter.name, batch.seed)?;
    let players = encounter.sides.iter().zip(&batch.opponents).map(|(side, ai)| format!("{side} by {}", ai.name()));
    writeln!(out, "Played: {}", players.collect::<Vec<_>>().join(", "))?;
    if results.runs() == 0 {
        return Ok(());
    }
    for (version, tally) in results.tallies.iter().enumerate() {
        if let Some(comparison) = comparison {
            writeln!(out, "\n== {} ==", comparison.label(version))?;
        }
        write_tally(out, tally, &caveats[version])?;
    }
    writeln!(
        out,
        "\nDrops and dies are shares of the fights. The rest are means for one fight. AoO: attacks of opportunity."
    )?;
    comparison.iter().try_for_each(|comparison| write_difference(out, comparison, results))
}

fn endings(tally: &Tally) -> impl Iterator<Item = (Option<SideId>, String)> {
    tally.contenders().into_iter().map(|(side, names)| (Some(side), names)).chain([(None, "(draw)".to_owned())])
}

pub fn write_caveats(out: &mut impl Write, caveats: &Caveats) -> io::Result<()> {
    caveats.sections().try_for_each(|(heading, lines)| writeln!(out, "\n{heading}:\n  {}", lines.join("\n  ")))
}

fn write_tally(out: &mut impl Write, tally: &Tally, caveats: &Caveats) -> io::Result<()> {
    let rates = tally.rates(SideId(0));
    let endings = endings(tally).map(|(winner, name)| (name, tally.wins(winner)));
    let rows = endings.chain([("  stalled".to_owned(), rates.stalls)]).map(|(name, fights)| {
        let Estimate { value, low, high } = rates.share(fights).in_percent();
        vec![name, fights.to_string(), format!("{value:.1}%"), format!("{low:.1}% to {high:.1}%")]
    });
    write_rows(out, &["Winner", "Fights", "Rate", "95% interval"], 1, rows)?;
    if let Some(side) = tally.encounter.sides.first() {
        writeln!(out, "\n{}: {}.", capitalised(side), words::rates(rates).join(", "))?;
    }
    write_caveats(out, caveats)?;

    let [least, most] = [Sample::Shortest, Sample::Longest].map(|it| tally.sample(it).map_or(0, |it| it.rounds));
    writeln!(out, "\nA fight lasts {:.1} rounds on average, and from {least} to {most}.", tally.mean_rounds())?;
    writeln!(out, "{}", tally.knockback_in_words())?;
    let seeds = [Sample::Typical, Sample::Best, Sample::Worst].into_iter();
    let seeds = seeds.filter_map(|sample| Some(format!("{} {}", sample.name(), tally.sample(sample)?.seed)));
    writeln!(out, "Seeds for `run`: {}", seeds.collect::<Vec<_>>().join(", "))?;

    let mut creatures: Vec<_> = tally.encounter.creatures.iter().enumerate().collect();
    creatures.sort_by_key(|(_, one)| one.side);
    let creatures = creatures.into_iter().map(|(place, one)| {
        let words = [one.name.clone(), tally.encounter.sides[usize::from(one.side.0)].clone()];
        words.into_iter().chain(Count::ALL.map(|count| count.shown(tally.mean(place, count)))).collect()
    });
    write_rows(out, &[&["Creature", "Side"][..], &Count::ALL.map(Count::heading)].concat(), 2, creatures)
}

fn write_difference(out: &mut impl Write, comparison: &Comparison, results: &Results) -> io::Result<()> {
    let [first, second] = [0, 1].map(|version| comparison.label(version));
    writeln!(out, "\n== From {first} to {second}, on the same seeds ==")?;
    let row = |name: String, figure: &dyn Fn(&Tally) -> String, change: Estimate, unit: &str| -> Row {
        let Estimate { value, low, high } = change;
        let verdict = if change.is_clear() { "yes" } else { "no" };
        let change = [format!("{value:+.1} {unit}"), format!("{low:+.1} to {high:+.1}"), verdict.to_owned()];
        [name].into_iter().chain(results.tallies.iter().map(figure)).chain(change).collect()
    };
    let wins = endings(&results.tallies[0]).map(|(winner, name)| {
        let rate = |tally: &Tally| format!("{:.1}%", tally.rate(winner).in_percent().value);
        row(name, &rate, results.change_in_wins(winner).in_percent(), "points")
    });
    let dies =
        |tally: &Tally| format!("{:.1}%", Estimate::rate(tally.rates(SideId(0)).deaths, tally.runs).in_percent().value);
    let deaths = row("(a character dies)".into(), &dies, results.change_in_deaths().in_percent(), "points");
    let rounds = row("(length)".into(), &|it| format!("{:.1}", it.mean_rounds()), results.change_in_rounds(), "rounds");
    write_rows(
        out,
        &["Winner", &first, &second, "Difference", "95% interval", "Beyond luck"],
        1,
        wins.chain([deaths, rounds]),
    )
}

/// The first `words` columns are set to the left, and the figures after them to the right.
fn write_rows(
    out: &mut impl Write,
    headings: &[&str],
    words: usize,
    rows: impl Iterator<Item = Row>,
) -> io::Result<()> {
    let rows: Vec<Row> = [headings.iter().map(|&it| it.to_owned()).collect()].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(width).collect();
    writeln!(out)?;
    for row in &rows {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| match column < words {
            true => format!("{cell:<width$}"),
            false => format!("{cell:>width$}"),
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}
