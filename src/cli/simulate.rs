//! `simulate`: many fights, and how often each side wins.

use std::io::{self, Write};
use std::sync::Arc;

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::failure::Failure;
use super::level::{Level, Seed};
use crate::simulate::{Batch, Tally};

/// Play many fights with the AI on all sides, and count the wins
#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    level: Level,
    /// How many fights
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    runs: u64,
    #[command(flatten)]
    seed: Seed,
    /// The result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let batch =
            Batch { encounter: Arc::new(self.level.open_to_fight()?), runs: self.runs, seed: self.seed.or_new() };
        // The bar draws itself on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} fights, {eta} left");
        let bar = ProgressBar::new(self.runs).with_style(style.expect("the template is well formed"));
        let tally = batch.run(self.threads.map(usize::from), || bar.inc(1));
        bar.finish_and_clear();
        let tally = tally.map_err(|error| Failure::Refused(format!("cannot start the threads: {error}")))?;
        if self.json {
            writeln!(out, "{}", as_json(&batch, &tally))?
        } else {
            write_table(out, &batch, &tally)?
        }
        Ok(())
    }
}

fn as_json(batch: &Batch, tally: &Tally) -> Value {
    let sides = || batch.encounter.sides.iter().zip(tally.wins.iter().copied());
    json!({
        "level": batch.encounter.name,
        "seed": batch.seed,
        "runs": tally.runs(),
        "draws": tally.draws,
        "wins": sides().collect::<Value>(),
        "intervals": sides().map(|(side, wins)| (side, json!(tally.interval(wins)))).collect::<Value>(),
        "mean_rounds": tally.mean_rounds(),
    })
}

fn write_table(out: &mut impl Write, batch: &Batch, tally: &Tally) -> io::Result<()> {
    let fights = if batch.runs == 1 { "fight" } else { "fights" };
    writeln!(out, "{}: {} {fights}, seed {}\n", batch.encounter.name, batch.runs, batch.seed)?;
    let sides = batch.encounter.sides.iter().map(String::as_str).zip(tally.wins.iter().copied());
    let rows: Vec<(&str, u64)> = sides.chain([("(draw)", tally.draws)]).collect();
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    writeln!(out, "{:width$}  {:>10}  {:>6}  95% interval", "Winner", "Fights", "Rate")?;
    for (name, count) in rows {
        let (rate, [low, high]) = (tally.rate(count) * 100.0, tally.interval(count).map(|end| end * 100.0));
        writeln!(out, "{name:width$}  {count:>10}  {rate:>5.1}%  {low:.1}% to {high:.1}%")?;
    }
    writeln!(out, "\nA fight lasts {:.1} rounds on average.", tally.mean_rounds())
}
