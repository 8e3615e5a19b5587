//! Who wins, how long it takes, and the fights worth watching.

use egui_plot::{AxisHints, Bar, BarChart};

use super::form::{Comparison, LETTERS};
use super::replay::PendingReplay;
use super::state::Simulation;
use crate::analysis::simulate::{Estimate, Results, Sample, Tally};
use crate::app::screens::prelude::*;
use crate::content::SideId;

pub fn show(ui: &mut Ui, sim: &mut Simulation) {
    let Some((results, caveats)) = sim.job.latest().and_then(|it| it.as_ref().ok()).filter(|it| it.0.runs() > 0) else {
        return drop(ui.label(theme::dim(if sim.job.is_running() { "The first fight is under way…" } else { "" })));
    };
    // For one frame after the form has changed, the results are still those of the old one.
    let comparison = sim.form.comparison.as_ref().filter(|_| results.tallies.len() > 1);
    ui.add_space(-10.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    let teams = results.tallies[0].contenders();
    // With two teams, the one's wins are the other's losses.
    if comparison.is_some() || teams.len() > 2 {
        widgets::caption(ui, "Wins");
        let teams = teams.into_iter().map(|(side, name)| (Some(side), widgets::side_name(&name, side.0.into())));
        let has_draws = results.tallies.iter().any(|tally| tally.wins(None) > 0);
        for (winner, name) in teams.chain(has_draws.then(|| (None, theme::bold("Draws", 14.0).color(theme::DIM)))) {
            wins(ui, results, winner, name, comparison);
        }
    }
    if let Some(comparison) = comparison {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.add_sized([64.0, 27.0], Label::new(theme::dim("Details of")));
            widgets::choices(ui, "Version", &mut sim.version, (0..2).map(|it| (comparison.label(it), it)));
        });
    }
    let version = sim.version.min(results.tallies.len() - 1);
    let tally = &results.tallies[version];
    let rates = tally.rates(SideId(0));
    let Estimate { value, low, high } = rates.share(rates.wins).in_percent();
    widgets::caption(ui, &format!("{}: {value:.1}% ({low:.0} to {high:.0}%)", tally.encounter.sides[0]));
    widgets::summary(ui, rates, &caveats[version], 5);
    if comparison.is_some() {
        change(ui, results.change_in_deaths().in_percent(), "points of deaths");
    }
    widgets::caption(ui, &format!("Rounds: {:.1} on average", tally.mean_rounds()));
    if comparison.is_some() {
        change(ui, results.change_in_rounds(), "rounds");
    }
    lengths(ui, tally, ui.available_height() < 350.0);
    widgets::caption(ui, &format!("Watch {} fight", tally.encounter.sides[0]));
    ui.spacing_mut().item_spacing.y = 0.0;
    for sample in Sample::ALL {
        let Some(example) = tally.sample(sample) else { continue };
        let ending = match example.winner {
            Some(SideId(0)) => "Won",
            Some(_) => "Lost",
            None => "Drawn",
        };
        let (label, key) = (&capitalised(sample.name()), &format!("{ending} in round {}", example.rounds));
        let selected = sim.pending_replay.as_ref().is_some_and(|it| it.sample() == sample);
        let tile = Tile { label, key, glyph: "play", help: sample.description(), selected, ..Tile::default() };
        if tile.row(ui, ui.available_width()).clicked() {
            let draft = sim.form.draft(&sim.draft, &sim.levels.library, sim.version);
            sim.pending_replay =
                Some(PendingReplay::new(sample, &tally.encounter, draft, &sim.form.opponents, example.seed));
        }
    }
}

fn wins(ui: &mut Ui, results: &Results, winner: Option<SideId>, name: egui::RichText, comparison: Option<&Comparison>) {
    let colour = winner.map_or(theme::DIM, |side| theme::colour(palette::side(side.0.into())));
    let words = |ui: &mut Ui, rate: Estimate| {
        let Estimate { value, low, high } = rate.in_percent();
        ui.label(theme::bold(format!("{value:.1}%"), 14.0));
        (low, high)
    };
    let sides = egui::Sides::new().shrink_left().truncate();
    if comparison.is_none() {
        let rate = results.tallies[0].rate(winner);
        let figures = |ui: &mut Ui| {
            let (low, high) = words(ui, rate);
            ui.label(theme::dim(format!("{low:.0} to {high:.0}%")).size(12.0));
        };
        sides.show(ui, |ui| ui.label(name), figures);
        widgets::rate_bar(ui, ui.available_width() - 2.0, rate, colour);
        return ui.add_space(2.0);
    }
    ui.add(Label::new(name).truncate());
    ui.spacing_mut().item_spacing.y = 1.0;
    for (letter, tally) in LETTERS.into_iter().zip(&results.tallies) {
        ui.horizontal(|ui| {
            ui.add_sized([10.0, 16.0], Label::new(theme::dim(letter)));
            widgets::rate_bar(ui, ui.available_width() - 58.0, tally.rate(winner), colour);
            words(ui, tally.rate(winner));
        });
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    change(ui, results.change_in_wins(winner).in_percent(), "points");
}

fn change(ui: &mut Ui, change: Estimate, unit: &str) {
    let (verdict, colour) = if change.is_clear() { ("beyond luck", theme::GOLD) } else { ("may be luck", theme::DIM) };
    let Estimate { value, low, high } = change;
    let text = format!("B {value:+.1} {unit} ({low:+.1} to {high:+.1}): {verdict}").replace('-', "−");
    ui.label(theme::dim(text).size(12.0).color(colour))
        .on_hover_text("B less A on the same seeds, with its 95% interval. It is beyond luck when that leaves out 0.");
}

fn lengths(ui: &mut Ui, tally: &Tally, is_short: bool) {
    let bar = |(rounds, fights): (u32, u64)| {
        let share = 100.0 * fights as f64 / tally.runs as f64;
        Bar::new(rounds.into(), share).width(0.8).fill(theme::GOLD).stroke((0.0, Color32::TRANSPARENT))
    };
    let chart = BarChart::new("", tally.lengths().map(bar).collect());
    let chart = chart.element_formatter(Box::new(|bar, _| format!("Round {}: {:.1}%", bar.argument, bar.value)));
    let plot =
        widgets::plot("lengths").height(if is_short { 76.0 } else { 130.0 }).include_x(0.0).y_axis_min_width(30.0);
    let rounds = AxisHints::new_x().label_spacing(8.0..=16.0).formatter(|mark, _| format!("{}", mark.value));
    plot.set_margin_fraction(vec2(0.02, 0.06))
        .show_grid([false, true])
        .x_grid_spacer(|input| ticks(input.bounds.1, 7.0))
        .y_grid_spacer(move |input| ticks(input.bounds.1, if is_short { 2.5 } else { 4.0 }))
        .grid_spacing(8.0..=24.0)
        .custom_x_axes(vec![rounds])
        .y_axis_formatter(|mark, _| format!("{}%", mark.value))
        .show(ui, |plot| plot.bar_chart(chart));
}

/// At round whole numbers from 0, with no more than `most` steps to the end.
fn ticks(end: f64, most: f64) -> Vec<egui_plot::GridMark> {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10f64.powi(power)));
    let Some(step_size) = steps.into_iter().find(|step| end / step <= most) else { return Vec::new() };
    let values = (0..).map(|tick| f64::from(tick) * step_size).take_while(|&value| value <= end);
    values.map(|value| egui_plot::GridMark { value, step_size }).collect()
}
