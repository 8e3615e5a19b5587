//! `simulate`: many fights, how often each side wins, and what becomes of each creature.

mod csv;
mod expedition;
mod json;
mod report;
mod table;

use std::io::Write;
use std::sync::Arc;

use bevy::app::ctrlc;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Level, Opponents, Orders, Seed};
use super::failure::{Failure, tell};
use crate::analysis::review::Caveats;
use crate::analysis::simulate::Batch;
use crate::campaign::expedition::JourneyBatch;
use crate::content::Expedition;
use crate::platform::job::Cancel;
use report::{Comparison, Report};

/// Play many fights or expeditions with the AI on all sides, and report who wins and what becomes of each creature
#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    level: Level,
    /// How many fights, or parties
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    runs: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    opponents: Opponents,
    #[command(flatten)]
    orders: Orders,
    /// Play the same seeds two ways, and give the difference
    ///
    /// KEY is a rule option (health=overflow,separate), a kind of creature whose number changes (orc=4,6), or a figure
    /// of a creature (Grak.strength=14,18).
    #[arg(long, value_name = "KEY=A,B", value_parser = Comparison::parse)]
    compare: Option<Comparison>,
    /// The result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the result as CSV, with a row for each creature
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Simulate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(expedition) = self.level.expedition()? {
            return self.journeys(expedition, out);
        }
        let encounter = self.level.open_to_fight()?;
        self.orders.refuse_any()?;
        let opponents = self.opponents.or_quick(&encounter)?;
        let versions = match &self.compare {
            Some(comparison) => comparison.versions(&self.level, &encounter)?,
            None => vec![Arc::new(encounter)],
        };
        let cancel = cancel_on_ctrl_c();
        let batch = Batch { versions, opponents, runs: self.runs, seed: self.seed.or_new() };
        let bar = progress_bar(self.runs, "fights");
        let results = batch.run(self.threads.map(usize::from), &cancel, |so_far| bar.set_position(so_far.runs()));
        bar.finish_and_clear();

        let caveats = batch.versions.iter().map(|version| {
            let mut caveats = Caveats::of(version);
            caveats.warnings.extend(super::check::lost_background(version, self.level.path()));
            caveats
        });
        let caveats = caveats.collect();
        let report = Report { batch, comparison: self.compare, results, caveats };
        match (self.json, self.csv) {
            (true, _) => writeln!(out, "{}", json::report(&report))?,
            (_, true) => csv::write(out, &report)?,
            _ => table::write(out, &report)?,
        }
        if report.is_partial() {
            tell(&format!("Stopped after {} of {} fights.\n", report.results.runs(), self.runs));
            return Err(Failure::Interrupted);
        }
        Ok(())
    }

    fn journeys(self, expedition: Expedition, out: &mut impl Write) -> Result<(), Failure> {
        if self.csv || self.compare.is_some() {
            return Err(Failure::Refused(
                "--csv and --compare are for one encounter, and this is an expedition".into(),
            ));
        }
        let (policy, opponents) = (self.orders.policy()?, self.opponents.quick_on_the_road()?);
        let journeys = JourneyBatch {
            expedition: expedition.into(),
            policy,
            opponents,
            runs: self.runs,
            seed: self.seed.or_new(),
        };
        let bar = progress_bar(self.runs, "parties");
        let totals =
            journeys.run(self.threads.map(usize::from), &cancel_on_ctrl_c(), |so_far| bar.set_position(so_far.runs));
        bar.finish_and_clear();
        let caveats = Caveats::of_expedition(&journeys.expedition);
        if self.json {
            writeln!(out, "{}", expedition::json(&journeys, &totals, &caveats))?;
        } else {
            expedition::table(out, &journeys, &totals)?;
            table::write_caveats(out, &caveats)?;
        }
        if totals.runs < self.runs {
            tell(&format!("Stopped after {} of {} parties.\n", totals.runs, self.runs));
            return Err(Failure::Interrupted);
        }
        Ok(())
    }
}

/// It draws itself on standard error, and only if that is a terminal.
fn progress_bar(runs: u64, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}, {eta} left");
    let bar = ProgressBar::new(runs).with_style(style.expect("the template is well formed")).with_message(what);
    bar.tick();
    bar
}

/// A second press ends the program at once.
fn cancel_on_ctrl_c() -> Cancel {
    let cancel = Cancel::default();
    let pressed = cancel.clone();
    let handler = move || match pressed.is_cancelled() {
        true => std::process::exit(Failure::INTERRUPTED.into()),
        false => pressed.cancel(),
    };
    // Without a handler Ctrl-C still ends the program, only with nothing printed.
    ctrlc::set_handler(handler).ok();
    cancel
}
